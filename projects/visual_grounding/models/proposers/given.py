"""The proposer of models that do not detect."""

from collections.abc import Sequence

import torch.nn.functional as F
from torch import Tensor

from ...errors import InputError
from ...registry import MODELS
from ...structures import Candidates, KeyPoints, SceneBatch
from ..interfaces import BaseProposer
from ..layers import PointMLP


@MODELS.register_module()
class GivenProposer(BaseProposer[KeyPoints]):
    """The given objects as they are, with SAT's object classifier.

    Args:
        hidden_dims: Of the classifier. None for no classifier, as when the labels are given.
    """

    def __init__(
        self,
        embed_dims: int,
        num_classes: int,
        hidden_dims: Sequence[int] | None = None,
        dropout: float = 0.15,
        loss_weight: float = 0.5,
    ) -> None:
        super().__init__()
        self.loss_weight = loss_weight
        self.classifier = None
        if hidden_dims is not None:
            self.classifier = PointMLP([embed_dims, *hidden_dims], num_classes, dropout=dropout)

    def forward(self, points: KeyPoints, scenes: SceneBatch) -> Candidates:
        if (given := scenes.given) is None:
            raise InputError("GivenProposer needs LayoutPreprocessor or ObjectPointsPreprocessor")
        logits = None
        if self.classifier is not None:
            logits = given.pad(self.classifier(given.pack(points.features)).float())
        return Candidates.of_given(given, points.features, logits, points)

    def loss(self, points: KeyPoints, scenes: SceneBatch) -> tuple[Candidates, dict[str, Tensor]]:
        candidates = self(points, scenes)
        if candidates.class_logits is None:
            return candidates, {}
        if not candidates.are_true:
            raise InputError("the object classifier trains on true objects, and not on detections")
        labels = scenes.classes.where(candidates.is_object, -1).flatten()
        logits = candidates.class_logits.flatten(0, 1)
        total = F.cross_entropy(logits, labels, ignore_index=-1, reduction="sum")
        mean = total / (labels >= 0).sum().clamp(min=1)
        return candidates, {"object_loss": self.loss_weight * mean}
