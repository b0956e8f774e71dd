"""Dropout for a CPU, which saves a seed for the backward pass in place of a mask.

It is hand-written because torch's CPU dropout takes about 13 ns longer for each element, and a
training step of the paper's HAM drops hundreds of millions of elements. Torch also saves a float
for each element.
"""

from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from numba import njit
from torch import Tensor

from .host import can_branch_on_values


def dropout(values: Tensor, probability: float) -> Tensor:
    """`F.dropout` in training mode."""
    if not 0 < probability < 1 or not can_branch_on_values(values) or values.dtype == torch.double:
        return F.dropout(values, probability)
    seeds = torch.randint(2**32, (2,)).numpy().astype(np.uint32)
    return _Dropout.apply(values.float(), probability, seeds).to(values.dtype)


class _Dropout(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, values: Tensor, probability: float, seeds: np.ndarray) -> Tensor:
        ctx.settings = probability, seeds
        result = values.new_empty(values.shape)
        _drop(
            values.detach().contiguous().view(-1).numpy(),
            result.view(-1).numpy(),
            probability,
            seeds,
        )
        return result

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _Dropout.apply(gradient, *ctx.settings), None, None


@njit(cache=True, nogil=True)
def _drop(values: np.ndarray, result: np.ndarray, probability: float, seeds: np.ndarray) -> None:
    """Hash each index with Wellons' `lowbias32`. The casts keep it in 32-bit vector lanes."""
    threshold, scale = np.uint32(probability * 2**32), np.float32(1 / (1 - probability))
    first, second = seeds
    for i in range(len(values)):
        x = np.uint32(np.uint32(i) + first)
        x = np.uint32((x ^ (x >> np.uint32(16))) * np.uint32(0x7FEB352D))
        x = np.uint32((x ^ (x >> np.uint32(15)) ^ second) * np.uint32(0x846CA68B))
        result[i] = values[i] * (scale if x >= threshold else np.float32(0))
