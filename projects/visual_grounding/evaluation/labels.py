"""Saves an object classifier's answers, for a data set's `predicted_labels`."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from mmengine.evaluator import BaseMetric
from mmengine.logging import print_log

from ..datasets.outputs import own_file
from ..errors import InputError
from ..registry import METRICS
from ..structures import Prediction, Sample


@METRICS.register_module()
class LabelMetric(BaseMetric):
    """Writes `labels.json`, with a label for each true object, and returns `labels/accuracy`.

    Args:
        out_dir: By default the work directory.
        classes: The model's. The Runner fills them in.
    """

    default_prefix = "labels"

    def __init__(
        self, out_dir: str | None = None, classes: Sequence[str] | None = None, **options: Any
    ) -> None:
        super().__init__(**options)
        self.out_dir, self.classes = out_dir, classes

    def process(self, data_batch: Sequence[Sample], data_samples: Sequence[Prediction]) -> None:
        for sample, prediction in zip(data_batch, data_samples, strict=True):
            objects, classes = sample.scene.objects, prediction.candidates(0)[1]
            if not prediction.given or classes is None or objects is None or not self.classes:
                raise InputError("LabelMetric needs a model that classifies the true objects")
            names = [self.classes[index] for index in classes[: len(objects)].tolist()]
            rows = list(zip(objects.ids.tolist(), names, objects.labels, strict=True))
            self.results.append((sample.scene.id, rows))

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        if self.out_dir is not None:
            path = Path(self.out_dir, "labels.json")
            layout = {name: [dict(id=i, label=x) for i, x, _ in rows] for name, rows in results}
            with own_file(path) as partial:
                partial.write_text(json.dumps(layout))
            print_log(f"Wrote the labels of {len(layout)} scenes to {path}", "current")
        return {"accuracy": fmean(ours == true for _, rows in results for _, ours, true in rows)}
