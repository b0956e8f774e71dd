"""Accuracy at IoU thresholds, by subset. It needs boxes, and no model."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
import torch

from ..structures import Description, Objects, box_iou

Row = dict[str, float]


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one sentence was answered."""

    iou: float
    subsets: frozenset[str]
    chance: float | None  # of picking the target among the objects that fit but for the relation


def judge(box: np.ndarray, description: Description, objects: Objects) -> Outcome:
    """Compare a predicted (6,) box with the description's target, or the best of several."""
    targets = objects.boxes[objects.rows(description.target_ids)]
    ious = box_iou(torch.tensor(box, dtype=torch.float64), torch.from_numpy(targets))
    rivals = description.distractor_ids
    chance = None if rivals is None else 1 / (1 + len(rivals))
    return Outcome(ious.max().item(), description.subsets, chance)


def summarize(
    outcomes: Sequence[Outcome], subsets: Sequence[str], thresholds: Sequence[float]
) -> dict[str, Row]:
    """Return `count` and `acc@...` for each subset and overall. An empty subset scores 0."""
    groups = {name: [o for o in outcomes if name in o.subsets] for name in subsets}
    rows = {}
    for name, group in {**groups, "overall": list(outcomes)}.items():
        row: Row = {"count": len(group)}
        for threshold in thresholds:
            row[f"acc@{threshold}"] = sum(o.iou >= threshold for o in group) / max(len(group), 1)
        chances = [outcome.chance for outcome in group if outcome.chance is not None]
        if chances and len(chances) == len(group):
            row["random"] = fmean(chances)
        rows[name] = row
    return rows


def format_table(rows: dict[str, Row]) -> str:
    """Lay out `summarize`'s result in Markdown, with accuracies in per cent."""
    columns = list(rows["overall"])
    lines = [["Subset", *("Random pick" if c == "random" else c.capitalize() for c in columns)]]
    for name, row in rows.items():
        shares = (f"{100 * row[column]:.2f}" if column in row else "-" for column in columns[1:])
        lines.append([name, str(row["count"]), *shares])
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "| " + " | ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]) + " |"
        for name, *cells in lines
    )
