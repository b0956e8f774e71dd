"""The detector's mean average precision, as MMDetection3D computes it for Group-Free."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import torch
from mmengine.logging import print_log

from ..errors import InputError
from ..markdown import markdown_table
from ..registry import METRICS
from ..structures import Detections, SceneResult, box_iou
from .base import SceneMetric

_MIN_POINTS = 6


@dataclass(frozen=True, eq=False)
class Matches:
    """One class in one scene. Each of its N boxes is matched to the true box it overlaps most."""

    scores: np.ndarray  # (N,)
    hits: np.ndarray  # (thresholds, N) bool; a true box counts for its best-scoring match alone
    num_true: int


@METRICS.register_module()
class DetectionMetric(SceneMetric[dict[str, Matches]]):
    """Returns fractions under keys such as `detection/mAP@0.25` and `detection/chair/AP@0.5`.

    Empty boxes are dropped, and class-wise NMS is applied. Each remaining box is then a proposal
    for every class, with that class's score. A class with no true box is left out of the mean.
    """

    default_prefix = "detection"

    def __init__(
        self,
        thresholds: Sequence[float] = (0.25, 0.5),
        nms_iou: float = 0.25,
        collect_device: str = "cpu",
        prefix: str | None = None,
    ) -> None:
        super().__init__(collect_device, prefix)
        self.thresholds, self.nms_iou = thresholds, nms_iou

    def score_scene(self, result: SceneResult) -> dict[str, Matches]:
        detections, objects = result.output, result.sample.scene.require_objects()
        if not isinstance(detections, Detections):
            raise InputError("DetectionMetric needs a detector alone, with no text encoder")
        boxes, scores = detections.boxes.double(), detections.class_scores.numpy()
        kept = select_boxes(boxes, scores, result.points_in_boxes, self.nms_iou)
        ious = box_iou(boxes[kept, None], torch.from_numpy(objects.boxes)).numpy()
        names = np.array(objects.classes, object)
        columns = zip(result.class_names, scores[kept].T, strict=True)
        return {
            name: _match(column, ious[:, names == name], self.thresholds)
            for name, column in columns
        }

    def compute_metrics(self, results: list[dict[str, Matches]]) -> dict[str, float]:
        by_class = {name: [scene[name] for scene in results] for name in results[0]}
        counts = {name: sum(m.num_true for m in matches) for name, matches in by_class.items()}
        rows = {name: self._row(by_class[name], count) for name, count in counts.items() if count}
        if not rows:
            raise InputError("no scene has a true box of the model's classes")
        mean = {key: fmean(row[key] for row in rows.values()) for key in next(iter(rows.values()))}
        counts["mean"] = sum(counts.values())
        lines = [
            [name, str(counts[name]), *(f"{100 * value:.2f}" for value in row.values())]
            for name, row in [*rows.items(), ("mean", mean)]
        ]
        table = markdown_table([["Class", "Count", *mean], *lines])
        print_log(f"Detection in {len(results)} scenes, in per cent\n{table}", "current")
        values = {
            f"{name}/{key}": value for name, row in rows.items() for key, value in row.items()
        }
        return {f"m{key}": value for key, value in mean.items()} | values

    def _row(self, scenes: list[Matches], num_true: int) -> dict[str, float]:
        order = np.argsort(-np.concatenate([scene.scores for scene in scenes]), kind="stable")
        hits = np.hstack([scene.hits for scene in scenes])[:, order]
        levels = list(zip(self.thresholds, hits, strict=True))
        precisions = {
            f"AP@{level}": _average_precision(level_hits, num_true) for level, level_hits in levels
        }
        return precisions | {
            f"AR@{level}": float(level_hits.sum() / num_true) for level, level_hits in levels
        }


def select_boxes(
    boxes: torch.Tensor, scores: np.ndarray, num_points: np.ndarray, nms_iou: float
) -> list[int]:
    """Return the rows of the non-empty boxes that survive NMS, given (M, classes) scores."""
    classes = scores.argmax(1)
    duplicates = (box_iou(boxes[:, None], boxes).numpy() > nms_iou) & (classes[:, None] == classes)
    kept, suppressed = [], np.zeros(len(boxes), bool)
    for row in np.argsort(-scores.sum(1), kind="stable").tolist():
        if not suppressed[row] and num_points[row] >= _MIN_POINTS:
            kept.append(row)
            suppressed |= duplicates[row]
    return kept


def _match(scores: np.ndarray, ious: np.ndarray, thresholds: Sequence[float]) -> Matches:
    """Mark the true positives at each threshold, given (N,) scores and (N, true boxes) IoUs."""
    order = np.argsort(-scores, kind="stable")
    ious, hits = ious[order], np.zeros((len(thresholds), len(scores)), bool)
    for level_hits, threshold in zip(hits, thresholds if ious.size else (), strict=False):
        close = (ious.max(1) > threshold).nonzero()[0]
        level_hits[close[np.unique(ious[close].argmax(1), return_index=True)[1]]] = True
    return Matches(scores[order], hits, ious.shape[1])


def _average_precision(hits: np.ndarray, num_true: int) -> float:
    """The area under the precision's envelope, for hits in order of score."""
    precision = hits.cumsum() / np.arange(1, len(hits) + 1)
    return float(np.maximum.accumulate(precision[::-1])[::-1][hits].sum() / num_true)
