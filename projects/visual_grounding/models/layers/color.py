"""How an object's mean colour becomes a feature."""

import torch
from torch import Tensor, nn


class ColorEmbedding(nn.Sequential):
    def __init__(self, embed_dims: int) -> None:
        super().__init__(nn.Linear(5, 64), nn.ReLU(), nn.Linear(64, embed_dims))

    def forward(self, input: Tensor) -> Tensor:
        """Embed (..., 3) RGB values from 0 to 1. NaN stands for an unknown colour."""
        # Scanned colours are dull, so the tint says more than the values do.
        lightness = input.mean(-1, True)
        tint = (6 * (input - lightness) / (lightness + 0.1)).clamp(-3, 3)
        columns = torch.cat([5 * lightness - 2, tint, torch.ones_like(lightness)], -1)
        return super().forward(columns.where(lightness.isfinite(), 0))
