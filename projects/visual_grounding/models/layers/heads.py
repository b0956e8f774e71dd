"""The steps of multi-head attention, for layers that need its weights."""

import torch
from torch import Tensor


def split_heads(values: Tensor, num_heads: int) -> Tensor:
    """(S, L, C) to (S, H, L, C / H)."""
    return values.unflatten(-1, (num_heads, -1)).transpose(1, 2)


def join_heads(values: Tensor) -> Tensor:
    """(S, H, L, D) to (S, L, H D)."""
    return values.transpose(1, 2).flatten(2)


def attention_logits(queries: Tensor, keys: Tensor, visible: Tensor) -> Tensor:
    """Return (S, H, L, N) scaled products. `visible` broadcasts to (S, L, N)."""
    logits = (queries * queries.shape[-1] ** -0.5) @ keys.mT
    # Finite, so that a label of zero times a hidden key's log-probability is zero.
    return logits.add_(~visible[:, None] * (torch.finfo(logits.dtype).min / 2))
