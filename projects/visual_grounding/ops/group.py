"""Gathering points by index."""

import torch
from torch import Tensor


def group(values: Tensor, indices: Tensor) -> Tensor:
    """Gather rows of each scene, differentiably: mmcv's `gather_points` and `grouping_operation`.

    With channels last this is a copy of whole rows, which torch does at memory speed anywhere.

    Args:
        values: (B, N, C).
        indices: (B, ...) in [0, N).

    Returns:
        (B, ..., C).
    """
    if values.ndim != 3 or indices.ndim < 2 or len(values) != len(indices):
        raise ValueError(f"cannot group {tuple(values.shape)} by {tuple(indices.shape)}")
    batch, num_points, channels = values.shape
    first_rows = torch.arange(batch, device=values.device)[:, None] * num_points
    rows = (indices.flatten(1) + first_rows).flatten()
    return values.flatten(0, 1).index_select(0, rows).view(*indices.shape, channels)
