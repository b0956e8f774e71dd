"""Proposal recall: the fraction of a scene's objects that some candidate box covers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from mmengine.logging import print_log

from ..errors import InputError
from ..markdown import markdown_table
from ..registry import METRICS
from ..structures import Detections, SceneResult, box_iou
from .base import SceneMetric


@METRICS.register_module()
class RecallMetric(SceneMetric[np.ndarray]):
    """Counts the objects that some candidate overlaps, which bounds the grounding accuracy.

    Walls, floors, ceilings and objects without points do not count. It returns fractions under
    keys such as `detection/recall@0.25`. `labelled@0.25` also needs the right label or class.

    Args:
        min_size: Leave out objects whose longest side is shorter, in metres.
    """

    default_prefix = "detection"

    def __init__(
        self,
        thresholds: Sequence[float] = (0.25, 0.5),
        min_size: float = 0.0,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.thresholds, self.min_size = thresholds, min_size

    def score_scene(self, result: SceneResult) -> np.ndarray:
        """Return each object's best IoU with any candidate, and with one of the right class."""
        output, objects = result.output, result.sample.scene.objects
        boxes, classes = (
            (output.boxes, output.class_scores.argmax(1))
            if isinstance(output, Detections)
            else output.candidates(0)
        )
        if objects is None or classes is None:
            raise InputError("RecallMetric needs labelled scenes, and a model that detects")
        counted = np.array([name is not None for name in objects.classes]) & result.has_points
        counted &= objects.boxes[:, 3:].max(1) >= self.min_size
        ious = box_iou(torch.from_numpy(objects.boxes)[:, None], boxes).numpy()
        names = np.array([*result.class_names, ""], object)[classes]
        right = (np.array([objects.labels, objects.classes], object)[..., None] == names).any(0)
        return np.c_[ious.max(1), (ious * right).max(1)][counted]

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
