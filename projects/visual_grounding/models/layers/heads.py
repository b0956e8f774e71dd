"""The layout of multi-head attention."""

from torch import Tensor


def split_heads(values: Tensor, num_heads: int) -> Tensor:
    """(S, L, C) to (S, H, L, C / H)."""
    return values.unflatten(-1, (num_heads, -1)).transpose(1, 2)


def join_heads(values: Tensor) -> Tensor:
    """(S, H, L, D) to (S, L, H D)."""
    return values.transpose(1, 2).flatten(2)
