"""Sorts points into voxels, and builds the index tables that sparse convolutions read."""

from itertools import product
from typing import NamedTuple

import torch
from torch import Tensor

MAX_LEVELS = 6
# Voxels are numbered in Z-order within blocks, and the blocks row by row. Sorted by that number,
# the eight children of a coarser voxel are adjacent, and so are most neighbours in space.
_BLOCK_BITS, _AXIS_BITS = MAX_LEVELS - 1, 11
MAX_CELLS = 2 ** (_BLOCK_BITS + _AXIS_BITS) - 2 ** (_BLOCK_BITS + 1)
_SPREAD_BITS = torch.tensor([int(f"{value:b}", 8) for value in range(2**_BLOCK_BITS)])

_OFFSETS = torch.tensor(list(product((-1, 0, 1), repeat=3)))
_REACHED = torch.tensor(list(product((0, 1), repeat=3)))[:, None] + _OFFSETS
# For each octant and offset: the parent's neighbour that holds that cell, and its octant there.
_VIA_NEIGHBOR = (((_REACHED >> 1) + 1) @ torch.tensor([9, 3, 1])).flatten()
_VIA_OCTANT = ((_REACHED & 1) @ torch.tensor([4, 2, 1])).flatten().int()


class VoxelLevel(NamedTuple):
    """The N occupied voxels of one resolution, scene after scene."""

    cells: Tensor  # (N, 3) integer coordinates
    scenes: Tensor  # (N,) each voxel's scene
    neighbors: Tensor | None  # (N, 27) int32 rows, in a dense kernel's order; N for an empty cell
    slots: Tensor  # (N,) 8 times the parent's row, plus the octant; empty at the coarsest level


class VoxelGrid(NamedTuple):
    levels: list[VoxelLevel]  # from the finest; each has cells twice as wide as the last
    point_voxels: Tensor  # (P,) each point's row in the finest level
    voxel_points: Tensor  # (N,) one point of each of the finest voxels


def build_grid(cells: Tensor, scenes: Tensor, num_levels: int, first_table: int = 0) -> VoxelGrid:
    """Build a pyramid of voxels. Time and memory follow the points, and not their bounding box.

    Args:
        cells: (P, 3) each point's cell, from 0 to `MAX_CELLS`.
        scenes: (P,) each point's scene.
        first_table: Levels finer than this one get no table of neighbours.
    """
    spread = _SPREAD_BITS.to(cells.device).take(cells & (2**_BLOCK_BITS - 1))
    keys = _row_major(cells >> _BLOCK_BITS, scenes, _AXIS_BITS) << 3 * _BLOCK_BITS
    keys |= spread[:, 0] << 2 | spread[:, 1] << 1 | spread[:, 2]
    keys, point_voxels = keys.unique(return_inverse=True)
    voxel_points = members = _one_member(point_voxels, len(keys))

    levels = []
    for _ in range(num_levels - 1):
        cells, scenes = cells.index_select(0, members), scenes[members]
        coarse_keys, parents = (keys >> 3).unique_consecutive(return_inverse=True)
        levels.append(VoxelLevel(cells, scenes, None, 8 * parents + (keys & 7)))
        cells, keys, members = cells >> 1, coarse_keys, _one_member(parents, len(coarse_keys))
    cells, scenes = cells[members], scenes[members]
    neighbors = _search_neighbors(cells, scenes)
    levels.append(VoxelLevel(cells, scenes, neighbors, keys[:0]))
    for index in reversed(range(first_table, num_levels - 1)):
        neighbors = _inherit_neighbors(neighbors, levels[index].slots)
        levels[index] = levels[index]._replace(neighbors=neighbors)
    return VoxelGrid(levels, point_voxels, voxel_points)


def _row_major(cells: Tensor, scenes: Tensor | int, bits: int) -> Tensor:
    x, y, z = cells.unbind(-1)
    return ((scenes * 2**bits + x) * 2**bits + y) * 2**bits + z


def _one_member(groups: Tensor, num_groups: int) -> Tensor:
    """Return the index of one member, the last, of each group."""
    rows = torch.arange(len(groups), device=groups.device)
    return rows.new_zeros(num_groups).scatter_reduce_(0, groups, rows, "amax")


def _search_neighbors(cells: Tensor, scenes: Tensor) -> Tensor:
    """Return the (N, 27) neighbour table, by binary search."""
    bits = _BLOCK_BITS + _AXIS_BITS
    keys = _row_major(cells + 1, scenes, bits)
    wanted = keys[:, None] + _row_major(_OFFSETS.to(cells.device), 0, bits)
    keys, order = keys.sort()
    places = torch.searchsorted(keys, wanted).clamp(max=len(keys) - 1)
    return order[places].where(keys[places] == wanted, len(keys)).int()


def _inherit_neighbors(coarse: Tensor, slots: Tensor) -> Tensor:
    """A voxel's neighbours are children of its parent's neighbours, so no search is needed."""
    count, device = len(slots), slots.device
    children = coarse.new_full((8 * len(coarse) + 8,), count)
    children[slots] = torch.arange(count, dtype=torch.int32, device=device)
    reached = 8 * coarse.index_select(1, _VIA_NEIGHBOR.to(device)) + _VIA_OCTANT.to(device)
    reached = reached.view(-1, 27).index_select(0, slots)
    return children.index_select(0, reached.flatten()).view(count, 27)
