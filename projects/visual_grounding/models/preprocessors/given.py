"""The input of models that choose among given objects."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ...registry import MODELS
from ...structures import Objects, Queries, Sample, Scene, SceneBatch
from ..interfaces import ModelInputs
from ..vocabulary import extended, pack_lines, unpack_lines
from .base import MEAN_COLOR, Preprocessor
from .selection import CandidateSelection

_UNKNOWN = "unknown"


class GivenObjectsPreprocessor(Preprocessor):
    """Pads the scenes' given objects. The classes are the raw labels of the training scenes.

    Args:
        num_labels: The most labels to classify. The rarest beyond that give no class loss.
    """

    label_names: Tensor

    def __init__(self, num_labels: int = 607) -> None:
        super().__init__()
        self.num_classes = num_labels
        self.register_buffer("label_names", torch.zeros(0, dtype=torch.uint8))
        self._set_labels([_UNKNOWN])

    def prepare(self, labels: Iterable[str]) -> None:
        """Called once before training. Labels that a checkpoint has filled in keep their place."""
        known = [name for name in self.label_indices if name != _UNKNOWN]
        self._set_labels(extended(known, labels, self.num_classes, "num_labels"))

    def forward(self, data: Sequence[Sample], training: bool = False) -> ModelInputs:
        selection, scenes = CandidateSelection.of(data), self._hide_truth_at_test(data, training)
        boxes, classes = self._objects(scenes)
        queries = self._queries(data, scenes, boxes.shape[1])
        given = self._given(
            selection, **self._object_fields(data, selection.objects, selection.unpadded_masks())
        )
        empty = boxes.new_zeros(len(data), 0, 3)
        batch = SceneBatch(empty, empty, empty, classes[:, :0], boxes, classes, given)
        return {"scenes": batch, "queries": queries}

    def _queries(self, samples: Sequence[Sample], scenes: list[Scene], slots: int) -> Queries:
        queries = self._with_contexts(super()._queries(samples, scenes, slots), samples)
        return replace(queries, by_scene=False)

    def _object_fields(
        self, samples: Sequence[Sample], given: list[Objects], masks: list[np.ndarray]
    ) -> dict[str, Any]:
        """Return the fields of `GivenObjects` that this model reads."""
        raise NotImplementedError

    def _pack_rows(self, arrays: Sequence[Any], masks: list[np.ndarray]) -> Tensor:
        """Concatenate the masked rows of each scene's array into (N, ...)."""
        kept = [array[rows] for array, rows in zip(arrays, masks, strict=True)]
        return self._tensor(np.concatenate(kept), np.float32)

    def _class_indices(self, scene: Scene) -> list[int]:
        return [self.label_indices.get(label, -1) for label in scene.require_objects().labels]

    def _set_labels(self, names: list[str]) -> None:
        names = names[: self.num_classes]
        self.label_indices = {name: index for index, name in enumerate(names)}
        self.classes = tuple(names)
        self.label_names = pack_lines(names).to(self.label_names.device)

    def _load_from_state_dict(
        self, state_dict: dict[str, Tensor], prefix: str, *args: Any, **kwargs: Any
    ) -> None:
        if (stored := state_dict.get(prefix + "label_names")) is not None:
            self._set_labels(unpack_lines(stored))
        super()._load_from_state_dict(state_dict, prefix, *args, **kwargs)


@MODELS.register_module()
class LayoutPreprocessor(GivenObjectsPreprocessor):
    """Passes on each object's label, and its colour and score if it has them."""

    needs: tuple[str, ...] = ("objects",)
    reads_labels = True

    def _object_fields(
        self, samples: Sequence[Sample], given: list[Objects], masks: list[np.ndarray]
    ) -> dict[str, Any]:
        colors = [np.full((len(o), 3), np.nan) if o.colors is None else o.colors for o in given]
        scores = [np.ones(len(o)) if o.scores is None else o.scores for o in given]
        return dict(
            colors=self._pack_rows(colors, masks) / 255, scores=self._pack_rows(scores, masks)
        )


@MODELS.register_module()
class ObjectPointsPreprocessor(GivenObjectsPreprocessor):
    """Samples each object's points: those with its id, or else those in its box. Hides labels.

    Args:
        num_points: Per object, with replacement only if it has fewer.
        mean_color: Subtracted from RGB. A scan without colours counts as this colour.
    """

    needs = ("points", "objects")
    features = ("color",)
    num_features = 3

    def __init__(
        self,
        num_labels: int = 607,
        num_points: int = 1024,
        mean_color: Sequence[float] = MEAN_COLOR,
    ) -> None:
        super().__init__(num_labels)
        self.num_points, self.mean_color = num_points, np.array(mean_color, np.float32)

    def _object_fields(
        self, samples: Sequence[Sample], given: list[Objects], masks: list[np.ndarray]
    ) -> dict[str, Any]:
        clouds = [
            self._sample_points(sample, objects, row)
            for sample, objects, rows in zip(samples, given, masks, strict=True)
            for row in rows.nonzero()[0].tolist()
        ]
        views = [objects.views for objects in given]
        return dict(
            points=self._tensor(clouds, np.float32),
            views=self._pack_rows(views, masks)
            if all(item is not None for item in views)
            else None,
        )

    def _sample_points(self, sample: Sample, objects: Objects, row: int) -> np.ndarray:
        """Return (num_points, 6) xyz and normalised RGB for one object."""
        scene, cloud = sample.scene, np.zeros((self.num_points, 6), np.float32)
        points = scene.require_points()
        if points.object_ids is None or scene.detections is not None:
            object_rows = points.within(objects.boxes[row])
        else:
            object_rows = (points.object_ids == objects.ids[row]).nonzero()[0]
        if not len(object_rows):
            # Subsampling a scan can leave a small object without points. It is still a candidate.
            cloud[:, :3] = objects.boxes[row, :3]
            return cloud
        sampled = sample.rng.choice(
            object_rows, self.num_points, replace=len(object_rows) < self.num_points
        )
        cloud[:, :3] = points.xyz[sampled]
        if points.colors is not None:
            cloud[:, 3:] = (points.colors[sampled] - self.mean_color) / 256
        return cloud
