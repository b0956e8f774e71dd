"""The uniform grid with which the CPU kernels skip far-away points."""

from typing import NamedTuple

import numpy as np
from numba import njit


class Grid(NamedTuple):
    origin: tuple[float, float, float]
    per_metre: float  # cells
    shape: tuple[int, int, int]


@njit(cache=True, nogil=True)
def fit_grid(points: np.ndarray, min_cell: float, resolution: int) -> Grid:
    """Cover the points' first three columns, with `resolution` cells along an axis at most."""
    low, extent = np.empty(3), np.empty(3)
    for axis in range(3):
        low[axis] = points[:, axis].min()
        extent[axis] = points[:, axis].max() - low[axis]
    per_metre = 1 / max(min_cell, extent.max() / resolution * 1.001, 1e-12)
    x, y, z = (extent * per_metre).astype(np.int64) + 1
    return Grid((low[0], low[1], low[2]), per_metre, (x, y, z))


@njit(cache=True, nogil=True, inline="always")
def cell_along(grid: Grid, axis: int, value: float) -> int:
    """Return a coordinate's cell index along one axis, clamped to the grid."""
    return int(min(max((value - grid.origin[axis]) * grid.per_metre, 0), grid.shape[axis] - 1))


@njit(cache=True, nogil=True, inline="always")
def cell_number(grid: Grid, x: int, y: int, z: int) -> int:
    return (x * grid.shape[1] + y) * grid.shape[2] + z


@njit(cache=True, nogil=True, inline="always")
def cell_of(grid: Grid, x: float, y: float, z: float) -> int:
    return cell_number(grid, cell_along(grid, 0, x), cell_along(grid, 1, y), cell_along(grid, 2, z))


@njit(cache=True, nogil=True)
def sort_by_cell(grid: Grid, cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Counting sort. Return the stable order, and each cell's start in it, followed by the end."""
    starts = np.zeros(grid.shape[0] * grid.shape[1] * grid.shape[2] + 1, np.int64)
    for cell in cells:
        starts[cell + 1] += 1
    starts = np.cumsum(starts)
    order, free = np.empty(len(cells), np.int64), starts.copy()
    for i, cell in enumerate(cells):
        order[free[cell]] = i
        free[cell] += 1
    return order, starts
