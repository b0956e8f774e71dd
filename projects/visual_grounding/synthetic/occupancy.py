"""The loops of the simulated scanner, over a dense grid whose cells hold the row of one point.

Positions are in cells, with the origin at the grid's corner. An empty cell holds -1.
"""

import numpy as np
from numba import njit


@njit(cache=True)
def rasterize(
    quads: np.ndarray, owners: np.ndarray, holes: np.ndarray, grid: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Put a point in each cell that a quadrilateral touches. Return them, and their quadrilaterals.

    Args:
        holes: (H, 10) boxes to leave out: the centre, the half size, the cosine and sine of the
            yaw, and the range of owners that they are cut from.
    """
    np.random.seed(seed)
    xyz, sources = np.empty((grid.size // 8, 3), np.float32), np.empty(grid.size // 8, np.int32)
    count, point, applying = 0, np.empty(3), np.empty(len(holes), np.int64)
    for row in range(len(quads)):
        quad, num_holes = quads[row], 0
        for hole in range(len(holes)):
            applying[num_holes] = hole
            num_holes += holes[hole, 8] <= owners[row] < holes[hole, 9]
        rows = int(1.3 * max(_distance(quad, 0, 1), _distance(quad, 3, 2))) + 1
        columns = int(1.3 * max(_distance(quad, 0, 3), _distance(quad, 1, 2))) + 1
        for i in range(rows):
            for j in range(columns):
                _interpolate(quad, (i + 0.5) / rows, (j + 0.5) / columns, point)
                x, y, z = int(point[0]), int(point[1]), int(point[2])
                if not _is_within(grid, x, y, z) or grid[x, y, z] >= 0 or count == len(xyz):
                    continue
                if num_holes and _is_in_hole(point, holes, applying, num_holes):
                    continue
                # Jitter, so that the points do not lie in rows.
                u, v = (i + np.random.random()) / rows, (j + np.random.random()) / columns
                _interpolate(quad, u, v, xyz[count])
                grid[x, y, z], sources[count] = count, row
                count += 1
    return xyz[:count], sources[:count]


@njit(cache=True)
def visible(
    xyz: np.ndarray, normals: np.ndarray, grid: np.ndarray, cameras: np.ndarray, reach: float
) -> np.ndarray:
    """Mark the points from which a line to some camera is clear.

    Args:
        cameras: (C, 6): the position, the horizontal direction of view, and the sine of the highest
            elevation. A camera pans over two thirds of the horizon.
    """
    seen = np.zeros(len(xyz), np.bool_)
    for row in range(len(xyz)):
        x, y, z = xyz[row, 0], xyz[row, 1], xyz[row, 2]
        nx, ny, nz = normals[row, 0], normals[row, 1], normals[row, 2]
        for index in range(len(cameras)):
            dx, dy, dz = cameras[index, 0] - x, cameras[index, 1] - y, cameras[index, 2] - z
            distance = np.sqrt(dx * dx + dy * dy + dz * dz) + 1e-6
            dx, dy, dz = dx / distance, dy / distance, dz / distance
            behind = dx * cameras[index, 3] + dy * cameras[index, 4] > 0.5
            if distance > reach or behind or -dz > cameras[index, 5]:
                continue
            # Start off the surface, so that it does not hide itself.
            lift = 1.2 if dx * nx + dy * ny + dz * nz > 0 else -1.2
            for step in range(1, int(distance) - 3):
                i, j = int(x + lift * nx + step * dx), int(y + lift * ny + step * dy)
                k = int(z + lift * nz + step * dz)
                if _is_within(grid, i, j, k) and grid[i, j, k] >= 0:
                    break
            else:
                seen[row] = True
                break
    return seen


@njit(cache=True)
def local_means(xyz: np.ndarray, seen: np.ndarray, grid: np.ndarray) -> np.ndarray:
    """For each seen point, average the seen points in the cells around it."""
    rows = np.flatnonzero(seen)
    sums, counts = xyz[rows], np.ones((len(rows), 1), np.float32)
    for index, row in enumerate(rows):
        x, y, z = int(xyz[row, 0]), int(xyz[row, 1]), int(xyz[row, 2])
        for i in range(x - 1, x + 2):
            for j in range(y - 1, y + 2):
                for k in range(z - 1, z + 2):
                    if _is_within(grid, i, j, k) and grid[i, j, k] >= 0 and seen[grid[i, j, k]]:
                        counts[index, 0] += 1
                        for axis in range(3):
                            sums[index, axis] += xyz[grid[i, j, k], axis]
    return sums / counts


@njit(cache=True, inline="always")
def _is_within(grid: np.ndarray, x: int, y: int, z: int) -> bool:
    return (0 <= x < grid.shape[0]) & (0 <= y < grid.shape[1]) & (0 <= z < grid.shape[2])


@njit(cache=True, inline="always")
def _distance(quad: np.ndarray, a: int, b: int) -> float:
    x, y, z = quad[a, 0] - quad[b, 0], quad[a, 1] - quad[b, 1], quad[a, 2] - quad[b, 2]
    return np.sqrt(x * x + y * y + z * z)


@njit(cache=True, inline="always")
def _interpolate(quad: np.ndarray, u: float, v: float, out: np.ndarray) -> None:
    for axis in range(3):
        near = (1 - u) * quad[0, axis] + u * quad[1, axis]
        out[axis] = (1 - v) * near + v * ((1 - u) * quad[3, axis] + u * quad[2, axis])


@njit(cache=True, inline="always")
def _is_in_hole(point: np.ndarray, holes: np.ndarray, rows: np.ndarray, count: int) -> bool:
    inside = False
    for index in range(count):
        row = rows[index]
        x, y, z = point[0] - holes[row, 0], point[1] - holes[row, 1], point[2] - holes[row, 2]
        along, across = x * holes[row, 6] + y * holes[row, 7], y * holes[row, 6] - x * holes[row, 7]
        inside |= (
            (abs(along) < holes[row, 3]) & (abs(across) < holes[row, 4]) & (abs(z) < holes[row, 5])
        )
    return inside
