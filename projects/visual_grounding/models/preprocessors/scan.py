"""The input of a model that detects objects in a whole scan."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...errors import InputError
from ...ops.normals import estimate_normals
from ...registry import MODELS
from ...structures import GivenObjects, Points, Queries, Sample, Scene, SceneBatch
from ...structures.points import NUM_MULTIVIEW
from ..interfaces import ModelInputs
from .base import MEAN_COLOR, Preprocessor
from .selection import CandidateSelection

_FEATURE_WIDTHS = {"color": 3, "normal": 3, "multiview": NUM_MULTIVIEW, "height": 1}


@MODELS.register_module()
class GroundingPreprocessor(Preprocessor):
    """Subsamples each scene's points and builds their features.

    Args:
        num_points: Sampled at random, with replacement only from a smaller scan.
        features: Any of "color", "normal", "multiview" and "height". They come in that order.
        mean_color: Subtracted from RGB. A scan without colours counts as this colour.
    """

    def __init__(
        self,
        classes: Sequence[str],
        num_points: int = 50_000,
        features: Sequence[str] = ("color", "normal", "height"),
        mean_color: Sequence[float] = MEAN_COLOR,
    ) -> None:
        super().__init__()
        if not set(features) <= set(_FEATURE_WIDTHS):
            raise InputError(
                f"features must be a list of {', '.join(_FEATURE_WIDTHS)}, not {features!r}"
            )
        self.class_indices = {name: index for index, name in enumerate([None, *classes], -1)}
        self.num_points = self.points_drawn = num_points
        self.features = [name for name in _FEATURE_WIDTHS if name in features]
        self.num_features = sum(_FEATURE_WIDTHS[name] for name in self.features)
        self.mean_color = np.array(mean_color, np.float32)

    def forward(self, data: Sequence[Sample], training: bool = False) -> ModelInputs:
        scenes = self._hide_truth_at_test(data, training)
        clouds = [self._subsample(sample) for sample in data]
        boxes, classes = self._objects(scenes)
        features = self._tensor([self._features(cloud) for cloud in clouds], np.float32)
        batch = SceneBatch(
            xyz=self._tensor([cloud.xyz for cloud in clouds], np.float32),
            features=features,
            appearance=features[..., : 3 * len({"color", "normal"}.intersection(self.features))],
            point_objects=self._tensor(
                list(map(point_objects, clouds, scenes, strict=True)), np.int64
            ),
            boxes=boxes,
            classes=classes,
            given=self._select(data, clouds),
        )
        return {"scenes": batch, "queries": self._queries(data, scenes, boxes.shape[1])}

    def _select(self, samples: Sequence[Sample], clouds: list[Points]) -> GivenObjects | None:
        """Return the given objects, which only a subclass has."""
        return None

    def _subsample(self, sample: Sample) -> Points:
        cloud = sample.scene.require_points()
        if cloud.multiview is None and "multiview" in self.features:
            raise InputError("this model needs multi-view features, from a data set's `multiview`")
        rows = sample.rng.choice(len(cloud), self.num_points, replace=len(cloud) < self.num_points)
        points = cloud.with_heights().take(rows)
        if points.normals is None and "normal" in self.features:
            return replace(points, normals=estimate_normals(cloud, points.xyz))
        return points

    def _features(self, points: Points) -> np.ndarray:
        colors = np.zeros_like(points.xyz)
        if points.colors is not None:
            colors = (points.colors - self.mean_color) / 256
        columns: dict[str, Any] = dict(
            color=colors, normal=points.normals, multiview=points.multiview, height=points.heights
        )
        return np.column_stack([points.xyz[:, :0], *(columns[name] for name in self.features)])

    def _class_indices(self, scene: Scene) -> list[int]:
        classes = scene.require_objects().classes
        if unknown := set(classes) - set(self.class_indices):
            raise InputError(f"scene {scene.id} has classes that model.classes lacks: {unknown}")
        return [self.class_indices[name] for name in classes]


@MODELS.register_module()
class IdentificationPreprocessor(GroundingPreprocessor):
    """Adds the given objects to the scan: their boxes, and which points are theirs.

    Args:
        labels: Pass on their labels too, as BUTD-DETR's box stream needs.
    """

    needs = ("points", "objects")

    def __init__(self, classes: Sequence[str], labels: bool = False, **options: Any) -> None:
        super().__init__(classes, **options)
        self.reads_labels = labels

    def _select(self, samples: Sequence[Sample], clouds: list[Points]) -> GivenObjects:
        selection = CandidateSelection.of(samples)
        owners = [
            point_objects(cloud, sample.scene)
            if selection.are_true
            else cloud.owners(objects.boxes)
            for cloud, sample, objects in zip(clouds, samples, selection.objects, strict=True)
        ]
        return self._given(selection, point_objects=self._tensor(owners, np.int64))

    def _queries(self, samples: Sequence[Sample], scenes: list[Scene], slots: int) -> Queries:
        return self._with_contexts(super()._queries(samples, scenes, slots), samples)


def point_objects(points: Points, scene: Scene) -> np.ndarray:
    """Return each point's row among the scene's true objects, or -1."""
    if scene.objects is None:
        return np.full(len(points), -1)
    if points.object_ids is None:
        return points.owners(scene.objects.boxes)
    return scene.objects.rows(points.object_ids)
