"""Compares the four samplers by the key points that they choose (HAM, Table 5 and Figure 9)."""

from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor

from ..apis.sentences import as_sample
from ..errors import InputError
from ..models import Grounder, PointNet2
from ..models.proposers.detection_loss import owning_objects
from ..ops import SAMPLERS
from ..structures import Scene, SceneBatch


class Quality(NamedTuple):
    """Fractions, for one scene. Foreground is every object that has a class to detect."""

    overlap: float  # sampled points that repeat an earlier one
    foreground: float  # sampled points that are distinct and on the foreground
    recall: float  # foreground objects with at least one sampled point


@torch.inference_mode()
def compare_samplers(model: Grounder, scenes: Iterable[Scene]) -> dict[str, list[Quality]]:
    if not isinstance(model.backbone, PointNet2):
        raise InputError("comparing samplers needs a model with the PointNet2 backbone")
    results: dict[str, list[Quality]] = {name: [] for name in SAMPLERS}
    for scene in scenes:
        batch = model.data_preprocessor([as_sample(scene)], True)["scenes"]
        for name, indices in model.backbone.key_points_by_sampler(batch).items():
            results[name].append(quality(indices, batch))
    return results


def quality(indices: Tensor, scenes: SceneBatch) -> Quality:
    """Score a sampler's (1, N) indices into the input points."""
    distinct = indices.unique()[None]
    owners = owning_objects(distinct, scenes)
    owners, count = owners[owners >= 0], indices.numel()
    recall = len(owners.unique()) / max(int((scenes.classes >= 0).sum()), 1)
    return Quality(1 - distinct.numel() / count, len(owners) / count, recall)
