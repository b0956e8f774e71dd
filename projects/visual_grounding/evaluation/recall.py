"""The share of a room's objects that a model offers a box for."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log

from ..errors import InputError
from ..markdown import markdown_table
from ..registry import METRICS
from ..structures import Prediction, Sample, box_iou


@METRICS.register_module()
class RecallMetric(BaseMetric):
    """Counts the objects that some candidate overlaps, which bounds the grounding accuracy.

    Walls, floors, ceilings and objects without points do not count. It returns fractions under
    keys such as `detection/recall@0.25`. A `labelled` one needs the right label or class too.

    Args:
        min_size: Leave out objects whose longest side is shorter, in metres.
        classes: The model's. The Runner fills them in.
    """

    default_prefix = "detection"

    def __init__(
        self,
        thresholds: Sequence[float] = (0.25, 0.5),
        min_size: float = 0.0,
        classes: Sequence[str] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.thresholds, self.min_size, self.classes = thresholds, min_size, classes

    def process(self, data_batch: Sequence[Sample], data_samples: Sequence[Prediction]) -> None:
        for sample, prediction in zip(data_batch, data_samples, strict=True):
            objects, points = sample.scene.objects, sample.scene.points
            boxes, classes = prediction.candidates(0)
            if objects is None or classes is None or not self.classes:
                raise InputError("RecallMetric needs labelled scenes, and a model that detects")
            counted = np.array([name is not None for name in objects.classes])
            counted &= objects.boxes[:, 3:].max(1) >= self.min_size
            if points is not None and points.object_ids is not None:
                counted &= np.isin(objects.ids, points.object_ids)
            ious = box_iou(torch.from_numpy(objects.boxes)[:, None], boxes.cpu()).numpy()
            names = np.array(self.classes, object)[classes.cpu()]
            truths = np.array([objects.labels, objects.classes], object)
            right = (truths[..., None] == names).any(0)
            self.results.append(np.c_[ious.max(1), (ious * right).max(1)][counted])

    def compute_metrics(self, results: list[np.ndarray]) -> dict[str, float]:
        ious = np.concatenate(results)
        values = {
            f"{name}@{level}": float(np.mean(column >= level))
            for name, column in zip(("recall", "labelled"), ious.T, strict=True)
            for level in self.thresholds
        }
        row = [str(len(ious)), *(f"{100 * value:.1f}" for value in values.values())]
        table = markdown_table([["Objects", *map(str.capitalize, values)], row])
        print_log(f"Detection in {len(results)} scenes, in per cent\n{table}", "current")
        return values
