"""Computes grounding accuracy by subset, from boxes alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import torch

from ..structures import Description, Objects, box_iou

Row = dict[str, float]


@dataclass(frozen=True, slots=True)
class PhraseOutcome:
    """How one phrase was answered."""

    iou: float
    of_target: bool  # whether the phrase refers to the sentence's target
    chance: float  # the accuracy of a random pick among the ground-truth candidates


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one sentence was answered. Among true objects, an IoU is 1 for the right one, else 0.

    With several targets it is the best IoU with any. With none it is 1 for the answer "absent".
    """

    iou: float
    subsets: frozenset[str]
    chance: float | None  # the accuracy of a random pick among the target and its distractors
    phrases: tuple[PhraseOutcome, ...] | None = None  # None if not annotated, or not predicted
    repeat: int = 0


def best_iou(box: np.ndarray, ids: tuple[int, ...], objects: Objects) -> float:
    """Return the highest IoU of a predicted (6,) box with the ground-truth objects of these ids."""
    rows = objects.rows(ids)
    targets = torch.from_numpy(objects.boxes[rows[rows >= 0]])
    return max(box_iou(torch.tensor(box, dtype=torch.float64), targets).tolist(), default=0.0)


def chance_of_target(description: Description) -> float | None:
    """Return the accuracy of a random pick among the targets and their distractors, if known."""
    num_targets, distractors = len(description.target_ids), description.distractor_ids
    if distractors is None or not num_targets:
        return None
    return num_targets / (num_targets + len(distractors))


def summarize(
    outcomes: Sequence[Outcome], subsets: Sequence[str], thresholds: Sequence[float] | None
) -> dict[str, Row]:
    """Return counts and accuracies for each subset and overall. An empty subset scores 0.

    Args:
        thresholds: IoU thresholds, or None if the candidates were the ground-truth objects.
    """
    levels = {"": 1.0} if thresholds is None else {f"@{value}": value for value in thresholds}
    groups = {name: [o for o in outcomes if name in o.subsets] for name in subsets}
    rows = {}
    for name, group in {**groups, "overall": list(outcomes)}.items():
        row: Row = {"count": sum(o.repeat == 0 for o in group)}
        for suffix, level in levels.items():
            row[f"acc{suffix or '_vg'}"] = sum(o.iou >= level for o in group) / max(len(group), 1)
        chances = [outcome.chance for outcome in group if outcome.chance is not None]
        if chances and len(chances) == len(group):
            row["random"] = fmean(chances)
        if annotated := [outcome for outcome in group if outcome.phrases]:
            row |= _phrase_columns(annotated, levels)
        rows[name] = row
    return rows


def _phrase_columns(outcomes: list[Outcome], levels: dict[str, float]) -> Row:
    first_pass = [outcome.phrases or () for outcome in outcomes if outcome.repeat == 0]
    row: Row = {"annotated": len(first_pass), "phrases": sum(map(len, first_pass))}
    for suffix, level in levels.items():
        hits = [[float(p.iou >= level) for p in o.phrases or ()] for o in outcomes]
        row[f"acc_pag{suffix}"], row[f"acc_pg{suffix}"] = _pag_and_pg(outcomes, hits, level)
    if "" in levels:
        # RandSelect keeps the model's target, and draws the other objects at random.
        hits = [[o.iou if p.of_target else p.chance for p in o.phrases or ()] for o in outcomes]
        row["randselect_pag"], row["randselect_pg"] = _pag_and_pg(outcomes, hits, 1.0)
    return row


def _pag_and_pg(
    outcomes: list[Outcome], hits: list[list[float]], level: float
) -> tuple[float, float]:
    """Return Acc_PAG (PhraseRefer's equation 5) and Acc_PG, the fraction of correct phrases."""
    products = []
    for outcome, phrase_hits in zip(outcomes, hits, strict=True):
        others = [
            hit
            for hit, p in zip(phrase_hits, outcome.phrases or (), strict=True)
            if not p.of_target
        ]
        products.append((outcome.iou >= level) * fmean(others or [1]))
    return fmean(products), fmean(hit for phrase_hits in hits for hit in phrase_hits)
