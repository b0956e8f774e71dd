"""Stabilises a small detector's boxes by voting over several draws (random point subsamples).

Furthest point sampling is chaotic. Moving the points by half a millimetre, as saving to LAS does,
gives other key points, and from a small model a visibly different box.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..models import Grounder
from ..ops.normals import estimate_normals
from ..structures import EncodedScenes, Scene, box_iou
from ..structures.boxes import with_positive_sizes
from .sentences import as_sample

# The default number of draws is this budget over the model's size, so the paper's model gets one.
_BUDGET_PARAMETERS, _MAX_DRAWS = 40_000_000, 48
_SCORED_DRAWS, _MAX_POINTS = 8, 200_000
_MIN_VOTING_IOU, _REFINE_STEPS, _TOP_PROPOSALS = 0.1, 4, 128


class Votes(NamedTuple):
    """The N proposals of all draws, on the CPU, starting with those scored against sentences."""

    boxes: Tensor  # (N, 6)
    objectness: Tensor  # (N,) probabilities
    classes: Tensor  # (N, classes) probabilities

    def elect(self, scores: Tensor) -> tuple[Tensor, int]:
        """Return the box and class of the object that collects the most score.

        The box starts as a weighted mean of the top proposals on that object. It is then refined by
        averaging the proposals of all draws, weighted by overlap, objectness and class agreement.
        """
        scores, rows = scores.topk(min(_TOP_PROPOSALS, len(scores)))
        ious = box_iou(self.boxes[rows, None], self.boxes[rows]).fill_diagonal_(1)
        weights = scores * (ious[(ious.clamp(max=0.5) @ scores).argmax()] - _MIN_VOTING_IOU).clamp(
            min=0
        )
        weights = weights / weights.sum()
        box, classes = weights @ self.boxes[rows], weights @ self.classes[rows]
        reliability = self.objectness * (self.classes @ classes)
        for _ in range(_REFINE_STEPS):
            weights = reliability * (box_iou(self.boxes, box) - _MIN_VOTING_IOU).clamp(min=0)
            box = weights @ self.boxes / weights.sum() if weights.any() else box
        return box, int(classes.argmax())


def can_vote(model: Grounder) -> bool:
    """Whether the model's proposals can be merged across draws."""
    return model.proposer.supports_voting and model.early_fusion is None


def default_draws(model: Grounder) -> int:
    if not can_vote(model):
        return 1
    size = sum(p.numel() for name, p in model.named_parameters() if "text_encoder" not in name)
    return int(np.clip(_BUDGET_PARAMETERS // size, 1, _MAX_DRAWS))


def encode_draws(model: Grounder, scene: Scene, draws: int) -> tuple[EncodedScenes, Votes]:
    """Return the encoding of the first few draws, to score sentences on, and all proposals."""
    cloud = scene.require_points().with_heights()
    points = cloud.take(np.random.default_rng(0).permutation(len(cloud))[:_MAX_POINTS])
    if points.normals is None and "normal" in model.data_preprocessor.features:
        points = replace(points, normals=estimate_normals(cloud, points.xyz))
    samples = [as_sample(replace(scene, points=points), seed=seed) for seed in range(draws)]
    parts: list[tuple[Tensor, ...]] = []
    for start in range(0, draws, _SCORED_DRAWS):
        scenes = model.data_preprocessor(samples[start : start + _SCORED_DRAWS], False)["scenes"]
        candidates = model.proposer(model.backbone(scenes), scenes)
        if start == 0:
            scored = model.share(candidates)
        boxes, objectness = with_positive_sizes(candidates.boxes), candidates.objectness()
        parts.append((boxes, objectness, candidates.require_class_logits().softmax(2)))
    columns = zip(*parts, strict=True)
    return scored, Votes(*(torch.cat(column).flatten(0, 1).cpu() for column in columns))
