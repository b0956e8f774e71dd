"""Farthest point sampling, on coordinates alone or with features."""

import numpy as np
import torch
from numba import njit
from torch import Tensor

from .dispatch import check_xyz, gpu_operators, operator, run_kernel
from .grid import cell_of, fit_grid, sort_by_cell

# Sampling on features goes through an N x N matrix, until that stops fitting in memory.
_MAX_MATRIX_POINTS = 8192
_MIN_WIDE_CHANNELS, _STRIP = 64, 256


def furthest_point_sample(
    xyz: Tensor, count: int, features: Tensor | None = None, others: Tensor | None = None
) -> Tensor:
    """Start at point 0, then keep taking the point farthest from those taken.

    Ties are broken as in mmcv's CUDA kernel. Once no distinct point is left, index 0 repeats.

    Args:
        xyz: (B, N, 3).
        count: How many points to take.
        features: (B, N, C). If given, distance is Euclidean over [xyz, features] (F-FPS).
        others: (B, count) picks to be interleaved with these. Sampling may stop, and leave zeros,
            once the two have `count` distinct points between them.

    Returns:
        (B, count) int64 indices, in the order taken.
    """
    check_xyz(xyz=xyz)
    if count < 1:
        raise ValueError(f"count must be positive, not {count}")
    if features is not None and (features.ndim != 3 or features.shape[:2] != xyz.shape[:2]):
        raise ValueError(f"features {tuple(features.shape)} do not fit xyz {tuple(xyz.shape)}")
    points = xyz.float() if features is None else torch.cat([xyz.float(), features.float()], -1)
    return _operator(points.detach(), count, others)


@operator(lambda points, count, others: (len(points), count))
def _operator(points: Tensor, count: int, others: Tensor | None) -> Tensor:
    if operators := gpu_operators(points):
        # mmcv's kernel takes only xyz. Ours takes any channels, but a distance matrix is quicker.
        is_large = points.shape[1] > _MAX_MATRIX_POINTS
        if points.shape[2] == 3 or (is_large and operators.__name__ != "mmcv.ops"):
            return operators.furthest_point_sample(points.contiguous(), count).long()
        if not is_large:
            centred = points - points.mean(1, keepdim=True)
            distances = torch.cdist(centred, centred).square()
            distances.diagonal(dim1=1, dim2=2).zero_()
            return operators.furthest_point_sample_with_dist(distances, count).long()
    if points.shape[2] < _MIN_WIDE_CHANNELS or points.shape[1] > _MAX_MATRIX_POINTS:
        return run_kernel(_sample, [points], count)
    if others is None:
        others = torch.zeros(len(points), count, dtype=torch.int64)
    return run_kernel(_sample_wide, [points, others])


