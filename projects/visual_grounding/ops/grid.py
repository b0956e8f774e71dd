"""The uniform grid with which the CPU kernels skip far-away points."""

from typing import NamedTuple

import numpy as np
from numba import njit


class Grid(NamedTuple):
    origin: np.ndarray  # (3,)
    cell: float  # side of a cell
    shape: np.ndarray  # (3,) cells per axis
    order: np.ndarray  # (N,) point indices by cell, ascending within one
    starts: np.ndarray  # (cells + 1,) where each cell begins in `order`


@njit(cache=True, nogil=True)
def build_grid(points: np.ndarray, min_cell: float, resolution: int) -> Grid:
    """Sort points by the cell of their first three columns, with `resolution` cells at most."""
    origin, extent = np.empty(3), np.empty(3)
    for axis in range(3):
        origin[axis] = points[:, axis].min()
        extent[axis] = points[:, axis].max() - origin[axis]
    cell = max(min_cell, extent.max() / resolution * 1.001, 1e-12)
    shape = (extent / cell).astype(np.int64) + 1

    cells = np.zeros(len(points), np.int64)
    starts = np.zeros(shape[0] * shape[1] * shape[2] + 1, np.int64)
    for i in range(len(points)):
        for axis in range(3):
            cells[i] = cells[i] * shape[axis] + int((points[i, axis] - origin[axis]) / cell)
        starts[cells[i] + 1] += 1
    starts = np.cumsum(starts)

    order, free = np.empty(len(points), np.int64), starts.copy()
    for i in range(len(points)):
        order[free[cells[i]]] = i
        free[cells[i]] += 1
    return Grid(origin, cell, shape, order, starts)
