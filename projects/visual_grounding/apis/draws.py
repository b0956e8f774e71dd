"""Steadies a small detector's boxes, by voting over several draws of the scan's points.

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
from .sentences import as_sample

# About the size of the paper's model, which so gets one draw.
_BUDGET_PARAMETERS, _MAX_DRAWS = 40_000_000, 48
_SCORED_DRAWS, _POINTS = 8, 200_000
_NEAR_IOU, _STEPS, _CONTENDERS = 0.1, 4, 128


class Votes(NamedTuple):
    """The N proposals of all the draws, on the CPU. Those that sentences score come first."""

    boxes: Tensor  # (N, 6)
    objectness: Tensor  # (N,) probabilities
    classes: Tensor  # (N, classes) probabilities

    def elect(self, scores: Tensor) -> tuple[Tensor, int]:
        """Return the box and class of the object on which most of the scores fall."""
        scores, rows = scores.topk(min(_CONTENDERS, len(scores)))
        ious = box_iou(self.boxes[rows, None], self.boxes[rows]).fill_diagonal_(1)
        shares = scores * (ious[(ious.clamp(max=0.5) @ scores).argmax()] - _NEAR_IOU).clamp(min=0)
        shares = shares / shares.sum()
        box, classes = shares @ self.boxes[rows], shares @ self.classes[rows]
        trust = self.objectness * (self.classes @ classes)
        for _ in range(_STEPS):
            shares = trust * (box_iou(self.boxes, box) - _NEAR_IOU).clamp(min=0)
            box = shares @ self.boxes / shares.sum() if shares.any() else box
        return box, int(classes.argmax())


def can_vote(model: Grounder) -> bool:
    return model.proposer.supports_voting and model.early_fusion is None


def default_draws(model: Grounder) -> int:
    if not can_vote(model):
        return 1
    size = sum(p.numel() for name, p in model.named_parameters() if "text_encoder" not in name)
    return int(np.clip(_BUDGET_PARAMETERS // size, 1, _MAX_DRAWS))


def encode_draws(model: Grounder, scene: Scene, draws: int) -> tuple[EncodedScenes, Votes]:
    """Return the first few draws, for sentences to score, and the votes of all."""
    cloud = scene.require_points().with_heights()
    points = cloud.take(np.random.default_rng(0).permutation(len(cloud))[:_POINTS])
    if points.normals is None and "normal" in model.data_preprocessor.features:
        points = replace(points, normals=estimate_normals(cloud, points.xyz))
    samples = [as_sample(replace(scene, points=points), seed=seed) for seed in range(draws)]
    parts: list[tuple[Tensor, ...]] = []
    for start in range(0, draws, _SCORED_DRAWS):
        scenes = model.data_preprocessor(samples[start : start + _SCORED_DRAWS], False)["scenes"]
        found = model.proposer(model.backbone(scenes), scenes)
        if start == 0:
            scored = model.share(found)
        boxes = torch.cat([found.boxes[..., :3], found.boxes[..., 3:].abs()], 2)
        objectness = found.confidence() if found.scores is None else found.scores
        parts.append((boxes, objectness, found.require_class_logits().softmax(2)))
    columns = zip(*parts, strict=True)
    return scored, Votes(*(torch.cat(column).flatten(0, 1).cpu() for column in columns))
