"""Surface normals, from a mesh's faces or from the points alone."""

import numpy as np
from scipy.spatial import KDTree

from .scene import Points, unit_vectors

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
    _, neighbors = KDTree(support).query(at, min(_NEIGHBORS, len(support)))
    patches = support[neighbors.reshape(len(at), -1)]
    patches = patches - patches.mean(1, keepdims=True)
    normals = np.linalg.eigh(patches.transpose(0, 2, 1) @ patches).eigenvectors[:, :, 0]
    camera = np.append(support[:, :2].mean(0), cloud.floor() + _CAMERA_HEIGHT)
    facing_away = np.einsum("ij,ij->i", normals, camera - at) < 0
    return np.where(facing_away[:, None], -normals, normals).astype(np.float32)
