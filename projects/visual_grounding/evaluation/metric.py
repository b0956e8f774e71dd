"""Grounding accuracy as an MMEngine metric."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log

from ..errors import InputError
from ..registry import METRICS
from ..structures import Prediction, Sample
from .accuracy import Outcome, summarize
from .assignment import RULES
from .judging import among_true_boxes, judge
from .table import format_tables


@dataclass(frozen=True, slots=True)
class _SceneResult:
    outcomes: list[Outcome]
    identifies: bool  # an answer is one of the true objects
    protocol: str


@METRICS.register_module()
class GroundingMetric(BaseMetric):
    """The accuracies of ScanRefer, ReferIt3D and PhraseRefer, as far as model and data allow.

    Among true objects the answer must be the right one. A detected box must reach an IoU with it.
    The metric logs tables, and returns fractions under keys such as `grounding/overall/acc@0.25`.

    Args:
        subsets: The flags to give a row each, beside "overall".
        assign: Answer with the true object that is nearest the detected box by "center", or that
            overlaps it most by "iou". These are HAM's ways to identify without aggregation.
    """

    default_prefix = "grounding"

    def __init__(
        self,
        subsets: Sequence[str] = ("unique", "multiple"),
        thresholds: Sequence[float] = (0.25, 0.5),
        collect_device: str = "cpu",
        prefix: str | None = None,
        assign: str | None = None,
    ) -> None:
        if assign not in (None, *RULES):
            raise InputError(f"assign must be None, {' or '.join(RULES)}, not {assign!r}")
        super().__init__(collect_device, prefix)
        self.subsets, self.thresholds, self.assign = subsets, thresholds, assign

    def process(self, data_batch: Sequence[Sample], data_samples: Sequence[Prediction]) -> None:
        # One entry per sample, which is the unit in which MMEngine drops a rank's padding.
        for sample, prediction in zip(data_batch, data_samples, strict=True):
            self.results.append(self._result(sample, prediction))

    def compute_metrics(self, results: list[_SceneResult]) -> dict[str, float]:
        outcomes = [outcome for scene in results for outcome in scene.outcomes]
        rows = summarize(outcomes, self.subsets, None if results[0].identifies else self.thresholds)
        print_log(f"{self._title(results[0], outcomes)}\n{format_tables(rows)}", "current")
        return {f"{name}/{key}": value for name, row in rows.items() for key, value in row.items()}

    def _result(self, sample: Sample, prediction: Prediction) -> Any:
        objects, offers_truth = sample.scene.objects, sample.scene.detections is None
        if objects is None:
            raise InputError(f"scene {sample.scene.id} has no labels to score against")
        if prediction.class_scores is not None:
            raise InputError(
                "a detector alone answers no sentence. Its evaluator is DetectionMetric"
            )
        true_boxes = among_true_boxes(sample, prediction)
        assign = None if true_boxes else self.assign
        true_labels = prediction.reads_labels and offers_truth and not objects.predicted_labels
        protocol = (
            f"{'true' if true_boxes else 'detected'} boxes "
            f"with {'true' if true_labels else 'predicted'} labels"
        )
        if prediction.reads_boxes and offers_truth and not true_boxes:
            protocol += ", by a model that is shown the true boxes"
        if assign:
            protocol += f", assigned to true boxes by {RULES[assign]}"
        outcomes = judge(sample, prediction, assign)
        return _SceneResult(outcomes, true_boxes or bool(assign), protocol)

    def _title(self, result: _SceneResult, outcomes: list[Outcome]) -> str:
        parts = [f"Grounding on {result.protocol}"]
        parts += (self.dataset_meta or {}).get("protocols", ())
        if repeats := max(outcome.repeat for outcome in outcomes):
            parts.append(f"mean of {repeats + 1} seeds")
        return ", ".join([*parts, "in per cent"])
