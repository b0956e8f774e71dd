"""Encodes what a labelled object is, and leaves where it is to the neck."""

from collections.abc import Callable

import torch
from torch import Tensor

from ...errors import InputError
from ...registry import MODELS
from ...structures import KeyPoints, SceneBatch
from ..backbones.layout import known_colors
from ..interfaces import BaseBackbone
from ..layers import ColorEmbedding


@MODELS.register_module()
class LabelEncoder(BaseBackbone[KeyPoints]):
    """The label's words as the text encoder reads them, plus the colour if it is known.

    Args:
        color_dropout: The probability of dropping a training scene's colours.
    """

    def __init__(
        self,
        embed_dims: int,
        embed_labels: Callable[[list[str]], Tensor],
        color_dropout: float = 0.1,
    ) -> None:
        super().__init__()
        self.embed_labels, self.color_dropout = embed_labels, color_dropout
        self.color = ColorEmbedding(embed_dims)

    def forward(self, scenes: SceneBatch) -> KeyPoints:
        given = scenes.given
        if given is None or given.labels is None or given.colors is None:
            raise InputError("LabelEncoder needs LayoutPreprocessor")
        known = known_colors(given, self.color_dropout * self.training)
        colors = given.colors.where(known, torch.nan)
        return KeyPoints.of_objects(given, self.embed_labels(given.labels) + self.color(colors))
