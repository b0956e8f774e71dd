"""Saves an object classifier's predictions, for use as a data set's `predicted_labels`."""

import json
from pathlib import Path
from statistics import fmean
from typing import Any

from mmengine.logging import print_log

from ..errors import InputError
from ..io.outputs import own_file
from ..registry import METRICS
from ..structures import SceneResult
from .base import SceneMetric


@METRICS.register_module()
class LabelMetric(SceneMetric[Any]):
    """Writes `labels.json`, with a label for each true object, and returns `labels/accuracy`."""

    default_prefix = "labels"

    def score_scene(self, result: SceneResult) -> tuple[str, list[tuple[int, str, str]]]:
        scene, classes = result.sample.scene, result.prediction.candidates(0)[1]
        if not result.prediction.used.candidates or classes is None or scene.objects is None:
            raise InputError("LabelMetric needs a model that classifies the true objects")
        names = [result.class_names[index] for index in classes[: len(scene.objects)].tolist()]
        return scene.id, list(
            zip(scene.objects.ids.tolist(), names, scene.objects.labels, strict=True)
        )

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        if self.out_dir is not None:
            path = Path(self.out_dir, "labels.json")
            layout = {name: [dict(id=i, label=x) for i, x, _ in rows] for name, rows in results}
            with own_file(path) as partial:
                partial.write_text(json.dumps(layout))
            print_log(f"Wrote the labels of {len(layout)} scenes to {path}", "current")
        return {
            "accuracy": fmean(
                predicted == true for _, rows in results for _, predicted, true in rows
            )
        }
