"""Measures how well a model's confidence scores are calibrated."""

import numpy as np

from ..registry import METRICS
from ..structures import SceneResult
from .base import SceneMetric
from .judging import among_true_boxes, judge, targets_withheld


@METRICS.register_module()
class ScoreMetric(SceneMetric[np.ndarray]):
    """Reports `calibration_error`, and `absent_auroc` if `HideTargetClass` made a second pass.

    The first is the expected calibration error, over bins of equal width. The second is the
    probability that a sentence scores higher with its target's class present than with it hidden.

    Args:
        min_iou: The IoU at which a detected box counts as correct.
    """

    default_prefix = "scores"

    def __init__(
        self, num_bins: int = 10, min_iou: float = 0.25, prefix: str | None = None
    ) -> None:
        super().__init__(prefix=prefix)
        self.num_bins, self.min_iou = num_bins, min_iou

    def score_scene(self, result: SceneResult) -> np.ndarray:
        sample, prediction = result.sample, result.prediction
        right = [outcome.iou >= self.min_iou for outcome in judge(sample, prediction)]
        first_pass = np.full(len(right), sample.repeat == 0)
        # Hiding objects has no effect on a model that detects its own boxes.
        withheld = np.array(targets_withheld(sample)) & among_true_boxes(sample, prediction)
        return np.c_[prediction.scores.amax(1).tolist(), right, first_pass, withheld]

    def compute_metrics(self, results: list[np.ndarray]) -> dict[str, float]:
        scores, right, first_pass, withheld = np.vstack(results).T
        present, absent = scores[first_pass == 1], scores[withheld == 1]
        bins = (present * self.num_bins).astype(int).clip(max=self.num_bins - 1)
        gaps = np.bincount(bins, present - right[first_pass == 1])
        metrics = {"calibration_error": float(abs(gaps).sum() / len(present))}
        if len(absent):
            from scipy.stats import mannwhitneyu  # here, to keep it out of every start-up

            wins = mannwhitneyu(present, absent, method="asymptotic").statistic
            metrics["absent_auroc"] = float(wins / (len(present) * len(absent)))
        return metrics
