"""Grounding accuracy as an MMEngine metric."""

from collections.abc import Sequence
from dataclasses import dataclass

from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log

from ..errors import InputError
from ..registry import METRICS
from ..structures import Prediction, Sample
from .accuracy import Outcome, PhraseOutcome, best_iou, chance_of_target, summarize
from .table import format_tables


@dataclass(frozen=True, slots=True)
class _SceneResult:
    outcomes: list[Outcome]
    true_boxes: bool
    true_labels: bool


@METRICS.register_module()
class GroundingMetric(BaseMetric):
    """The accuracies of ScanRefer, ReferIt3D and PhraseRefer, as far as model and data allow.

    Among true objects the answer must be the right one. A detected box must reach an IoU with it.
    The metric logs tables, and returns fractions under keys such as `grounding/overall/acc@0.25`.

    Args:
        subsets: The flags to give a row each, beside "overall".
    """

    default_prefix = "grounding"

    def __init__(
        self,
        subsets: Sequence[str] = ("unique", "multiple"),
        thresholds: Sequence[float] = (0.25, 0.5),
        collect_device: str = "cpu",
        prefix: str | None = None,
    ) -> None:
        super().__init__(collect_device, prefix)
        self.subsets, self.thresholds = subsets, thresholds

    def process(self, data_batch: Sequence[Sample], data_samples: Sequence[Prediction]) -> None:
        # One entry per sample, which is the unit in which MMEngine drops a rank's padding.
        for sample, prediction in zip(data_batch, data_samples, strict=True):
            if sample.scene.objects is None:
                raise InputError(f"scene {sample.scene.id} has no labels to score against")
            true_boxes = prediction.given and sample.scene.detections is None
            outcomes = _judge(sample, prediction, true_boxes)
            self.results.append(
                _SceneResult(outcomes, true_boxes, true_boxes and prediction.classes is None)
            )

    def compute_metrics(self, results: list[_SceneResult]) -> dict[str, float]:
        outcomes = [outcome for scene in results for outcome in scene.outcomes]
        rows = summarize(outcomes, self.subsets, None if results[0].true_boxes else self.thresholds)
        print_log(f"{self._title(results[0], outcomes)}\n{format_tables(rows)}", "current")
        return {f"{name}/{key}": value for name, row in rows.items() for key, value in row.items()}

    def _title(self, result: _SceneResult, outcomes: list[Outcome]) -> str:
        boxes = "true" if result.true_boxes else "detected"
        labels = "true" if result.true_labels else "predicted"
        parts = [f"Grounding on {boxes} boxes with {labels} labels"]
        parts += (self.dataset_meta or {}).get("protocols", ())
        if repeats := max(outcome.repeat for outcome in outcomes):
            parts.append(f"mean of {repeats + 1} seeds")
        return ", ".join([*parts, "in per cent"])


def _judge(sample: Sample, prediction: Prediction, true_boxes: bool) -> list[Outcome]:
    objects, boxes = sample.scene.objects, prediction.boxes.cpu().numpy()
    assert objects is not None

    def fit(choice: int, ids: tuple[int, ...]) -> float:
        return (
            float(objects.ids[choice] in ids)
            if true_boxes
            else best_iou(boxes[choice], ids, objects)
        )

    targets, outcomes = prediction.scores.argmax(1).tolist(), []
    for row, (item, target) in enumerate(zip(sample.descriptions, targets, strict=True)):
        phrases = None
        if item.phrases and prediction.phrase_scores is not None:
            scores, choices = (part.tolist() for part in prediction.phrase_scores[row].max(1))
            context = set(item.context_ids or objects.ids.tolist())
            phrases = tuple(
                PhraseOutcome(
                    iou=fit(choice, phrase.object_ids) if score > 0 else 0.0,
                    of_target=not set(phrase.object_ids).isdisjoint(item.target_ids),
                    chance=len(context.intersection(phrase.object_ids)) / len(context),
                )
                for phrase, score, choice in zip(item.phrases, scores, choices, strict=False)
            )
        iou, chance = fit(target, item.target_ids), chance_of_target(item)
        outcomes.append(Outcome(iou, item.subsets, chance, phrases, sample.repeat))
    return outcomes