def _sample_wide(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Sample on many channels, with the help of the points' (N, N) dot products."""
    centred = torch.from_numpy(points - points.mean(0))
    products = centred.new_empty(len(points), len(points))
    # Only the lower triangle. Autocast leaves a call with `out` in float32.
    for start in range(0, len(points), _STRIP):
        end = start + _STRIP
        torch.mm(centred[start:end], centred[:end].T, out=products[start:end, :end])
    return _sample_by_products(points, products.numpy(), others)


@njit(cache=True, nogil=True)
def _sample_by_products(points: np.ndarray, products: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Use dot products as lower bounds, and compute only the distances that could be a minimum."""
    order, starts = np.arange(len(points)), np.array([0, len(points)])
    # The margin is several times what rounding can move a product, or a distance.
    norms = np.diag(products) * np.float32(1 - (points.shape[1] + 8) * 2**-21)
    distances, picks = np.full(len(points), 1e10, np.float32), np.zeros(len(others), np.int64)
    bounds, taken = np.empty_like(distances), {picks[0], others[0]}
    for step in range(1, len(picks)):
        if len(taken) >= len(picks):
            break
        pick = picks[step - 1]
        for i in range(len(points)):
            bounds[i] = (
                norms[i] + norms[pick] - np.float32(2) * products[max(i, pick), min(i, pick)]
            )
        for i in range(len(points)):
            if bounds[i] < distances[i]:
                distances[i] = min(distances[i], _distance(points[i], points[pick]))
        picks[step] = _farthest(distances, np.full(1, _largest(distances)), starts, order)
        taken.add(picks[step])
        taken.add(others[step])
    return picks


@njit(cache=True, nogil=True)
def _distance(first: np.ndarray, second: np.ndarray) -> np.float32:
    total = np.float32(0)
    for channel in range(len(first)):
        total += (first[channel] - second[channel]) * (first[channel] - second[channel])
    return total


@njit(cache=True, nogil=True)
def _sample(points: np.ndarray, count: int) -> np.ndarray:
    """Sample on a grid, skipping the cells in which a new pick cannot reduce any distance."""
    # Scans are surfaces, so the occupied cells grow with the square of the resolution.
    grid = fit_grid(points, 0.0, max(1, min(16, int(np.sqrt(len(points) / 300)))))
    cells = np.empty(len(points), np.int64)
    for i in range(len(points)):
        cells[i] = cell_of(grid, points[i, 0], points[i, 1], points[i, 2])
    order, starts = sort_by_cell(grid, cells)
    starts, columns = np.unique(starts), np.ascontiguousarray(points[order].T)
    lows, highs = _cell_bounds(columns, starts)
    distances = np.full(len(points), 1e10, np.float32)
    cell_max = np.full(len(starts) - 1, 1e10, np.float32)
    gaps, scratch = np.empty_like(cell_max), np.empty_like(distances)

    picks = np.zeros(count, np.int64)
    for step in range(1, count):
        pick = points[picks[step - 1]]
        _gaps_to_cells(pick, lows, highs, gaps)
        for cell in range(len(cell_max)):
            if gaps[cell] < cell_max[cell]:
                start, end = starts[cell], starts[cell + 1]
                cell_max[cell] = _update_distances(pick, columns, start, end, distances, scratch)
        picks[step] = _farthest(distances, cell_max, starts, order)
    return picks


@njit(cache=True, nogil=True)
def _cell_bounds(columns: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    lows = np.empty((3, len(starts) - 1), np.float32)
    highs = np.empty_like(lows)
    for axis in range(3):
        for cell in range(len(starts) - 1):
            values = columns[axis, starts[cell] : starts[cell + 1]]
            lows[axis, cell], highs[axis, cell] = values.min(), values.max()
    return lows, highs


@njit(cache=True, nogil=True)
def _gaps_to_cells(pick: np.ndarray, lows: np.ndarray, highs: np.ndarray, gaps: np.ndarray) -> None:
    """Bound the distance to each cell from below. It rounds as distances do, so it is exact."""
    gaps[:] = 0
    for axis in range(3):
        value = pick[axis]
        for cell in range(len(gaps)):
            gap = max(lows[axis, cell] - value, value - highs[axis, cell], np.float32(0))
            gaps[cell] += gap * gap


@njit(cache=True, nogil=True)
def _update_distances(
    pick: np.ndarray,
    columns: np.ndarray,
    start: int,
    end: int,
    distances: np.ndarray,
    scratch: np.ndarray,
) -> np.float32:
    """Update one cell for a new pick, and return the cell's largest distance."""
    new, least = scratch[start:end], distances[start:end]
    new[:] = 0
    for channel in range(len(columns)):
        column, value = columns[channel, start:end], pick[channel]
        for i in range(len(new)):
            delta = column[i] - value
            new[i] += delta * delta
    for i in range(len(new)):
        least[i] = new[i] if new[i] < least[i] else least[i]
    return _largest(least)


@njit(cache=True, nogil=True)
def _largest(values: np.ndarray) -> np.float32:
    # Non-negative floats order as their bits do, and an integer maximum vectorises.
    bits, largest = values.view(np.int32), np.int32(0)
    for i in range(len(bits)):
        largest = max(largest, bits[i])
    return np.int32(largest).view(np.float32)


@njit(cache=True, nogil=True)
def _farthest(
    distances: np.ndarray, cell_max: np.ndarray, starts: np.ndarray, order: np.ndarray
) -> int:
    """Return the original index of the point with the largest distance."""
    largest, winner = _largest(cell_max), -1
    if largest == 0:
        return 0
    for cell in range(len(cell_max)):
        if cell_max[cell] == largest:
            for i in range(starts[cell], starts[cell + 1]):
                if distances[i] == largest and (
                    winner < 0 or _wins_tie(order[i], winner, len(order))
                ):
                    winner = order[i]
    return winner


@njit(cache=True, nogil=True)
def _wins_tie(index: int, other: int, num_points: int) -> bool:
    """Break a tie as CUDA's reduction does: by bit-reversed thread number, then by index."""
    bit = 1
    while 2 * bit <= min(num_points, 1024):
        if (index ^ other) & bit:
            return not index & bit
        bit *= 2
    return index < other
