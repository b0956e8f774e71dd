"""Sparse 3D convolution as a gather and a matrix product, on the tables of `voxel_grid`."""

from collections.abc import Iterator
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

# Voxels whose neighbourhoods are gathered at once. On a CPU, that many stay in the cache.
_CPU_TILE, _GPU_TILE = 2048, 2**17


def submanifold_conv(features: Tensor, weight: Tensor, neighbors: Tensor) -> Tensor:
    """A 3x3x3 convolution with zero padding, computed at the occupied voxels only.

    Args:
        features: (N, C). The product runs in their precision.
        weight: (O, 27 C), a dense (O, C, 3, 3, 3) kernel with its input channels moved last.
        neighbors: (N, 27), as in `VoxelLevel`.

    Returns:
        (N, O).
    """
    return _SubmanifoldConv.apply(features, weight.to(features.dtype), neighbors)


def stack_children(features: Tensor, slots: Tensor, num_parents: int) -> Tensor:
    """Map (N, C) to (parents, 8 C). A linear layer on that is a convolution with stride 2."""
    stacked = features.new_zeros(8 * num_parents, features.shape[1])
    return stacked.index_copy_(0, slots, features).view(num_parents, 8 * features.shape[1])


def unstack_children(stacked: Tensor, slots: Tensor) -> Tensor:
    """Map (parents, 8 C) to (N, C). After a linear layer, that is a transposed convolution."""
    return gather_rows(stacked.view(8 * len(stacked), stacked.shape[1] // 8), slots)


def gather_rows(features: Tensor, rows: Tensor) -> Tensor:
    """Map (N, C) and (...) rows to (..., C). Gradients are summed in float32."""
    return _GatherRows.apply(features, rows.flatten()).view(*rows.shape, features.shape[1])


def _neighborhoods(features: Tensor, neighbors: Tensor) -> Iterator[tuple[slice, Tensor]]:
    """Yield each tile's rows, and its (tile, 27 C) gathered features."""
    padded, size = F.pad(features, (0, 0, 0, 1)), _CPU_TILE if features.is_cpu else _GPU_TILE
    for start in range(0, len(neighbors), size):
        table = neighbors[start : start + size]
        yield (
            slice(start, start + size),
            padded.index_select(0, table.flatten()).view(len(table), -1),
        )


class _SubmanifoldConv(torch.autograd.Function):
    """A custom backward pass, as autograd would save 27 copies of the input, and scatter.

    The neighbour table is symmetric, so the backward pass can gather too, once for both gradients.
    """

    @staticmethod
    def forward(ctx: Any, features: Tensor, weight: Tensor, neighbors: Tensor) -> Tensor:
        ctx.save_for_backward(features, weight, neighbors)
        output = features.new_empty(len(features), len(weight))
        for rows, gathered in _neighborhoods(features, neighbors):
            torch.mm(gathered, weight.T, out=output[rows])
        return output

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        features, weight, neighbors = ctx.saved_tensors
        flipped, feature_gradient = _flip(weight), features.new_empty(features.shape)
        flipped_gradient = torch.zeros_like(
            flipped, dtype=torch.promote_types(weight.dtype, torch.float)
        )
        for rows, gathered in _neighborhoods(gradient, neighbors):
            torch.mm(gathered, flipped.T, out=feature_gradient[rows])
            flipped_gradient += features[rows].T @ gathered
        return feature_gradient, _flip(flipped_gradient).to(weight.dtype), None


def _flip(weight: Tensor) -> Tensor:
    """Mirror a kernel in space, and exchange its input and output channels."""
    return weight.unflatten(1, (27, -1)).flip(1).transpose(0, 2).flatten(1)


class _GatherRows(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, features: Tensor, rows: Tensor) -> Tensor:
        ctx.save_for_backward(rows)
        ctx.shape = features.shape
        return features.index_select(0, rows)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        (rows,) = ctx.saved_tensors
        wide = gradient.to(torch.promote_types(gradient.dtype, torch.float))
        return wide.new_zeros(ctx.shape).index_add_(0, rows, wide).to(gradient), None
