"""Neighbours within a radius."""

import numpy as np
from numba import njit
from torch import Tensor

from .dispatch import check_xyz, gpu_operators, operator, run_kernel
from .grid import Grid, build_grid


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
    grid = build_grid(xyz, float(radius), 128)
    ordered = xyz[grid.order]
    inner, outer = min_radius * min_radius, radius * radius
    neighbors = np.zeros((len(centers), count), np.int64)
    for row in range(len(centers)):
        x, y, z = centers[row]
        hits, found = neighbors[row], 0
        for cell_x in range(*_reach(grid, 0, x, radius)):
            for cell_y in range(*_reach(grid, 1, y, radius)):
                for cell_z in range(*_reach(grid, 2, z, radius)):
                    cell = (cell_x * grid.shape[1] + cell_y) * grid.shape[2] + cell_z
                    for i in range(grid.starts[cell], grid.starts[cell + 1]):
                        if found == count and grid.order[i] > hits[-1]:
                            break  # the rest of this cell comes later still
                        dx, dy, dz = ordered[i, 0] - x, ordered[i, 1] - y, ordered[i, 2] - z
                        distance = dx * dx + dy * dy + dz * dz
                        if distance == 0 or inner <= distance < outer:
                            found = _insert(hits, found, grid.order[i])
        hits[found:] = hits[0]
    return neighbors


@njit(cache=True, nogil=True)
def _reach(grid: Grid, axis: int, center: float, radius: float) -> tuple[int, int]:
    """Return the range of cells that a ball can touch along one axis, with room for rounding."""
    offset, reach, cells = center - grid.origin[axis], radius * 1.0001, grid.shape[axis]
    first, last = (offset - reach) / grid.cell, (offset + reach) / grid.cell
    return int(min(max(first, 0), cells)), int(min(max(last + 1, 0), cells))


@njit(cache=True, nogil=True)
def _insert(hits: np.ndarray, found: int, index: int) -> int:
    """Insert into the ascending `hits[:found]`, dropping the last when full."""
    found = min(found + 1, len(hits))
    slot = found - 1
    while slot > 0 and hits[slot - 1] > index:
        hits[slot] = hits[slot - 1]
        slot -= 1
    hits[slot] = index
    return found
