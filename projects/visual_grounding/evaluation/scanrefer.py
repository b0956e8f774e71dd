"""The metric that writes a submission for the ScanRefer benchmark."""

import logging
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.logging import print_log

from ..errors import InputError
from ..registry import METRICS
from ..structures import SceneResult
from .judging import shown_truth
from .metric import GroundingMetric
from .submission import make_record, write_submission


@METRICS.register_module()
class ScanReferMetric(GroundingMetric):
    """Writes `pred.json` and `pred.zip`, and scores the scenes that have labels.

    Boxes are in each prepared scene's frame, which for a test scan is the original, unaligned one.
    The benchmark's format has no place for a sentence with no target, or with several.
    The arguments are those of `GroundingMetric`.
    """

    def compute_metrics(self, results: list[Any]) -> dict[str, float]:
        if self.out_dir is not None:
            records = [record for _, scene_records in results for record in scene_records]
            if left_out := records.count(None):
                message = f"The submission leaves out {left_out} sentences without a single target"
                print_log(message, "current", logging.WARNING)
                records = list(filter(None, records))
            archive = write_submission(records, Path(self.out_dir))
            print_log(f"Wrote {len(records)} predictions to {archive}", "current")
        scored = [result for result, _ in results if result is not None]
        if len(scored) < len(results):
            print_log(f"{len(results) - len(scored)} scenes have no labels to score", "current")
        if not scored and self.per_sentence is not None:
            raise InputError(f"{self.per_sentence} needs labelled scenes. See pred.json instead")
        return super().compute_metrics(scored) if scored else {}

    def score_scene(self, result: SceneResult) -> Any:
        sample, prediction = result.sample, result.prediction
        if prediction.used.boxes and shown_truth(sample, prediction)[0]:
            raise InputError(
                "a model that is shown the true boxes makes no submission. Use GroundingMetric"
            )
        undo_moves = np.linalg.inv(sample.scene.moves)
        boxes = prediction.best_boxes.cpu().double().numpy()
        pairs = zip(sample.descriptions, boxes, strict=True)
        records = [
            make_record(item, box, undo_moves) if len(item.target_ids) == 1 else None
            for item, box in pairs
            if sample.repeat == 0
        ]
        labelled = sample.scene.objects is not None
        return super().score_scene(result) if labelled else None, records
