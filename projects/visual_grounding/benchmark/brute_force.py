"""Direct CPU ports of mmcv's CUDA operators, with its signatures, for the plain baseline."""

import numpy as np
import torch
from numba import njit
from torch import Tensor

from ..ops.dispatch import run_kernel


def furthest_point_sample(xyz: Tensor, count: int) -> Tensor:
    return run_kernel(_sample, [xyz], count, False)


def furthest_point_sample_with_dist(distances: Tensor, count: int) -> Tensor:
    return run_kernel(_sample, [distances], count, True)


def ball_query(
    min_radius: float, radius: float, count: int, xyz: Tensor, centers: Tensor
) -> Tensor:
    return run_kernel(_query, [xyz, centers], np.float32(radius) ** 2, count)


def three_nn(target: Tensor, source: Tensor) -> tuple[Tensor, Tensor]:
    distances = torch.cdist(target, source, compute_mode="donot_use_mm_for_euclid_dist")
    return distances.topk(3, largest=False)


@njit(cache=True)
def _squared_distance(first: np.ndarray, i: int, second: np.ndarray, j: int) -> np.float32:
    dx, dy, dz = first[i, 0] - second[j, 0], first[i, 1] - second[j, 1], first[i, 2] - second[j, 2]
    return dx * dx + dy * dy + dz * dz


@njit(cache=True)
def _sample(table: np.ndarray, count: int, is_matrix: bool) -> np.ndarray:
    """Furthest point sampling, on (N, 3) points or, if `is_matrix`, on (N, N) distances."""
    min_distances, picks = np.full(len(table), 1e10, np.float32), np.zeros(count, np.int64)
    for step in range(1, count):
        last, best, largest = picks[step - 1], 0, np.float32(-1)
        for i in range(len(table)):
            min_distances[i] = min(
                min_distances[i],
                table[last, i] if is_matrix else _squared_distance(table, i, table, last),
            )
            if min_distances[i] > largest:
                best, largest = i, min_distances[i]
        picks[step] = best
    return picks


@njit(cache=True)
def _query(xyz: np.ndarray, centers: np.ndarray, limit: float, count: int) -> np.ndarray:
    neighbors = np.zeros((len(centers), count), np.int64)
    for row in range(len(centers)):
        found = 0
        for i in range(len(xyz)):
            if _squared_distance(xyz, i, centers, row) < limit:
                neighbors[row, found] = i
                found += 1
                if found == count:
                    break
        neighbors[row, found:] = neighbors[row, 0]
    return neighbors
