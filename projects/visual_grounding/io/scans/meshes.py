"""Turns the meshes and clouds of a file into one cloud."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from ...errors import InputError
from ...ops.normals import mesh_normals
from ...structures import Points
from ...structures.points import unit_vectors
from .columns import subsample_rows

# A mesh with fewer vertices leaves gaps between them, as between the corners of a wall.
_FINE_VERTICES, _SURFACE_POINTS = 20_000, 200_000
# A mesh this much smaller than the file's cloud is a camera marker or a photo, and is dropped.
_MAX_MARKER_SIZE = 0.25
_GREY = 99


class Mesh(NamedTuple):
    """A part of a file, in the file's frame. A cloud is a mesh without triangles."""

    vertices: Points
    triangles: np.ndarray = np.zeros((0, 3), np.int64)  # (F, 3)
    corner_colors: np.ndarray | None = None  # (F, 3, 3) in place of the vertices' colours
    texture: Any = None  # a PIL image, in place of both
    uv: np.ndarray | None = None  # (F, 3, 2) of each corner, with v pointing up

    def faces(self, rows: np.ndarray) -> Mesh:
        fields = {name: getattr(self, name) for name in ("triangles", "corner_colors", "uv")}
        return self._replace(**{k: v[rows] for k, v in fields.items() if v is not None})


def mesh_points(meshes: list[Mesh], keep: int | None) -> Points:
    """Return the vertices where the mesh is fine, and points sampled on the faces elsewhere."""
    clouds = [mesh.vertices for mesh in meshes if not len(mesh.triangles)]
    meshes = [mesh for mesh in meshes if len(mesh.triangles)]
    if meshes and sum(map(len, clouds)) >= 100:
        min_width = _MAX_MARKER_SIZE * max(map(_width, clouds))
        meshes = [mesh for mesh in meshes if _width(mesh.vertices) > min_width]
    areas = [_areas(mesh.vertices.xyz, mesh.triangles) for mesh in meshes]
    total = sum(area.sum() for area in areas)
    is_fine = sum(len(mesh.vertices) for mesh in meshes) >= _FINE_VERTICES
    is_coarse = [area > total / _FINE_VERTICES for area in areas]
    has_gaps = sum(area @ rows for area, rows in zip(areas, is_coarse, strict=True)) > 0.1 * total
    for mesh, area, coarse in zip(meshes, areas, is_coarse, strict=True):
        if not total or (is_fine and mesh.texture is None and mesh.corner_colors is None):
            clouds.append(with_mesh_normals(mesh.vertices, mesh.triangles))
            area = area * coarse * has_gaps
        if area.any() and (count := round(_SURFACE_POINTS * area.sum() / total)):
            clouds.append(_sample_surface(mesh, area, count))
    if not clouds:
        raise InputError("it holds no points")
    points = clouds[0] if len(clouds) == 1 else _concatenate(clouds)
    rows = subsample_rows(len(points), keep)
    return points if isinstance(rows, slice) else points.take(rows)


def with_mesh_normals(points: Points, triangles: np.ndarray) -> Points:
    if points.normals is not None or not len(triangles):
        return points
    return replace(points, normals=np.nan_to_num(mesh_normals(points.xyz, triangles)))


