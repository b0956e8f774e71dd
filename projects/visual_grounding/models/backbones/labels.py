"""Encodes what a labelled object is, and leaves where it is to the neck."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...registry import MODELS
from ...structures import KeyPoints, SceneBatch
from .layout import known_colors


@MODELS.register_module()
class LabelEncoder(nn.Module):
    """The label's words as the text encoder reads them, plus the colour if it is known.

    Args:
        color_dropout: The share of training scenes that lose their colours.
    """

    def __init__(
        self,
        embed_dims: int,
        embed_labels: Callable[[list[str]], Tensor],
        color_dropout: float = 0.1,
    ) -> None:
        super().__init__()
        self.embed_labels, self.color_dropout = embed_labels, color_dropout
        self.color = nn.Sequential(nn.Linear(5, 64), nn.ReLU(), nn.Linear(64, embed_dims))

    def forward(self, scenes: SceneBatch) -> KeyPoints:
        given = scenes.given
        if given is None or given.labels is None or given.colors is None:
            raise InputError("LabelEncoder needs LayoutPreprocessor")
        known = known_colors(given, self.color_dropout * self.training)
        # Scanned colours are dull, and what names them is their tint.
        light = given.colors.mean(1, True)
        tint = (6 * (given.colors - light) / (light + 0.1)).clamp(-3, 3)
        colors = torch.cat([5 * light - 2, tint, torch.ones_like(light)], 1).where(known, 0)
        return KeyPoints.of_objects(given, self.embed_labels(given.labels) + self.color(colors))
