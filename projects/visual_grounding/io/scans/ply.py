"""PLY clouds, meshes and Gaussian splats."""

import re
from pathlib import Path

import numpy as np
from plyfile import PlyData, PlyElement, PlyParseError

from ...errors import InputError, reading
from ...structures import Points
from .columns import check_count, color_bytes, points_from_columns
from .linked_files import existing_links, find_linked, warn_of_missing
from .meshes import Mesh, checked_triangles, mesh_points, triangulate, with_mesh_normals
from .ply_tables import Header, read_header, read_tables

EXPORT_SPLATS = "Export them as an uncompressed .ply"
_UV_NAMES = ("s", "t"), ("u", "v"), ("texture_u", "texture_v")


def read_ply(path: Path) -> Points:
    """Read the vertices. Normals come from the file, or else from its faces."""
    with reading(path, PlyParseError, MemoryError):
        mesh, _ = _read(path, read_header(path), None)
        return with_mesh_normals(mesh.vertices, mesh.triangles)


def read_ply_scan(path: Path, keep: int | None) -> Points:
    header = read_header(path)
    names = _texture_names(header)
    mesh, texture_numbers = _read(path, header, None if names else keep)
    meshes = [mesh]
    if mesh.uv is not None and names:
        from PIL import Image

        warn_of_missing(path, names)
        files, meshes = [find_linked(path, name) for name in names], []
        for number in np.unique(texture_numbers):
            file = files[number] if 0 <= number < len(files) else None
            part = mesh.faces(texture_numbers == number)
            meshes.append(part._replace(texture=Image.open(file)) if file else part)
    return mesh_points(meshes, keep)


def ply_links(path: Path) -> list[Path]:
    return existing_links(path, _texture_names(read_header(path)))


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


def _texture_names(header: Header) -> list[str]:
    matches = (
        re.match(r"\s*TextureFile\s+(.*\S)", line, re.IGNORECASE) for line in header.comments
    )
    return [found[1] for found in matches if found]


def _read(path: Path, header: Header, keep: int | None) -> tuple[Mesh, np.ndarray]:
    """Return the mesh, and each triangle's texture number. A subsampled mesh has no triangles."""
    if not (count := header.counts.get("vertex")):
        raise InputError("it has no vertices")
    if "packed_position" in header.layout["vertex"]:
        raise InputError(f"it holds compressed Gaussian splats. {EXPORT_SPLATS}")
    check_count(count)
    has_faces = header.counts.get("face", 0) > 0 and (keep is None or count <= keep)
    tables = read_tables(path, header, {"vertex", "face"} if has_faces else {"vertex"})
    vertices = points_from_columns(tables["vertex"], keep)
    if not has_faces or len(vertices) < count:
        return Mesh(vertices), np.zeros(0)

    faces = tables["face"]
    names = faces.dtype.names or ()
    indices = faces["vertex_index" if "vertex_index" in names else "vertex_indices"]
    polygons: np.ndarray | slice = slice(None)
    if indices.dtype == object:
        sizes = np.array([len(polygon) for polygon in indices])
        corners, polygons = triangulate(sizes)
        indices = np.concatenate(indices)[corners]
    mesh = Mesh(vertices, checked_triangles(indices, count))
    if vertices.colors is None and {"red", "green", "blue"} <= set(names):
        colors = color_bytes(np.stack([faces[name] for name in ("red", "green", "blue")], 1))
        mesh = mesh._replace(corner_colors=colors[polygons, None].repeat(3, 1))

    columns = tables["vertex"].dtype.names or ()
    if "texcoord" in names and isinstance(polygons, slice):
        mesh = mesh._replace(uv=faces["texcoord"].reshape(-1, 3, 2))
    elif "texcoord" in names:
        # A face without a texture has an empty list.
        uv = np.concatenate(list(map(np.resize, faces["texcoord"], 2 * sizes, strict=True)))
        mesh = mesh._replace(uv=uv.reshape(-1, 2)[corners])
    elif pair := next((pair for pair in _UV_NAMES if set(pair) <= set(columns)), None):
        uv = np.stack([tables["vertex"][name] for name in pair], 1)
        mesh = mesh._replace(uv=uv[mesh.triangles])
    numbers = faces["texnumber"] if "texnumber" in names else np.zeros(len(faces), int)
    return mesh, numbers[polygons].astype(int)
