"""The voxel grid and the sparse convolutions, against torch's dense ones."""

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from visual_grounding import ops
from visual_grounding.ops import sparse_conv

SIDE = 48  # wider than a block of the Z-order


def random_grid(seed, count=3000, num_levels=3):
    generator = torch.Generator().manual_seed(seed)
    centers = torch.randint(SIDE, (8, 3), generator=generator)
    spread = torch.randint(-4, 5, (count, 3), generator=generator)
    cells = (centers[torch.arange(count) % 8] + spread).clamp(0, SIDE - 1)
    scenes = torch.randint(2, (count,), generator=generator)
    return cells, scenes, ops.build_grid(cells, scenes, num_levels)


def to_dense(features, level, side):
    dense = features.new_zeros(2, side, side, side, features.shape[1])
    return dense.index_put((level.scenes, *level.cells.T), features).permute(0, 4, 1, 2, 3)


def at_voxels(dense, level):
    return dense.permute(0, 2, 3, 4, 1)[(level.scenes, *level.cells.T)]


def assert_same_with_gradients(got, expected, inputs):
    torch.testing.assert_close(got, expected)
    upstream = torch.randn_like(got)
    torch.testing.assert_close(
        torch.autograd.grad(got, inputs, upstream), torch.autograd.grad(expected, inputs, upstream)
    )


@given(seed=st.integers(0, 1000), count=st.integers(1, 300), num_levels=st.integers(1, 6))
def test_the_tables_follow_their_definition(seed, count, num_levels):
    cells, scenes, grid = random_grid(seed, count, num_levels)
    assert grid.levels[0].cells[grid.point_voxels].equal(cells)
    assert grid.point_voxels[grid.voxel_points].equal(torch.arange(len(grid.voxel_points)))
    offsets = torch.cartesian_prod(*[torch.arange(-1, 2)] * 3)
    for depth, level in enumerate(grid.levels):
        places = torch.column_stack([level.scenes, level.cells]).tolist()
        assert sorted(places) == torch.column_stack([scenes, cells >> depth]).unique(dim=0).tolist()
        assert level.scenes.equal(level.scenes.sort().values)
        rows = {tuple(place): row for row, place in enumerate(places)}
        reached = (level.cells[:, None] + offsets).tolist()
        assert level.neighbors.tolist() == [
            [rows.get((place[0], *cell), len(rows)) for cell in own]
            for place, own in zip(places, reached, strict=True)
        ]


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_the_convolution_equals_the_dense_one(depth, monkeypatch):
    monkeypatch.setattr(sparse_conv, "_CPU_TILE", 100)
    level = random_grid(depth)[2].levels[depth]
    features = torch.randn(len(level.cells), 3, dtype=torch.float64, requires_grad=True)
    kernel = torch.randn(5, 3, 3, 3, 3, dtype=torch.float64, requires_grad=True)
    got = ops.submanifold_conv(features, kernel.movedim(1, -1).flatten(1), level.neighbors)
    dense = F.conv3d(to_dense(features, level, SIDE >> depth), kernel, padding=1)
    assert_same_with_gradients(got, at_voxels(dense, level), (features, kernel))


def test_going_down_equals_a_strided_convolution():
    fine, coarse, _ = random_grid(0)[2].levels
    features = torch.randn(len(fine.cells), 3, dtype=torch.float64, requires_grad=True)
    kernel = torch.randn(5, 3, 2, 2, 2, dtype=torch.float64, requires_grad=True)
    stacked = ops.stack_children(features, fine.slots, len(coarse.cells))
    got = F.linear(stacked, kernel.movedim(1, -1).flatten(1))
    dense = F.conv3d(to_dense(features, fine, SIDE), kernel, stride=2)
    assert_same_with_gradients(got, at_voxels(dense, coarse), (features, kernel))


def test_going_up_equals_a_transposed_convolution():
    fine, coarse, _ = random_grid(0)[2].levels
    features = torch.randn(len(coarse.cells), 5, dtype=torch.float64, requires_grad=True)
    kernel = torch.randn(5, 3, 2, 2, 2, dtype=torch.float64, requires_grad=True)
    got = ops.unstack_children(features @ kernel.movedim(1, -1).flatten(1), fine.slots)
    dense = F.conv_transpose3d(to_dense(features, coarse, SIDE // 2), kernel, stride=2)
    assert_same_with_gradients(got, at_voxels(dense, fine), (features, kernel))


def test_gradients_of_repeated_rows_add_up_in_bfloat16():
    features = torch.ones(2, 1, dtype=torch.bfloat16, requires_grad=True)
    ops.gather_rows(features, torch.zeros(32, 32, dtype=torch.long)).sum().backward()
    assert features.grad.tolist() == [[1024], [0]]
