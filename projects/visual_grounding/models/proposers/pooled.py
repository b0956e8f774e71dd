"""Proposal aggregation (HAM, section 3.6)."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ...errors import InputError
from ...ops import group
from ...registry import MODELS
from ...structures import Candidates, SceneBatch
from .group_free import Detection, GroupFreeProposer

_REDUCTIONS = {"max": "amax", "mean": "mean"}


@MODELS.register_module()
class PooledProposer(GroupFreeProposer):
    """Detects as usual, then pools for each given object the proposals that start on its points.

    An object with no proposal pools its key points, and one with none of those takes the nearest.

    Args:
        pooling: "max" or "mean".
        options: For `GroupFreeProposer`.
    """

    supports_voting = False  # its boxes are given

    def __init__(
        self, embed_dims: int, classes: Sequence[str], pooling: str = "max", **options: Any
    ) -> None:
        if pooling not in _REDUCTIONS:
            raise InputError(f"pooling must be 'max' or 'mean', not {pooling!r}")
        super().__init__(embed_dims, len(classes), classes=classes, **options)
        self.pooling = pooling

    def propose(self, detection: Detection, scenes: SceneBatch) -> Candidates:
        given, proposals = scenes.given, detection.candidates
        if given is None or given.point_objects is None:
            raise InputError("PooledProposer needs IdentificationPreprocessor")
        class_logits = proposals.require_class_logits()
        points, centers = proposals.context, given.boxes[..., :3]
        point_owners = given.point_objects.gather(1, points.indices)
        owners, reduction = point_owners.gather(1, detection.picks), _REDUCTIONS[self.pooling]

        features = group(points.features, _nearest(centers, points.xyz))
        features = _pool(points.features, point_owners, reduction, features)
        features = _pool(proposals.features, owners, reduction, features)
        logits = group(class_logits, _nearest(centers, proposals.boxes[..., :3]))
        logits = _pool(class_logits, owners, "mean", logits)
        return Candidates.of_given(given, features, logits, points)


def _nearest(centers: Tensor, xyz: Tensor) -> Tensor:
    return (centers[:, :, None] - xyz[:, None]).square().sum(3).argmin(2)


def _pool(values: Tensor, owners: Tensor, reduction: str, otherwise: Tensor) -> Tensor:
    """Pool (B, N, C) values by object. An object with no values keeps its row of `otherwise`."""
    # Row 0 collects what has no owner.
    rows = torch.cat([otherwise[:, :1], otherwise], 1).to(values)
    index = (owners + 1)[..., None].expand_as(values)
    return rows.scatter_reduce(1, index, values, reduction, include_self=False)[:, 1:]
