"""SAT's 2D-assisted training."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ..errors import InputError
from ..registry import MODELS
from ..structures import Fused, Queries, SceneBatch
from .interfaces import BaseViewEncoder
from .layers import TokenEmbedding

_GEOMETRY_DIMS = 16


@MODELS.register_module()
class ViewEncoder(BaseViewEncoder):
    """A second token for each object, from an image of it and its true class. Training only.

    Args:
        feature_dims: Of the image detector's features.
        num_negatives: The hardest negatives to use for each object, 3D to 2D and 2D to 3D.
    """

    def __init__(
        self,
        embed_dims: int,
        num_classes: int,
        feature_dims: int = 2048,
        dropout: float = 0.1,
        margin: float = 0.1,
        num_negatives: int = 3,
        loss_weight: float = 10.0,
    ) -> None:
        super().__init__()
        self.feature_dims, self.num_slots = feature_dims, num_classes + 1
        self.margin, self.num_negatives, self.loss_weight = margin, num_negatives, loss_weight
        self.token = TokenEmbedding(
            feature_dims + self.num_slots, _GEOMETRY_DIMS, embed_dims, dropout
        )

    def forward(self, scenes: SceneBatch) -> Tensor:
        """Return (B, M, C) tokens."""
        given = scenes.given
        if given is None or given.views is None:
            raise InputError("2D-assisted training needs objects' points, and the dataset's views")
        features, geometry = given.views[:, :-_GEOMETRY_DIMS], given.views[:, -_GEOMETRY_DIMS:]
        if features.shape[1] != self.feature_dims:
            raise InputError(
                f"the views have {features.shape[1]} features, not {self.feature_dims}"
            )
        classes = F.one_hot(given.pack(scenes.classes) % self.num_slots, self.num_slots)
        return given.pad(self.token(torch.cat([features, classes], 1), geometry))

    def loss(self, fused: Fused, real: Tensor, queries: Queries) -> dict[str, Tensor]:
        """A triplet loss that matches each object's 3D output with its own 2D output."""
        if len(fused.branches) != 2:
            raise InputError("2D-assisted training needs CrossModalTransformer as the neck")
        objects, views = (F.normalize(branch.float(), dim=-1) for branch in fused.branches)
        similarity = objects @ views.mT
        positives = similarity.diagonal(dim1=1, dim2=2)[..., None]
        is_negative = (
            real[:, None] & real[..., None] & ~torch.eye(real.shape[1], device=real.device).bool()
        )
        hinges = (
            self.margin + torch.stack([similarity, similarity.mT]) - positives
        ).relu() * is_negative
        hardest = hinges.topk(min(self.num_negatives, real.shape[1])).values.sum((0, 2, 3))
        return {"pair_loss": self.loss_weight * queries.mean(hardest) / real.sum(1).float().mean()}
