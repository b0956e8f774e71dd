"""Queries and settings for the optimisations that depend on the device."""

from functools import cache

import numpy as np
import torch
from torch import Tensor


def can_branch_on_values(tensor: Tensor) -> bool:
    """Whether control flow may depend on this tensor's values at no cost.

    On a GPU that forces a synchronisation, and under `torch.compile` it breaks the graph.
    """
    return tensor.is_cpu and not torch.compiler.is_compiling()


@cache
def has_fast_bfloat16(device: torch.device) -> bool:
    """Whether the device multiplies bfloat16 matrices in hardware."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()


def keep_freed_memory() -> None:
    """Raise glibc's mmap threshold, so that large temporary tensors reuse memory.

    glibc keeps up to twice the largest block of under 32 MB that it has seen freed. See mallopt(3).
    """
    np.empty(31 * 2**20, np.uint8)
