"""USDZ packages, as phones and Apple's Object Capture write them."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...errors import InputError, from_extra
from ...structures.points import affine
from .columns import ScanFile, check_count, make_points
from .meshes import Mesh, checked_triangles, mesh_points, srgb_bytes, triangulate

# The faces of a cube whose corners are numbered by the bits of x, y and z.
_CUBE = [0, 1, 3, 2, 4, 6, 7, 5, 0, 4, 5, 1, 2, 3, 7, 6, 0, 2, 6, 4, 1, 5, 7, 3]
_UV = "VtArray<GfVec2f>", "VtArray<GfVec2d>", "VtArray<GfVec2h>"


class Stage(NamedTuple):
    shapes: list[Any]  # the prims of the visible meshes, clouds and cubes
    up_axis: str
    metres_per_unit: float | None


@contextmanager
def open_usdz(path: Path) -> Iterator[Stage]:
    with from_extra("formats"):
        from pxr import Ar, Tf, Usd, UsdGeom
    if not zipfile.is_zipfile(path):
        raise InputError("it is cut short, or is not a USDZ package")
    try:
        stage = Usd.Stage.Open(name := str(path.resolve()))
        if errors := stage.GetCompositionErrors():
            raise InputError(f"a part of it is missing or damaged: {_first_line(errors[0])}")
        for layer in stage.GetUsedLayers():
            if not layer.anonymous and Ar.SplitPackageRelativePathOuter(layer.realPath)[0] != name:
                raise InputError(f"it refers to {layer.identifier}, which is not in the package")
        shapes = [
            prim
            for prim in stage.Traverse(Usd.TraverseInstanceProxies())
            if prim.GetTypeName() in ("Mesh", "Points", "Cube")
            and UsdGeom.Imageable(prim).ComputeVisibility() != "invisible"
            and UsdGeom.Imageable(prim).ComputePurpose() in ("default", "render")
        ]
        # USD's fallback is centimetres, but a file that does not say is as often in metres.
        has_unit = UsdGeom.StageHasAuthoredMetersPerUnit(stage)
        unit = UsdGeom.GetStageMetersPerUnit(stage) if has_unit else None
        if unit is not None and not 0 < unit < np.inf:
            raise InputError(f"its metersPerUnit is {unit}")
        yield Stage(shapes, "z" if UsdGeom.GetStageUpAxis(stage) == "Z" else "y", unit)
    except Tf.ErrorException as error:
        raise InputError(f"it is damaged: {_first_line(error.args[0].commentary)}") from error


def local_geometry(prim: Any) -> tuple[np.ndarray, np.ndarray]:
    """Return a shape's own (N, 3) vertices, and the 4x4 matrix from those to the file's frame."""
    from pxr import Usd, UsdGeom

    time = Usd.TimeCode.EarliestTime()
    if prim.GetTypeName() == "Cube":
        xyz = (np.array(list(np.ndindex(2, 2, 2))) - 0.5) * _attribute(prim, "size")
    else:
        xyz = _attribute(prim, "points").astype(float).reshape(-1, 3)
    # USD multiplies row vectors from the left.
    return xyz, np.array(UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(time)).T


def read_usdz(path: Path, keep: int | None) -> ScanFile:
    """Read every visible shape. Source rows count the vertices of all shapes, in order."""
    meshes, start = list[Mesh](), 0
    with open_usdz(path) as stage:
        for prim in stage.shapes:
            xyz, matrix = local_geometry(prim)
            check_count(start + len(xyz))
            if len(xyz):
                meshes += _meshes(path, prim, affine(xyz, matrix[:3, :3], matrix[:3, 3]), start)
            start += len(xyz)
    return ScanFile(mesh_points(meshes, keep), stage.up_axis, stage.metres_per_unit)


def _meshes(path: Path, prim: Any, xyz: np.ndarray, start: int) -> list[Mesh]:
    """Return a mesh for each of a shape's materials."""
    from pxr import UsdGeom, UsdShade

    variables = UsdGeom.PrimvarsAPI(prim)
    display, colors = variables.GetPrimvar("displayColor"), None
    if display.HasValue() and display.GetInterpolation() in ("constant", "vertex", "varying"):
        colors = srgb_bytes(np.broadcast_to(np.array(display.ComputeFlattened()), xyz.shape))
    vertices = make_points(xyz, colors, rows=start + np.arange(len(xyz)))
    if prim.GetTypeName() == "Points":
        return [Mesh(vertices)]
    sizes, indices = np.full(6, 4), np.array(_CUBE)
    if prim.GetTypeName() == "Mesh":
        sizes, indices = (_attribute(prim, f"faceVertex{n}") for n in ("Counts", "Indices"))
    if sizes.min(initial=0) < 0 or sizes.sum() != len(indices):
        raise InputError(f"the faces of {prim.GetName()} are damaged")
    corners, polygons = triangulate(sizes.astype(np.int64))
    mesh = Mesh(vertices, triangles := checked_triangles(indices[corners], len(xyz)))

    def at_corners(variable: Any) -> np.ndarray:
        rows = {"faceVarying": corners, "uniform": polygons[:, None].repeat(3, 1)}
        return np.array(variable.ComputeFlattened())[
            rows.get(variable.GetInterpolation(), triangles)
        ]

    if display.HasValue() and colors is None:
        mesh = mesh._replace(corner_colors=srgb_bytes(at_corners(display)))
    uv_sets = [v for v in variables.GetPrimvarsWithValues() if v.GetTypeName().type.typeName in _UV]
    if uv_sets:
        usual = min(uv_sets, key=lambda variable: variable.GetPrimvarName() != "st")
        mesh = mesh._replace(uv=at_corners(usual))

    meshes, unassigned = [], np.ones(len(polygons), bool)
    for subset in UsdShade.MaterialBindingAPI(prim).GetMaterialBindSubsets():
        in_subset = np.isin(polygons, _attribute(subset.GetPrim(), "indices"))
        meshes.append(_with_material(path, mesh.faces(in_subset), subset.GetPrim()))
        unassigned &= ~in_subset
    meshes.append(_with_material(path, mesh.faces(unassigned), prim))
    return [part for part in meshes if len(part.triangles)]


