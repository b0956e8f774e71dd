"""PLY clouds and meshes."""

import io
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from plyfile import PlyData, PlyElement, PlyElementParseError, PlyListProperty, PlyParseError

from ...errors import InputError, reading
from ...structures import Points
from ...structures.normals import mesh_normals
from .columns import check_count, points_from_columns
from .text import parse_rows

_FACE_LISTS = ("vertex_indices", "vertex_index")
_MAX_HEADER_BYTES = 2**18


def read_ply(path: Path) -> Points:
    """Read the vertices. Normals come from the file, or else from its faces."""
    with reading(path, PlyParseError, MemoryError):
        return with_mesh_normals(*read_ply_mesh(path))


def read_ply_mesh(path: Path, keep: int | None = None) -> tuple[Points, np.ndarray | None]:
    """Return the vertices, and the triangles if there are any and no vertex was left out."""
    with path.open("rb") as file:
        header = _read_header(file)
        if "vertex" not in header:
            raise InputError("it has no vertices")
        check_count(count := header["vertex"].count)
        # plyfile makes room for all the rows before it reads one.
        if (rows := sum(abs(element.count) for element in header)) > path.stat().st_size:
            raise InputError(f"it is cut short or damaged: its header counts {rows:,} rows")
        whole = keep is None or count <= keep
        tables = _read_text(file, header, whole) if header.text else _read_binary(file, header)
    faces = tables.get("face", ()) if whole else ()
    triangles = _triangles(faces, count) if len(faces) else None
    return points_from_columns(tables["vertex"], keep), triangles


def with_mesh_normals(points: Points, triangles: np.ndarray | None) -> Points:
    if points.normals is not None or triangles is None:
        return points
    return replace(points, normals=np.nan_to_num(mesh_normals(points.xyz, triangles)))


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


def _read_header(file: Any) -> PlyData:
    # plyfile takes only ASCII, and a comment often holds a file's name.
    head = io.BytesIO(re.sub(rb"[\x80-\xff]", b"?", file.read(_MAX_HEADER_BYTES)))
    header = PlyData._parse_header(head)
    file.seek(head.tell())
    return header


def _read_binary(file: Any, header: PlyData) -> dict[str, np.ndarray]:
    # Declaring triangles lets plyfile map the faces instead of looping over them.
    lengths = dict.fromkeys(_FACE_LISTS, 3) | {"texcoord": 6}
    for element in header:
        start = file.tell()
        try:
            element._read(file, False, header.byte_order, "c", lengths)
        except PlyElementParseError:
            if element.name != "face":
                raise
            file.seek(start)
            element._read(file, False, header.byte_order, "c")
    return {element.name: element.data for element in header}


def _read_text(file: Any, header: PlyData, with_faces: bool) -> dict[str, np.ndarray]:
    """Read a table of numbers at once. plyfile would take a minute for five million rows."""
    lines, tables = io.TextIOWrapper(file, "ascii"), {}
    for element in header:
        if any(isinstance(column, PlyListProperty) for column in element.properties):
            if "vertex" in tables and not with_faces:
                break
            element._read(lines, True, header.byte_order, False)
            tables[element.name] = element.data
        elif element.count:
            rows = islice(lines, element.count)
            tables[element.name] = table = parse_rows(rows, element.dtype())
            if len(table) < element.count:
                raise InputError(f"it ends after {len(table):,} of {element.count:,} rows")
    return {"vertex": np.zeros((0, 3))} | tables


def _triangles(faces: Any, num_vertices: int) -> np.ndarray:
    usual, other = _FACE_LISTS
    polygons: Any = faces[other if other in (faces.dtype.names or ()) else usual]
    if polygons.dtype == object:
        polygons = [(p[0], p[i], p[i + 1]) for p in polygons for i in range(1, len(p) - 1)]
    return checked_triangles(polygons, num_vertices)


def checked_triangles(corners: Any, num_vertices: int) -> np.ndarray:
    triangles = np.array(corners, np.int64).reshape(-1, 3)
    if ((triangles < 0) | (triangles >= num_vertices)).any():
        raise InputError("a face refers to a vertex that does not exist")
    return triangles
