"""OBJ and glTF meshes, and points on the surface of a coarse mesh."""

import re
import struct
import warnings
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ...structures import Points
from .columns import check_count, make_points, thinned
from .obj import needs_materials, read_plain_obj
from .ply import with_mesh_normals

# A mesh with fewer vertices leaves gaps between them, as between the corners of a wall.
_FINE_VERTICES, _SURFACE_POINTS = 20_000, 200_000


def read_mesh(path: Path, keep: int | None) -> Points:
    """Read every part of the scene, in place. Colours come from textures or from vertices."""
    if path.suffix.lower() == ".glb":
        _check_extensions(path)
    elif not needs_materials(path):
        return mesh_points(*read_plain_obj(path, keep))
    import trimesh

    scene = trimesh.load_scene(path, process=False)
    placed = (scene.graph[node] for node in scene.graph.nodes_geometry)
    parts = [(scene.geometry[name], matrix) for matrix, name in placed]
    check_count(count := sum(len(part.vertices) for part, _ in parts))
    if not count:
        raise InputError("it holds no points")
    textured = any(_texture(part) is not None for part, _ in parts)
    if (
        any(_has_uv(part) and _texture(part) is None for part, _ in parts)
        and path.suffix.lower() == ".obj"
    ):
        warnings.warn(
            f"{path}: a texture is missing. Keep its .mtl and images beside it", stacklevel=2
        )
    meshes = [part.copy().apply_transform(matrix) for part, matrix in parts]
    areas = [np.nansum(mesh.area_faces) if _has_faces(mesh) else 0.0 for mesh in meshes]
    if sum(areas) and (textured or count < _FINE_VERTICES):
        shares = (round(_SURFACE_POINTS * area / sum(areas)) for area in areas)
        clouds = [_on_surface(mesh, n) for mesh, n in zip(meshes, shares, strict=True) if n]
    else:
        clouds = [_vertices(mesh) for mesh in meshes if len(mesh.vertices)]
    points = _joined(clouds)
    return points.take(np.arange(len(points))[thinned(len(points), keep)])


def mesh_points(vertices: Points, triangles: np.ndarray | None) -> Points:
    """Return a fine mesh's vertices, or points spread over a coarse one."""
    if triangles is None or len(vertices) >= _FINE_VERTICES:
        return with_mesh_normals(vertices, triangles)
    import trimesh

    mesh = trimesh.Trimesh(vertices.xyz, triangles, vertex_colors=vertices.colors, process=False)
    return _on_surface(mesh, _SURFACE_POINTS)


def _check_extensions(path: Path) -> None:
    with path.open("rb") as file:
        (length,) = struct.unpack("<12xI4x", file.read(20))
        header = file.read(length)
    if found := re.search(rb"KHR_draco_mesh_compression|\w+_meshopt_compression", header):
        raise InputError(f"it is compressed with {found[0].decode()}. Export it uncompressed")


def _vertices(mesh: Any) -> Points:
    points = make_points(mesh.vertices, _vertex_colors(mesh))
    return with_mesh_normals(points, np.asarray(mesh.faces) if _has_faces(mesh) else None)


def _on_surface(mesh: Any, count: int) -> Points:
    from trimesh.sample import sample_surface
    from trimesh.visual.color import uv_to_color

    areas = np.nan_to_num(mesh.area_faces)
    xyz, faces, weights = sample_surface(mesh, count, areas, return_barycentric=True, seed=0)
    corners, image = mesh.faces[faces], _texture(mesh)
    values = _vertex_colors(mesh) if image is None else mesh.visual.uv
    colors = None if values is None else np.einsum("nk,nkc->nc", weights, values[corners])
    if image is not None:
        colors = uv_to_color(colors, image)[:, :3]
    elif colors is not None:
        colors = colors.round().astype(np.uint8)
    return make_points(xyz, colors, mesh.face_normals[faces])


def _has_faces(mesh: Any) -> bool:
    return len(getattr(mesh, "faces", ())) > 0


def _has_uv(mesh: Any) -> bool:
    return getattr(getattr(mesh, "visual", None), "uv", None) is not None


def _texture(mesh: Any) -> Any:
    if not _has_uv(mesh):
        return None
    material = mesh.visual.material
    image = getattr(material, "baseColorTexture", None) or getattr(material, "image", None)
    # trimesh stands in a tiny grey image for one that it cannot find.
    return image if image is not None and min(image.size) > 2 else None


def _vertex_colors(mesh: Any) -> np.ndarray | None:
    visual = getattr(mesh, "visual", None)
    if visual is None or visual.kind is None:
        return None
    if visual.kind != "texture":
        colors = np.asarray(visual.vertex_colors)
        return colors[:, :3] if colors.shape[:1] == (len(mesh.vertices),) else None
    if (colors := visual.vertex_attributes.get("color")) is not None:
        return make_points(mesh.vertices, np.asarray(colors)[:, :3]).colors
    if visual.uv is not None:
        return None  # its texture is missing
    return np.tile(visual.material.main_color[:3], (len(mesh.vertices), 1))


def _joined(clouds: list[Points]) -> Points:
    def column(name: str, filler: Any) -> np.ndarray | None:
        parts = [getattr(cloud, name) for cloud in clouds]
        if all(part is None for part in parts):
            return None
        fillers = (np.full((len(cloud), 3), filler) for cloud in clouds)
        return np.vstack([f if p is None else p for p, f in zip(parts, fillers, strict=True)])

    xyz = np.vstack([cloud.xyz for cloud in clouds])
    return Points(xyz, column("colors", np.uint8(99)), column("normals", np.float32(0)))
