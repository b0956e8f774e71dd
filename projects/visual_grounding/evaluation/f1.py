"""Multi3DRefer's F1, which scores the set of objects that a model matches to a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
import torch
from mmengine.logging import print_log

from ..errors import InputError
from ..registry import METRICS
from ..structures import Prediction, Sample, SceneResult, box_iou
from .accuracy import Row
from .base import SceneMetric
from .judging import among_true_boxes, targets_withheld
from .matches import find_matches
from .table import format_tables
from .title import describe_inputs, format_title


@dataclass(frozen=True, slots=True)
class _SceneScore:
    sentences: list[tuple[frozenset[str], list[float]]]  # subsets, and the F1 at each threshold
    identifies: bool  # answers are ground-truth objects, so no IoU threshold applies
    inputs: str
    repeat: int
    withheld: bool  # this pass hid the targets


@METRICS.register_module()
class F1Metric(SceneMetric[_SceneScore]):
    """The mean over sentences of the F1 between a model's matches and the objects that fit.

    It logs a table, and returns fractions under keys such as `matches/overall/f1@0.25`. Among
    ground-truth objects no threshold applies, and the key is `matches/overall/f1`.

    Args:
        subsets: The subsets to report, besides "overall". By default, all that the data has.
    """

    default_prefix = "matches"

    def __init__(
        self,
        subsets: Sequence[str] | None = None,
        thresholds: Sequence[float] = (0.25, 0.5),
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.subsets, self.thresholds = subsets, thresholds

    def score_scene(self, result: SceneResult) -> _SceneScore:
        sample, prediction = result.sample, result.prediction
        if sample.scene.objects is None or not all(x.is_labelled for x in sample.descriptions):
            raise InputError(f"scene {sample.scene.id} has no labels to score against")
        identifies = among_true_boxes(sample, prediction)
        thresholds = (1.0,) if identifies else self.thresholds
        sentences = [
            (item.subsets, f1_scores(_overlaps(sample, prediction, row), thresholds))
            for row, item in enumerate(sample.descriptions)
        ]
        inputs, withheld = describe_inputs(sample, prediction), any(targets_withheld(sample))
        return _SceneScore(sentences, identifies, inputs, sample.repeat, withheld)

    def compute_metrics(self, results: list[_SceneScore]) -> dict[str, float]:
        withheld = {scene.repeat for scene in results if scene.withheld}
        scenes = [scene for scene in results if scene.repeat not in withheld]
        identifies, subsets = scenes[0].identifies, self.subsets
        columns = ["f1"] if identifies else [f"f1@{value}" for value in self.thresholds]
        if subsets is None:
            subsets = sorted({x for scene in scenes for names, _ in scene.sentences for x in names})
        rows = {name: _row(scenes, name, columns) for name in subsets}
        rows["overall"] = _row(scenes, None, columns)
        num_seeds = len({scene.repeat for scene in scenes})
        title = format_title((s.inputs for s in scenes), self.dataset_meta, identifies, num_seeds)
        print_log(f"{title}\n{format_tables(rows)}", "current")
        return {f"{name}/{key}": value for name, row in rows.items() for key, value in row.items()}


def f1_scores(ious: np.ndarray, thresholds: Sequence[float]) -> list[float]:
    """Return one sentence's F1 at each threshold, from its (predicted, true) IoUs.

    Boxes are paired once, for the greatest total IoU, and not again for each threshold.
    """
    if not ious.size:
        return [float(ious.shape == (0, 0))] * len(thresholds)
    from scipy.optimize import linear_sum_assignment  # here, to keep it out of every start-up

    paired = ious[linear_sum_assignment(ious, maximize=True)]
    return [2 * int((paired >= level).sum()) / sum(ious.shape) for level in thresholds]


def _overlaps(sample: Sample, prediction: Prediction, sentence: int) -> np.ndarray:
    """Return the IoUs of a sentence's matches with the objects that fit it."""
    item, objects = sample.descriptions[sentence], sample.scene.require_objects()
    truth = objects.rows(item.matching_ids or item.target_ids)
    given = sample.scene.given if prediction.used.candidates else None
    rows = find_matches(prediction, sentence, given is None or given.scores is not None).rows
    if given is not None:
        rows = [row for row in rows if row < len(given)]  # the rest is a batch's padding
    if among_true_boxes(sample, prediction):
        return np.equal.outer(rows, truth).astype(float)
    boxes = prediction.candidates(sentence)[0].cpu().double()[rows]
    # A true object that the pipeline has removed has row -1, and cannot be found.
    return box_iou(boxes[:, None], torch.from_numpy(objects.boxes[truth])).numpy() * (truth >= 0)


def _row(scenes: list[_SceneScore], subset: str | None, columns: list[str]) -> Row:
    """Average the sentences of a subset, or all if it is None. An empty subset scores 0."""
    group = [
        (scene.repeat, scores)
        for scene in scenes
        for names, scores in scene.sentences
        if subset is None or subset in names
    ]
    row: Row = {"count": sum(repeat == 0 for repeat, _ in group)}
    for index, column in enumerate(columns):
        row[column] = fmean([scores[index] for _, scores in group] or [0])
    return row
