"""Turns samples into the model's tensors."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from mmengine.model import BaseDataPreprocessor
from torch import Tensor

from ..errors import InputError
from ..registry import MODELS
from ..structures import Points, Queries, Sample, Scene, SceneBatch
from ..structures.normals import estimate_normals

_FEATURE_WIDTHS = {"color": 3, "normal": 3, "height": 1}


@MODELS.register_module()
class GroundingPreprocessor(BaseDataPreprocessor):
    """Draws each scene's points and builds their features.

    This is part of the model, so that training, testing and inference cannot disagree on it.

    Args:
        num_points: Drawn at random, with replacement only from a smaller scan.
        features: Any of "color", "normal" and "height", which follow xyz in that order.
        mean_color: Subtracted from RGB. A scan without colours counts as this colour.
    """

    def __init__(
        self,
        classes: Sequence[str],
        num_points: int = 50_000,
        features: Sequence[str] = ("color", "normal", "height"),
        mean_color: Sequence[float] = (109.8, 97.2, 83.8),
    ) -> None:
        super().__init__()
        if not set(features) <= set(_FEATURE_WIDTHS):
            raise InputError(
                f"features must be a list of color, normal or height, not {features!r}"
            )
        self.class_indices = {name: index for index, name in enumerate([None, *classes], -1)}
        self.num_points = num_points
        self.features = [name for name in _FEATURE_WIDTHS if name in features]
        self.num_features = sum(_FEATURE_WIDTHS[name] for name in self.features)
        self.mean_color = np.array(mean_color, np.float32)

    def forward(self, data: Sequence[Sample], training: bool = False) -> dict[str, Any]:
        """Outside training, nothing about the true objects reaches the model."""
        scenes = [s.scene if training else replace(s.scene, objects=None) for s in data]
        clouds = [self._draw(sample) for sample in data]
        boxes, classes = self._objects(scenes)
        features = self._tensor([self._features(cloud) for cloud in clouds], np.float32)
        batch = SceneBatch(
            xyz=self._tensor([cloud.xyz for cloud in clouds], np.float32),
            features=features,
            appearance=features[..., : self.num_features - ("height" in self.features)],
            point_objects=self._tensor(list(map(_point_objects, clouds, scenes)), np.int64),
            boxes=boxes,
            classes=classes,
        )
        return {"scenes": batch, "queries": self._queries(data, scenes, boxes.shape[1])}

    def _draw(self, sample: Sample) -> Points:
        cloud = sample.scene.points
        if cloud is None:
            raise InputError(f"scene {sample.scene.id} has no points, which this model needs")
        rows = sample.rng.choice(len(cloud), self.num_points, replace=len(cloud) < self.num_points)
        points = cloud.with_heights().take(rows)
        if points.normals is None and "normal" in self.features:
            return replace(points, normals=estimate_normals(cloud, points.xyz))
        return points

    def _features(self, points: Points) -> np.ndarray:
        colors = np.zeros_like(points.xyz)
        if points.colors is not None:
            colors = (points.colors - self.mean_color) / 256
        columns: dict[str, Any] = dict(color=colors, normal=points.normals, height=points.heights)
        return np.column_stack([points.xyz[:, :0], *(columns[name] for name in self.features)])

    def _objects(self, scenes: list[Scene]) -> tuple[Tensor, Tensor]:
        slots = max(1, *(len(scene.objects or ()) for scene in scenes))
        boxes, classes = np.zeros((len(scenes), slots, 6)), np.full((len(scenes), slots), -1)
        for row, scene in enumerate(scenes):
            if not (objects := scene.objects):
                continue
            if unknown := set(objects.classes) - set(self.class_indices):
                raise InputError(
                    f"scene {scene.id} has classes that model.classes lacks: {unknown}"
                )
            boxes[row, : len(objects)] = objects.boxes
            classes[row, : len(objects)] = [self.class_indices[name] for name in objects.classes]
        return self._tensor(boxes, np.float32), self._tensor(classes, np.int64)

    def _queries(self, samples: Sequence[Sample], scenes: list[Scene], slots: int) -> Queries:
        flat = [(row, item) for row, sample in enumerate(samples) for item in sample.descriptions]
        targets = np.zeros((len(flat), slots), bool)
        for target, (row, description) in zip(targets, flat, strict=True):
            if objects := scenes[row].objects:
                target[: len(objects)] = (objects.ids[:, None] == description.target_ids).any(1)
        rows = self._tensor([row for row, _ in flat], np.int64)
        return Queries([item.text for _, item in flat], rows, self._tensor(targets, bool))

    def _tensor(self, values: Any, dtype: type) -> Tensor:
        return torch.from_numpy(np.asarray(values, dtype)).to(self.device)


def _point_objects(points: Points, scene: Scene) -> np.ndarray:
    if scene.objects is None or points.object_ids is None:
        return np.full(len(points), -1)
    return scene.objects.rows(points.object_ids)
