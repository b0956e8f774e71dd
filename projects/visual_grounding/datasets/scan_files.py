"""Point cloud files, and the alignment that ScanNet keeps beside them."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured
from plyfile import PlyData, PlyElement, PlyElementParseError, PlyParseError

from ..errors import InputError, reading
from ..structures import Points
from ..structures.normals import mesh_normals
from ..structures.vectors import unit_vectors

_FACE_LISTS = ("vertex_indices", "vertex_index")
_COLOR_NAMES = (
    ("red", "green", "blue"),
    ("diffuse_red", "diffuse_green", "diffuse_blue"),
    ("r", "g", "b"),
)


def read_ply(path: Path) -> Points:
    """Read a cloud or a mesh. Normals come from the file, or else from its faces."""
    with reading(path, PlyParseError, MemoryError):
        ply = _parse_ply(path)
        vertices = ply["vertex"].data

        def columns(*names: str) -> np.ndarray | None:
            if not set(names) <= set(vertices.dtype.names):
                return None
            return np.array(structured_to_unstructured(vertices[list(names)]))

        xyz, normals = columns("x", "y", "z"), columns("nx", "ny", "nz")
        if xyz is None:
            raise InputError("its vertices have no x, y and z")
        if (normals is None or not normals.any()) and "face" in ply and ply["face"].count:
            normals = mesh_normals(xyz, _triangles(ply["face"].data, len(xyz)))
        colors = (columns(*names) for names in _COLOR_NAMES)
        return _points(xyz, next((rgb for rgb in colors if rgb is not None), None), normals)


def write_ply(points: Points, path: Path) -> None:
    parts = {
        ("x", "y", "z"): points.xyz,
        ("nx", "ny", "nz"): points.normals,
        ("red", "green", "blue"): points.colors,
    }
    columns = {
        name: array[:, axis]
        for names, array in parts.items()
        if array is not None
        for axis, name in enumerate(names)
    }
    vertices = np.rec.fromarrays(list(columns.values()), [(k, v.dtype) for k, v in columns.items()])
    PlyData([PlyElement.describe(vertices, "vertex")]).write(path)


def read_bin(path: Path) -> Points:
    """Read MMDetection3D's indoor format: float32 rows of x, y, z, red, green, blue."""
    with reading(path):
        if path.stat().st_size % 24:
            raise InputError("its size is not a whole number of 6-column float32 rows")
        return points_from_columns(np.fromfile(path, np.float32).reshape(-1, 6))


def points_from_columns(array: np.ndarray) -> Points:
    """Read rows of xyz, optionally followed by RGB and then by normals."""
    if array.ndim != 2 or array.shape[1] not in (3, 6, 9) or array.dtype.kind not in "fiu":
        raise InputError(f"expected numbers in 3, 6 or 9 columns, not {array.dtype} {array.shape}")
    xyz, colors, normals = (part if part.shape[1] else None for part in np.hsplit(array, [3, 6]))
    return _points(np.asarray(xyz), colors, normals)


def read_alignment(path: Path) -> np.ndarray | None:
    """Return the `axisAlignment` in a ScanNet `.txt`. Test scans have none."""
    with reading(path):
        # A file of that name may be someone's notes, in any encoding.
        lines = path.read_text("utf-8-sig", errors="replace").splitlines()
    for line in lines:
        key, _, value = line.partition("=")
        if key.strip() == "axisAlignment":
            with reading(f"{path}, axisAlignment"):
                matrix = np.array(value.split(), float).reshape(4, 4)
                if not np.isfinite(matrix).all() or abs(np.linalg.det(matrix) - 1) > 0.01:
                    raise InputError("not a turn and a shift")
            return matrix
    return None


def _parse_ply(path: Path) -> PlyData:
    try:
        # Declaring triangles lets plyfile map the faces instead of looping over them.
        return PlyData.read(path, known_list_len={"face": dict.fromkeys(_FACE_LISTS, 3)})
    except PlyElementParseError:
        return PlyData.read(path)


def _triangles(faces: np.ndarray, num_vertices: int) -> np.ndarray:
    usual, other = _FACE_LISTS
    polygons: Any = faces[other if other in (faces.dtype.names or ()) else usual]
    if polygons.dtype == object:
        polygons = [(p[0], p[i], p[i + 1]) for p in polygons for i in range(1, len(p) - 1)]
    triangles = np.array(polygons, np.int64).reshape(-1, 3)
    if ((triangles < 0) | (triangles >= num_vertices)).any():
        raise InputError("a face refers to a vertex that does not exist")
    return triangles


def _points(xyz: np.ndarray, colors: np.ndarray | None, normals: np.ndarray | None) -> Points:
    if not len(xyz):
        raise InputError("it holds no points")
    if normals is not None:
        normals = unit_vectors(np.nan_to_num(normals).astype(np.float32))
    return Points(
        xyz=xyz.astype(np.float64),
        colors=None if colors is None else _bytes(colors),
        normals=normals if normals is not None and normals.any() else None,
    )


def _bytes(colors: np.ndarray) -> np.ndarray:
    """Bring colours in 0-1, 0-255 or 16 bits to 0-255."""
    if colors.dtype == np.uint8:
        return colors
    colors = np.nan_to_num(colors)
    # Colours that were computed or interpolated overshoot their range a little.
    full = next((limit for limit in (1, 255, 65535) if colors.max() <= 1.1 * limit), None)
    if full is None or colors.min() < -0.1 * full:
        raise InputError("its colours are not in 0-1, 0-255 or 16 bits")
    return np.rint(colors * (255 / full)).clip(0, 255).astype(np.uint8)
