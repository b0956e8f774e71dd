"""Neighbours within a radius."""

import numpy as np
from numba import njit
from torch import Tensor

from .dispatch import check_xyz, gpu_operators, operator, run_kernel
from .grid import Grid, cell_along, cell_number, cell_of, fit_grid, sort_by_cell

_ANY_DISTANCE = 1e18  # its square is still finite in float32


def ball_query(
    xyz: Tensor, centers: Tensor, radius: float, count: int, min_radius: float = 0.0
) -> Tensor:
    """Find each centre's first `count` points, in index order, at `min_radius` <= d < `radius`.

    A point on the centre always counts. Spare slots repeat the first hit, or hold 0 without one.

    Args:
        xyz: (B, N, 3).
        centers: (B, M, 3).

    Returns:
        (B, M, count) int64 indices into `xyz`.
    """
    check_xyz(xyz=xyz, centers=centers)
    if count < 1 or not 0 <= min_radius < radius:
        raise ValueError("count must be positive, and 0 <= min_radius < radius")
    radius = min(radius, _ANY_DISTANCE)
    return _operator(xyz.detach().float(), centers.detach().float(), min_radius, radius, count)


@operator(lambda xyz, centers, min_radius, radius, count: (*centers.shape[:2], count))
def _operator(xyz: Tensor, centers: Tensor, min_radius: float, radius: float, count: int) -> Tensor:
    if operators := gpu_operators(xyz):
        clouds = xyz.contiguous(), centers.contiguous()
        return operators.ball_query(min_radius, radius, count, *clouds).long()
    return run_kernel(_query, [xyz, centers], np.float32(min_radius), np.float32(radius), count)


@njit(cache=True, nogil=True)
def _query(
    xyz: np.ndarray, centers: np.ndarray, min_radius: float, radius: float, count: int
) -> np.ndarray:
    """Add each point, in order, to the balls that touch its cell and are not yet full."""
    # The radius is enlarged a little, to allow for rounding.
    grid = fit_grid(centers, radius * 1.0001, 64)
    starts, balls = _balls_by_cell(grid, centers, radius * 1.0001)
    ends, inner, outer = starts[1:].copy(), min_radius * min_radius, radius * radius
    neighbors, found = np.zeros((len(centers), count), np.int64), np.zeros(len(centers), np.int64)
    for i in range(len(xyz)):
        x, y, z = xyz[i, 0], xyz[i, 1], xyz[i, 2]
        cell = cell_of(grid, x, y, z)
        for slot in range(ends[cell] - 1, starts[cell] - 1, -1):
            ball = balls[slot]
            if found[ball] == count:
                ends[cell] -= 1
                balls[slot] = balls[ends[cell]]
                continue
            dx, dy, dz = x - centers[ball, 0], y - centers[ball, 1], z - centers[ball, 2]
            distance = dx * dx + dy * dy + dz * dz
            # Written whether or not it is a hit, which spares a branch that cannot be predicted.
            neighbors[ball, found[ball]] = i
            found[ball] += (distance == 0) | ((inner <= distance) & (distance < outer))
    for ball in range(len(centers)):
        neighbors[ball, found[ball] :] = neighbors[ball, 0] if found[ball] else 0
    return neighbors


@njit(cache=True, nogil=True)
def _balls_by_cell(grid: Grid, centers: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
    """Return where each cell's list starts, and the lists of the balls that touch each cell."""
    # A cell is at least as wide as the reach, so a ball touches three along an axis, or four.
    cells = np.empty(64 * len(centers), np.int64)
    balls = np.empty(64 * len(centers), np.int64)
    size = 0
    for ball in range(len(centers)):
        for x in range(*_span(grid, 0, centers[ball, 0], reach)):
            for y in range(*_span(grid, 1, centers[ball, 1], reach)):
                for z in range(*_span(grid, 2, centers[ball, 2], reach)):
                    cells[size], balls[size] = cell_number(grid, x, y, z), ball
                    size += 1
    order, starts = sort_by_cell(grid, cells[:size])
    return starts, balls[order]


@njit(cache=True, nogil=True, inline="always")
def _span(grid: Grid, axis: int, center: float, reach: float) -> tuple[int, int]:
    return cell_along(grid, axis, center - reach), cell_along(grid, axis, center + reach) + 1