def triangulate(sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Split polygons of these sizes into fans of triangles.

    Returns:
        The (F, 3) indices of the triangles' corners among all the polygons' corners, and the
        polygon that each triangle is part of.
    """
    counts = np.maximum(sizes - 2, 0)
    polygons = np.repeat(np.arange(len(sizes)), counts)
    first = (np.cumsum(sizes) - sizes)[polygons]
    step = np.arange(len(polygons)) - (np.cumsum(counts) - counts)[polygons]
    return np.c_[first, first + step + 1, first + step + 2], polygons


def checked_triangles(corners: Any, num_vertices: int) -> np.ndarray:
    triangles = np.array(corners, np.int64).reshape(-1, 3)
    if len(triangles) and not 0 <= triangles.min() <= triangles.max() < num_vertices:
        raise InputError("a face refers to a vertex that does not exist")
    return triangles


def srgb_bytes(linear: np.ndarray) -> np.ndarray:
    """Convert linear colours from 0 to 1, as glTF and USD store them, to sRGB bytes."""
    linear = np.nan_to_num(linear).clip(0, 1)
    curved = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return np.rint(255 * curved).astype(np.uint8)


def _width(points: Points) -> float:
    sample = points.xyz[:: len(points) // 5000 + 1]
    sample = sample[np.isfinite(sample).all(1)]
    return float(np.ptp(np.quantile(sample, [0.02, 0.98], 0), axis=0).max()) if len(sample) else 0


@njit(cache=True, nogil=True)
def _areas(xyz: np.ndarray, triangles: np.ndarray) -> np.ndarray:
    """Return each triangle's area, or zero where a corner is not finite."""
    areas = np.zeros(len(triangles))
    for row in range(len(triangles)):
        a, b, c = triangles[row, 0], triangles[row, 1], triangles[row, 2]
        square = 0.0
        for i, j in ((0, 1), (1, 2), (2, 0)):
            first = (xyz[b, i] - xyz[a, i]) * (xyz[c, j] - xyz[a, j])
            square += (first - (xyz[b, j] - xyz[a, j]) * (xyz[c, i] - xyz[a, i])) ** 2
        if np.isfinite(square):
            areas[row] = np.sqrt(square) / 2
    return areas


def _sample_surface(mesh: Mesh, areas: np.ndarray, count: int) -> Points:
    """Sample points uniformly on the faces. Each takes the source row of its nearest corner."""
    rng, vertices = np.random.default_rng(0), mesh.vertices
    assert vertices.source_rows is not None
    faces = np.repeat(np.arange(len(areas)), rng.multinomial(count, areas / areas.sum()))
    corners, weights = mesh.triangles[faces], rng.dirichlet(np.ones(3), count)

    def blend(values: np.ndarray) -> np.ndarray:
        return np.einsum("nk,nkc->nc", weights, values)

    colors: np.ndarray | None = None
    if mesh.texture is not None and mesh.uv is not None:
        colors = _texels(mesh.texture, blend(mesh.uv[faces]))
    elif mesh.corner_colors is not None:
        colors = blend(mesh.corner_colors[faces]).round().astype(np.uint8)
    elif vertices.colors is not None:
        colors = blend(vertices.colors[corners]).round().astype(np.uint8)
    ends = vertices.xyz[corners]
    xyz, normals = blend(ends), np.cross(ends[:, 1] - ends[:, 0], ends[:, 2] - ends[:, 0])
    nearest = corners[np.arange(count), np.square(ends - xyz[:, None]).sum(2).argmin(1)]
    normals = unit_vectors(normals).astype(np.float32)
    return Points(xyz, colors, normals, source_rows=vertices.source_rows[nearest])


def _texels(image: Any, uv: np.ndarray) -> np.ndarray:
    """Look up (N, 2) UV coordinates in a texture, which repeats beyond 0 and 1."""
    pixels = np.asarray(image.convert("RGB"))[::-1]
    size = np.array([image.width, image.height])
    x, y = np.minimum((np.nan_to_num(uv) % 1 * size).astype(int), size - 1).T
    return pixels[y, x]


def _concatenate(clouds: list[Points]) -> Points:
    fillers = {"colors": np.uint8(_GREY), "normals": np.float32(0)}

    def column(cloud: Points, name: str) -> np.ndarray:
        values = getattr(cloud, name)
        return np.full((len(cloud), 3), fillers[name]) if values is None else values

    names = {name for cloud in clouds for name in cloud.arrays()}
    return Points(**{name: np.concatenate([column(c, name) for c in clouds]) for name in names})
