"""A sparse voxel grid over a cloud, built in one pass with a hash table."""

from typing import NamedTuple

import numpy as np
from numba import njit

# A voxel's three indices are packed into one integer, with this many bits for each.
_BITS = 20
_REACH = 2 ** (_BITS - 1) - 2


class Voxels(NamedTuple):
    """The V voxels that hold any of N points, in the order of their first points."""

    of_point: np.ndarray  # (N,) the voxel that each point is in
    first_rows: np.ndarray  # (V,)
    counts: np.ndarray  # (V,)
    centroids: np.ndarray  # (V, 3)
    keys: np.ndarray  # (V,) packed indices

    @staticmethod
    def of(xyz: np.ndarray, origin: np.ndarray, size: float) -> Voxels:
        return Voxels(*_voxelize(np.ascontiguousarray(xyz, float), origin.astype(float), size))

    def touching(self) -> np.ndarray:
        """Return the (P, 2) pairs of voxels that share a face, an edge or a corner."""
        return _touching(self.keys)


def components(count: int, pairs: np.ndarray) -> np.ndarray:
    """Label each of `count` nodes with the first node of its connected component."""
    return _components(count, np.ascontiguousarray(pairs))


@njit(cache=True, nogil=True)
def _empty_table(entries: int) -> np.ndarray:
    size = 16
    while size < 2 * entries:
        size *= 2
    return np.full(size, -1, np.int32)


@njit(cache=True, nogil=True)
def _slot(table: np.ndarray, keys: np.ndarray, key: int) -> int:
    """Return the slot that holds the key's voxel, or the free one where it belongs."""
    slot = ((key ^ (key >> 31)) * 0x2545F4914F6CDD1D >> 32) & (len(table) - 1)
    while table[slot] >= 0 and keys[table[slot]] != key:
        slot = (slot + 1) & (len(table) - 1)
    return slot


@njit(cache=True, nogil=True)
def _voxelize(xyz: np.ndarray, origin: np.ndarray, size: float) -> tuple[np.ndarray, ...]:
    table, of_point = _empty_table(len(xyz)), np.empty(len(xyz), np.int32)
    keys, first_rows = np.empty(len(xyz), np.int64), np.empty(len(xyz), np.int64)
    found = 0
    for row in range(len(xyz)):
        key = 0
        for axis in range(3):
            index = min(max(np.rint((xyz[row, axis] - origin[axis]) / size), -_REACH), _REACH)
            key = (key << _BITS) + int(index) + _REACH + 1
        slot = _slot(table, keys, key)
        if table[slot] < 0:
            table[slot], keys[found], first_rows[found] = found, key, row
            found += 1
        of_point[row] = table[slot]
    counts, centroids = np.zeros(found, np.int64), np.zeros((found, 3))
    for row, voxel in enumerate(of_point):
        counts[voxel] += 1
        for axis in range(3):
            centroids[voxel, axis] += (xyz[row, axis] - centroids[voxel, axis]) / counts[voxel]
    return of_point, first_rows[:found], counts, centroids, keys[:found]


@njit(cache=True, nogil=True)
def _touching(keys: np.ndarray) -> np.ndarray:
    table = _empty_table(4 * len(keys))
    for voxel, key in enumerate(keys):
        table[_slot(table, keys, key)] = voxel
    pairs, found = np.empty((13 * len(keys), 2), np.int32), 0
    # Of the 27 voxels in a block, the 13 after the middle one give each pair once.
    for place in range(14, 27):
        x, y, z = place // 9 - 1, place // 3 % 3 - 1, place % 3 - 1
        step = (x << 2 * _BITS) + (y << _BITS) + z
        for voxel in range(len(keys)):
            other = table[_slot(table, keys, keys[voxel] + step)]
            if other >= 0:
                pairs[found, 0], pairs[found, 1] = voxel, other
                found += 1
    return pairs[:found]


@njit(cache=True, nogil=True)
def _components(count: int, pairs: np.ndarray) -> np.ndarray:
    parents = np.arange(count)
    for pair in range(len(pairs)):
        first, second = pairs[pair, 0], pairs[pair, 1]
        while parents[first] != first:
            parents[first] = first = parents[parents[first]]
        while parents[second] != second:
            parents[second] = second = parents[parents[second]]
        parents[max(first, second)] = min(first, second)
    for node in range(count):
        parents[node] = parents[parents[node]]
    return parents
