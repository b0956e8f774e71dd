"""Surface normals, from a mesh's faces or from the points alone."""

import numpy as np
import torch
from numba import njit
from scipy.spatial import KDTree

from ..structures.points import unit_vectors
from ..structures.scene import Points

_NEIGHBORS = 16
# Planes are fitted at one density, so that a dense scan gets the normals of a training scan.
_SUPPORT = 50_000
_CAMERA_HEIGHT = 1.5


def mesh_normals(xyz: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Sum the unit normals of all (F, 3) faces at each vertex, and normalise."""
    first, second, third = (xyz[faces[:, corner]] for corner in range(3))
    face_normals = unit_vectors(np.cross(second - first, third - first))
    sums = [np.bincount(faces.ravel(), axis.repeat(3), len(xyz)) for axis in face_normals.T]
    return unit_vectors(np.stack(sums, 1)).astype(np.float32)


def estimate_normals(cloud: Points, at: np.ndarray) -> np.ndarray:
    """Fit a plane to the cloud around each (N, 3) position, facing a camera in mid-room."""
    support = cloud.xyz
    if len(support) > _SUPPORT:
        support = support[np.random.default_rng(0).choice(len(support), _SUPPORT, replace=False)]
    normals, _ = fit_planes(support, at, _NEIGHBORS)
    camera = np.append(support[:, :2].mean(0), cloud.floor() + _CAMERA_HEIGHT)
    facing_away = np.einsum("ij,ij->i", normals, camera - at) < 0
    return np.where(facing_away[:, None], -normals, normals).astype(np.float32)


def fit_planes(support: np.ndarray, at: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the normal of the `count` support points nearest each position, and their rows."""
    # A tree that is not balanced builds in half the time, and answers as quickly.
    tree = KDTree(support, 32, balanced_tree=False)
    rows = tree.query(at, min(count, len(support)), workers=torch.get_num_threads())[1]
    neighbors = rows.reshape(len(at), -1)
    return _plane_normals(tree.data, neighbors), neighbors


@njit(cache=True, nogil=True)
def _plane_normals(xyz: np.ndarray, neighbors: np.ndarray) -> np.ndarray:
    normals = np.empty((len(neighbors), 3))
    for row, patch in enumerate(neighbors):
        x0, y0, z0 = xyz[patch[0], 0], xyz[patch[0], 1], xyz[patch[0], 2]
        sx = sy = sz = xx = xy = xz = yy = yz = zz = 0.0
        for i in patch:
            x, y, z = xyz[i, 0] - x0, xyz[i, 1] - y0, xyz[i, 2] - z0
            sx, sy, sz = sx + x, sy + y, sz + z
            xx, xy, xz = xx + x * x, xy + x * y, xz + x * z
            yy, yz, zz = yy + y * y, yz + y * z, zz + z * z
        mx, my, mz = sx / len(patch), sy / len(patch), sz / len(patch)
        normals[row] = _smallest_eigenvector(
            xx - sx * mx, xy - sx * my, xz - sx * mz, yy - sy * my, yz - sy * mz, zz - sz * mz
        )
    return normals


@njit(cache=True, nogil=True)
def _smallest_eigenvector(
    xx: float, xy: float, xz: float, yy: float, yz: float, zz: float
) -> tuple[float, float, float]:
    """Return the eigenvector of a symmetric matrix's smallest eigenvalue, in closed form.

    With `np.linalg.eigh`, estimating normals takes 1.5 times as long, and that is most of the
    time of `visual-grounding prepare`.
    """
    mean = (xx + yy + zz) / 3
    xx, yy, zz = xx - mean, yy - mean, zz - mean
    spread = np.sqrt((xx * xx + yy * yy + zz * zz + 2 * (xy * xy + xz * xz + yz * yz)) / 6)
    determinant = xx * (yy * zz - yz * yz) - xy * (xy * zz - yz * xz) + xz * (xy * yz - yy * xz)
    cosine = min(max(determinant / max(2 * spread**3, 1e-300), -1.0), 1.0)
    least = 2 * spread * np.cos((np.arccos(cosine) + 2 * np.pi) / 3)
    xx, yy, zz = xx - least, yy - least, zz - least
    # Each column of the adjugate is parallel to the eigenvector. The longest is most accurate.
    a, b, c = xz * yz - xy * zz, xy * yz - xz * yy, xy * xz - xx * yz
    # For collinear points they all vanish, so fall back on a horizontal normal to the line.
    u, v = (xx, xy) if xx >= yy else (xy, yy)
    level, longest = np.hypot(u, v), 1e-6 * spread * spread
    best = (-v / level, u / level, 0.0) if level > 1e-6 * spread else (1.0, 0.0, 0.0)
    for x, y, z in (
        (yy * zz - yz * yz, a, b),
        (a, xx * zz - xz * xz, c),
        (b, c, xx * yy - xy * xy),
    ):
        length = np.sqrt(x * x + y * y + z * z)
        if length > longest:
            best, longest = (x / length, y / length, z / length), length
    return best
