"""The voxel detector with what the reasoner needs: class names and colours."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ....registry import MODELS
from ....structures import Candidates, GivenObjects, SceneBatch, VoxelFeatures
from ....structures.features import IMPOSSIBLE_LOGIT
from ...layers import ColorEmbedding
from .detector import Found, VoxelDetector


@MODELS.register_module()
class VoxelProposer(VoxelDetector):
    """Describes each candidate by its likely labels, its colour and its shape.

    Labels go through the sentences' text encoder, so a given box may have any label. A given box
    without one is classified from its points.

    Args:
        class_noise: The standard deviation of noise on the class logits in training. The detector
            is more accurate on its training rooms than it will be on new ones.
        class_temperature: Divides the class logits.
        color_dropout, shape_dropout: The probability of dropping those features from a scene.
        options: For `VoxelDetector`.
    """

    def __init__(
        self,
        embed_dims: int,
        num_classes: int,
        backbone_channels: Sequence[int],
        embed_labels: Callable[[list[str]], Tensor],
        class_noise: float = 0.0,
        class_temperature: float = 1.0,
        color_dropout: float = 0.3,
        shape_dropout: float = 0.3,
        **options: Any,
    ) -> None:
        super().__init__(embed_dims, num_classes, backbone_channels, **options)
        self.embed_labels = embed_labels
        self.class_noise, self.class_temperature = class_noise, class_temperature
        self.color_dropout, self.shape_dropout = color_dropout, shape_dropout
        self.color = ColorEmbedding(embed_dims)
        self.shape = nn.Linear(embed_dims, embed_dims, bias=False)
        nn.init.zeros_(self.shape.weight)

    def describe(self, found: Found, voxels: VoxelFeatures, scenes: SceneBatch) -> Candidates:
        candidates = super().describe(found, voxels, scenes)
        logits = candidates.require_class_logits().detach() / self.class_temperature
        if self.training:
            logits = logits + self.class_noise * torch.randn_like(logits)
        names, labels = list(scenes.class_names), None
        colors = found.take(found.refined.mean_over_object(voxels.fine_colors))
        colors = colors.where(scenes.has_points[:, None, None], torch.nan)
        if scenes.given is not None:
            names, labels, given_colors = _read_given(scenes.given, names, found.mask.shape[1])
            logits = F.pad(logits, (0, len(names) - logits.shape[2]), value=IMPOSSIBLE_LOGIT)
            given_logits = IMPOSSIBLE_LOGIT * (
                labels[..., None] != torch.arange(len(names), device=labels.device)
            )
            logits = given_logits.where(labels[..., None] >= 0, logits)
            colors = given_colors.where(given_colors.isfinite(), colors)

        label_features = self.embed_labels(names)
        features = logits.softmax(2).to(label_features) @ label_features
        features = features + self.color(
            colors.where(self._keep_mask(self.color_dropout, colors), torch.nan)
        )
        has_shape = scenes.has_points[:, None, None] & self._keep_mask(self.shape_dropout, colors)
        given = candidates.given
        if given is not None and labels is not None and (labels >= 0)[found.mask].all():
            given = replace(given, labels=labels)
        return replace(
            candidates,
            features=features + self.shape(candidates.features) * has_shape,
            class_logits=logits,
            class_features=label_features.expand(len(logits), -1, -1),
            given=given,
        )

    def _keep_mask(self, dropout: float, like: Tensor) -> Tensor:
        """Return (B, 1, 1) flags for the scenes that keep a feature."""
        if not self.training:
            return like.new_ones(len(like), 1, 1, dtype=torch.bool)
        return torch.rand(len(like), 1, 1, device=like.device) >= dropout


def _read_given(
    given: GivenObjects, classes: list[str], width: int
) -> tuple[list[str], Tensor, Tensor]:
    """Add the given labels to the class names.

    Returns the extended names, each box's (B, M) index among them or -1, and its (B, M, 3) colour
    or NaN.
    """
    assert given.labels is not None and given.colors is not None
    names = list(dict.fromkeys([*classes, *filter(None, given.labels)]))
    numbers = {name: number for number, name in enumerate(["", *names])}
    labels = torch.tensor([[numbers[label]] for label in given.labels], device=given.mask.device)
    padding = width - given.mask.shape[1]
    colors = given.pad(given.colors).where(given.mask[..., None], torch.nan)
    colors = F.pad(colors, (0, 0, 0, padding), value=torch.nan)
    return names, F.pad(given.pad(labels)[..., 0], (0, padding)) - 1, colors
