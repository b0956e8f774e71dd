"""Arithmetic on (N, 3) rows, for which numpy's loops are too short to be quick."""

import numpy as np
from numba import njit


def affine(vectors: np.ndarray, linear: np.ndarray, shift: np.ndarray | float = 0.0) -> np.ndarray:
    """Return `vectors @ linear.T + shift`."""
    vectors, matrix = _rows(vectors), np.empty((3, 4))
    matrix[:, :3], matrix[:, 3] = linear, shift
    return _affine(vectors, matrix.astype(vectors.dtype))


def unit_vectors(vectors: np.ndarray) -> np.ndarray:
    """Normalise rows. Zero rows stay zero."""
    return _unit(_rows(vectors))


def rows_within(vectors: np.ndarray, center: np.ndarray, reach: np.ndarray) -> np.ndarray:
    """Return the rows that are within `reach` of `center` along every axis."""
    return _within(_rows(vectors), np.array([center, reach], float)).nonzero()[0]


def percentiles(rows: np.ndarray, percents: list[float]) -> np.ndarray:
    """`np.percentile` along the last axis. That would not use numpy's vectorised sort."""
    ordered = np.sort(rows)
    places = np.array(percents) / 100 * (rows.shape[-1] - 1)
    below, above = (ordered[..., step(places).astype(int)] for step in (np.floor, np.ceil))
    return (below + (above - below) * (places % 1)).T


def _rows(vectors: np.ndarray) -> np.ndarray:
    """Give every input one of two types, as each further one would be compiled anew."""
    rows = np.ascontiguousarray(vectors, np.result_type(vectors, np.float32)).view()
    rows.flags.writeable = False
    return rows


@njit(cache=True, nogil=True)
def _affine(vectors: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    result = np.empty(vectors.shape, vectors.dtype)
    for i in range(len(vectors)):
        x, y, z = vectors[i, 0], vectors[i, 1], vectors[i, 2]
        for k in range(3):
            result[i, k] = matrix[k, 0] * x + matrix[k, 1] * y + matrix[k, 2] * z + matrix[k, 3]
    return result


@njit(cache=True, nogil=True)
def _unit(vectors: np.ndarray) -> np.ndarray:
    result = np.empty(vectors.shape, vectors.dtype)
    for i in range(len(vectors)):
        x, y, z = vectors[i, 0], vectors[i, 1], vectors[i, 2]
        scale = 1 / max(np.sqrt(x * x + y * y + z * z), 1e-20)
        result[i, 0], result[i, 1], result[i, 2] = x * scale, y * scale, z * scale
    return result


@njit(cache=True, nogil=True)
def _within(vectors: np.ndarray, box: np.ndarray) -> np.ndarray:
    inside = np.ones(len(vectors), np.bool_)
    for i in range(len(vectors)):
        for k in range(3):
            inside[i] &= abs(vectors[i, k] - box[0, k]) <= box[1, k]
    return inside
