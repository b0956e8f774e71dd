"""Encodes objects that are known only by label and box."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...registry import MODELS
from ...structures import GivenObjects, KeyPoints, SceneBatch
from ..interfaces import BaseBackbone
from ..layers import TokenEmbedding


@MODELS.register_module()
class LayoutEncoder(BaseBackbone[KeyPoints]):
    """A token per object. Labels go through the sentences' text encoder, so any label will do.

    Args:
        color_dropout: The probability of dropping a training scene's colours, so that the model
            also works without them.
    """

    def __init__(
        self,
        embed_dims: int,
        embed_labels: Callable[[list[str]], Tensor],
        color_dropout: float = 0.25,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.embed_labels, self.color_dropout = embed_labels, color_dropout
        self.token = TokenEmbedding(embed_dims, 9, embed_dims, dropout)
        # Zero-initialised, so that a model that never saw colours or scores ignores them.
        self.attributes = nn.Linear(5, embed_dims, bias=False)
        nn.init.zeros_(self.attributes.weight)

    def forward(self, scenes: SceneBatch) -> KeyPoints:
        given = scenes.given
        if given is None or given.labels is None:
            raise InputError("LayoutEncoder needs LayoutPreprocessor")
        tokens = self.token(self.embed_labels(given.labels), _geometry(given))
        return KeyPoints.of_objects(given, tokens + self.attributes(self._attributes(given)))

    def _attributes(self, given: GivenObjects) -> Tensor:
        """Return (N, 5): the colour, whether it is known, and the detector's score."""
        if given.colors is None or given.scores is None:
            raise InputError("LayoutEncoder needs LayoutPreprocessor")
        known = known_colors(given, self.color_dropout * self.training)
        colors = (4 * given.colors - 2).where(known, 0)
        return torch.cat([colors, known, given.scores[:, None] - 1], 1)


def known_colors(given: GivenObjects, dropout: float) -> Tensor:
    """Mark the (N, 1) objects with a colour. `dropout` is the chance that a scene loses all."""
    assert given.colors is not None
    known = given.colors[:, :1].isfinite()
    if not dropout:
        return known
    kept = torch.rand(len(given.mask), 1, device=known.device) >= dropout
    return known & given.pack(kept.expand_as(given.mask))[:, None]


def _geometry(given: GivenObjects) -> Tensor:
    """Return (N, 9): centres relative to the middle of the floor, sizes and log sizes."""
    centers, sizes = given.boxes.split(3, -1)
    low = (centers - sizes / 2).where(given.mask[..., None], torch.inf).amin(1, keepdim=True)
    high = (centers + sizes / 2).where(given.mask[..., None], -torch.inf).amax(1, keepdim=True)
    origin = torch.cat([(low + high)[..., :2] / 2, low[..., 2:]], -1)
    return given.pack(torch.cat([centers - origin, sizes, (sizes + 0.05).log()], -1))
