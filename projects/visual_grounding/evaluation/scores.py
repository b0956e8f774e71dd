"""Measures how well a model's confidence scores are calibrated, and tell what is absent."""

import numpy as np

from ..registry import METRICS
from ..structures import SceneResult
from .base import SceneMetric
from .judging import among_true_boxes, judge, targets_withheld
from .matches import is_absent


@METRICS.register_module()
class ScoreMetric(SceneMetric[np.ndarray]):
    """Reports whether a model's scores can be trusted.

    - `calibration_error`: the best box's expected calibration error, over bins of equal width.
    - `called_absent_present`: the share of the sentences with a target that are called absent.

    If `HideTargetClass` made a second pass, it also reports:

    - `called_absent_hidden`: that share with the target's class hidden.
    - `absent_auroc`: the probability that a sentence scores higher with that class present.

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
        has_target = np.array([bool(item.target_ids) for item in sample.descriptions])
        # With no target the best box is wrong, even if the answer "absent" is right.
        right = has_target & [outcome.iou >= self.min_iou for outcome in judge(sample, prediction)]
        called_absent = list(map(is_absent, prediction.scores))
        first_pass = np.full(len(right), sample.repeat == 0)
        # Hiding objects has no effect on a model that detects its own boxes.
        withheld = np.array(targets_withheld(sample)) & among_true_boxes(sample, prediction)
        scores = prediction.scores.amax(1).tolist()
        return np.c_[scores, right, called_absent, first_pass, first_pass & has_target, withheld]

    def compute_metrics(self, results: list[np.ndarray]) -> dict[str, float]:
        columns = np.vstack(results).T
        scores, (right, called_absent, first_pass, present, hidden) = columns[0], columns[1:] == 1
        bins = (scores * self.num_bins).astype(int).clip(max=self.num_bins - 1)
        gaps = np.bincount(bins[first_pass], (scores - right)[first_pass])
        metrics = {"calibration_error": float(abs(gaps).sum() / first_pass.sum())}
        if present.any():
            metrics["called_absent_present"] = float(called_absent[present].mean())
        if hidden.any():
            from scipy.stats import mannwhitneyu  # here, to keep it out of every start-up

            wins = mannwhitneyu(scores[present], scores[hidden], method="asymptotic").statistic
            metrics["called_absent_hidden"] = float(called_absent[hidden].mean())
            metrics["absent_auroc"] = float(wins / (present.sum() * hidden.sum()))
        return metrics