def _with_material(path: Path, mesh: Mesh, prim: Any) -> Mesh:
    """Give a mesh the texture or the plain colour of the material that is bound to a prim."""
    from PIL import Image
    from pxr import Ar, UsdShade

    # Not ComputeBoundMaterial, which prints a warning for each shape of Apple's files.
    while prim and not (targets := _targets(prim, "material:binding")):
        prim = prim.GetParent()
    material = prim and UsdShade.Material(prim.GetStage().GetPrimAtPath(targets[0]))
    shader = material and material.ComputeSurfaceSource()[0]
    diffuse = shader and shader.GetInput("diffuseColor")
    if not diffuse or not (sources := diffuse.GetValueProducingAttributes()):
        return mesh
    if file := UsdShade.Shader(sources[0].GetPrim()).GetInput("file"):
        asset = file.GetValueProducingAttributes()[0].Get()
        if not (name := Ar.SplitPackageRelativePathOuter(asset.resolvedPath)[1]):
            raise InputError(f"its texture {asset.path} is not in the package")
        with zipfile.ZipFile(path) as package:
            return mesh._replace(texture=Image.open(io.BytesIO(package.read(name))))
    if (color := sources[0].Get()) is None:
        return mesh  # the material shows the vertices' colours
    colors = np.broadcast_to(srgb_bytes(np.array(color)), (*mesh.triangles.shape, 3))
    return mesh._replace(corner_colors=colors)


def _targets(prim: Any, name: str) -> list[Any]:
    return prim.GetRelationship(name).GetTargets() if prim.HasRelationship(name) else []


def _attribute(prim: Any, name: str) -> np.ndarray:
    from pxr import Usd

    value = prim.GetAttribute(name).Get(Usd.TimeCode.EarliestTime())
    return np.zeros(0, int) if value is None else np.array(value)


def _first_line(error: object) -> str:
    return str(error).strip().partition("\n")[0]
