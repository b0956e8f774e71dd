"""Interpolation from the three nearest points."""

import numpy as np
from numba import njit
from torch import Tensor

from .dispatch import check_xyz, gpu_operators, operator, run_kernel
from .group import group


def three_nn(target: Tensor, source: Tensor) -> tuple[Tensor, Tensor]:
    """Find each target's three nearest sources, nearest first, ties to the lower index.

    Args:
        target: (B, N, 3).
        source: (B, M, 3), with M >= 3.

    Returns:
        (B, N, 3) distances, not squared, and (B, N, 3) int64 indices.
    """
    check_xyz(target=target, source=source)
    if source.shape[1] < 3:
        raise ValueError(f"source needs at least 3 points, not {source.shape[1]}")
    target, source = target.detach().float(), source.detach().float()
    indices = _operator(target, source)
    return (group(source, indices) - target[:, :, None]).norm(dim=-1), indices


@operator(lambda target, source: target.shape)
def _operator(target: Tensor, source: Tensor) -> Tensor:
    if operators := gpu_operators(target):
        return operators.three_nn(target, source)[1].long()
    return run_kernel(_nearest, [target, source])


def three_interpolate(features: Tensor, indices: Tensor, weights: Tensor) -> Tensor:
    """Mix (B, M, C) features by (B, N, 3) indices and weights into (B, N, C)."""
    if indices.shape != weights.shape:
        raise ValueError(f"indices {tuple(indices.shape)} differ from {tuple(weights.shape)}")
    return (group(features, indices) * weights[..., None]).sum(2)


@njit(cache=True, nogil=True)
def _nearest(target: np.ndarray, source: np.ndarray) -> np.ndarray:
    """Sweep outwards along x, until x alone is farther than the third best."""
    order = np.argsort(source[:, 0])
    ordered = source[order]
    middles = np.searchsorted(ordered[:, 0], target[:, 0])
    nearest = np.zeros((len(target), 3), np.int64)
    distances = np.empty(3, np.float32)
    for row in range(len(target)):
        x, y, z = target[row]
        distances[:] = np.inf
        for start, stop, step in ((middles[row], len(source), 1), (middles[row] - 1, -1, -1)):
            for i in range(start, stop, step):
                dx, dy, dz = ordered[i, 0] - x, ordered[i, 1] - y, ordered[i, 2] - z
                if dx * dx > distances[2]:
                    break
                _insert_sorted(distances, nearest[row], dx * dx + dy * dy + dz * dz, order[i])
    return nearest


@njit(cache=True, nogil=True)
def _insert_sorted(distances: np.ndarray, indices: np.ndarray, distance: float, index: int) -> None:
    """Insert a point among the three nearest so far, if it is near enough."""
    for slot in range(2, -1, -1):
        if (distance, index) >= (distances[slot], indices[slot]):
            break
        if slot < 2:
            distances[slot + 1], indices[slot + 1] = distances[slot], indices[slot]
        distances[slot], indices[slot] = distance, index
