"""Wavefront OBJ meshes and clouds."""

import mmap
import os
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from ...structures import Points
from .columns import check_count, make_points, points_from_columns
from .linked_files import Resolver, existing_links, find_linked, warn_of_missing
from .meshes import Mesh, checked_triangles, mesh_points
from .text import parse_rows


def read_obj(path: Path, keep: int | None) -> Points:
    rows = (line[2:] for line in _statements(path) if line.startswith(("v ", "v\t")))
    table = parse_rows(rows, float)
    check_count(len(table))
    # trimesh drops vertex colours beside a material, and clips those of 0-255.
    if table.shape[1] < 6 and _material_file(path):
        meshes = _material_meshes(path, table[:, :3])
    else:
        vertices = points_from_columns(table[:, : 6 if table.shape[1] >= 6 else 3], keep)
        is_whole = len(vertices) == len(table)
        meshes = [Mesh(vertices, _triangles(path, len(table))) if is_whole else Mesh(vertices)]
    return mesh_points(meshes, keep)


def obj_links(path: Path) -> list[Path]:
    return existing_links(path, _linked_names(path))


def _statements(path: Path) -> Iterator[str]:
    # Names and comments may be in any encoding, and are not used.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        yield from file


def _material_file(path: Path) -> str | None:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if (start := content.find(b"mtllib")) < 0:
            return None
        return os.fsdecode(re.split(rb"[\r\n]", content[start + 6 : start + 1000])[0].strip())


def _linked_names(path: Path) -> list[str]:
    """Return the names of the `.mtl`, and of the colour textures in it."""
    if not (name := _material_file(path)):
        return []
    lines = _statements(file) if (file := find_linked(path, name)) else iter(())
    textures = (re.match(r"\s*map_Kd\s+(.*\S)", line, re.IGNORECASE) for line in lines)
    return [name, *(found[1] for found in textures if found)]


def _triangles(path: Path, num_vertices: int) -> np.ndarray:
    triangles, seen = [], 0
    for line in _statements(path):
        seen += line.startswith(("v ", "v\t"))
        if line.startswith(("f ", "f\t")):
            # Indices start at 1. Negative ones count back from the latest vertex.
            numbers = (int(corner.partition("/")[0]) for corner in line.split()[1:])
            first, *rest = (n - 1 if n > 0 else seen + n for n in numbers)
            triangles += [(first, *edge) for edge in pairwise(rest)]
    return checked_triangles(triangles, num_vertices)


def _material_meshes(path: Path, xyz: np.ndarray) -> list[Mesh]:
    """Read a mesh for each material."""
    from trimesh.exchange.obj import load_obj

    lacks_texture = warn_of_missing(path, _linked_names(path))
    resolver: Any = Resolver(path)
    with path.open("rb") as file:
        parts = load_obj(file, resolver).get("geometry")
    if not parts:
        return [Mesh(make_points(xyz))]
    # trimesh reorders the vertices, and repeats them at a texture's seams.
    rows, meshes = KDTree(np.nan_to_num(xyz), balanced_tree=False), []
    for part in parts.values():
        positions, visual = part["vertices"], part["visual"]
        image = colors = None
        if visual is not None:
            image, color = visual.material.image, visual.material.kwargs.get("kd")
            # With a texture, the diffuse colour is only a white placeholder.
            if color is not None and not lacks_texture:
                colors = np.broadcast_to(np.clip(color, 0, 1), positions.shape)
        vertices = make_points(positions, colors, rows=rows.query(np.nan_to_num(positions))[1])
        mesh = Mesh(vertices, _as_triangles(part["faces"], len(positions)))
        # Without a path, it is trimesh's stand-in for a missing image.
        if image is not None and "file_path" in image.info and visual.uv is not None:
            mesh = mesh._replace(texture=image, uv=visual.uv[mesh.triangles, :2])
        meshes.append(mesh)
    return meshes


def _as_triangles(polygons: np.ndarray, num_vertices: int) -> np.ndarray:
    fans = [[0, corner, corner + 1] for corner in range(1, polygons.shape[1] - 1)]
    return checked_triangles(polygons[:, fans], num_vertices)
