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
from .judging import among_true_boxes, judge, shown_truth, targets_withheld
from .table import format_tables


@dataclass(frozen=True, slots=True)
class _SceneResult:
    outcomes: list[Outcome]
    identifies: bool  # an answer is one of the true objects
    protocol: str
    withheld_pass: int | None  # its number, if this pass took targets away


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
        withheld = {scene.withheld_pass for scene in results}
        outcomes = [o for scene in results for o in scene.outcomes if o.repeat not in withheld]
        rows = summarize(outcomes, self.subsets, None if results[0].identifies else self.thresholds)
        print_log(f"{self._title(results, outcomes)}\n{format_tables(rows)}", "current")
        return {f"{name}/{key}": value for name, row in rows.items() for key, value in row.items()}

    def _result(self, sample: Sample, prediction: Prediction) -> Any:
        if sample.scene.objects is None:
            raise InputError(f"scene {sample.scene.id} has no labels to score against")
        if prediction.class_scores is not None:
            raise InputError(
                "a detector alone answers no sentence. Its evaluator is DetectionMetric"
            )
        identifies = among_true_boxes(sample, prediction)
        assign = None if identifies else self.assign
        true_boxes, true_labels = shown_truth(sample, prediction)
        protocol = (
            f"{'true' if true_boxes and prediction.given else 'detected'} boxes "
            f"with {'true' if true_labels else 'predicted'} labels"
        )
        if true_boxes and not prediction.given:
            protocol += ", by a model that is shown the true boxes"
        if assign:
            protocol += f", assigned to true boxes by {RULES[assign]}"
        outcomes = judge(sample, prediction, assign)
        withheld = sample.repeat if any(targets_withheld(sample)) else None
        return _SceneResult(outcomes, identifies or bool(assign), protocol, withheld)

    def _title(self, results: list[_SceneResult], outcomes: list[Outcome]) -> str:
        protocols, meta = dict.fromkeys(r.protocol for r in results), self.dataset_meta or {}
        parts = [f"Grounding on {' and on '.join(protocols)}", *meta.get("protocols", ())]
        if results[0].identifies:
            parts += meta.get("candidate_limits", ())
        if (seeds := len({outcome.repeat for outcome in outcomes})) > 1:
            parts.append(f"mean of {seeds} seeds")
        return ", ".join([*parts, "in per cent"])
