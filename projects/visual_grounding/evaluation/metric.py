"""Grounding accuracy as an MMEngine metric."""

from collections.abc import Sequence

from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log

from ..errors import InputError
from ..registry import METRICS
from ..structures import Prediction, Sample
from .accuracy import Outcome, format_table, judge, summarize


@METRICS.register_module()
class GroundingMetric(BaseMetric):
    """ScanRefer's accuracy: the share of sentences whose best box reaches an IoU with the target.

    It logs one table, and returns fractions under keys such as `grounding/overall/acc@0.25`.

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
        for sample, prediction in zip(data_batch, data_samples, strict=True):
            objects = sample.scene.objects
            if objects is None:
                raise InputError(f"scene {sample.scene.id} has no labels to score against")
            answers = zip(prediction.best_boxes.cpu().numpy(), sample.descriptions, strict=True)
            # One entry per sample, which is the unit in which MMEngine drops a rank's padding.
            self.results.append([judge(box, description, objects) for box, description in answers])

    def compute_metrics(self, results: list[list[Outcome]]) -> dict[str, float]:
        outcomes = [outcome for scene in results for outcome in scene]
        rows = summarize(outcomes, self.subsets, self.thresholds)
        print_log(f"Grounding on detected boxes, in per cent\n{format_table(rows)}", "current")
        return {f"{name}/{key}": value for name, row in rows.items() for key, value in row.items()}
