"""A test's answers as a CSV file, with a row for each sentence."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError, reading
from ..io.files import read_table
from ..io.outputs import named_file
from ..structures import Prediction, Sample
from .accuracy import Outcome

_TEXTS = ["scene_id", "key", "target_ids", "text", "subsets"]
_BOX = ["center_x", "center_y", "center_z", "size_x", "size_y", "size_z"]
_COLUMNS = [*_TEXTS, "repeat", *_BOX, "score", "iou"]
# A spreadsheet treats a cell that starts with one of these as a formula, unless it is escaped.
_NEEDS_APOSTROPHE = re.compile(r"\s*[=+\-@']")


class SentenceRow(NamedTuple):
    scene_id: str
    key: str
    target_ids: str  # space-separated
    text: str
    subsets: tuple[str, ...]
    repeat: int
    box: Sequence[float]
    score: float
    iou: float  # as in `Outcome`


def sentence_rows(
    sample: Sample, prediction: Prediction, outcomes: Sequence[Outcome]
) -> list[SentenceRow]:
    boxes, scores = prediction.best_boxes.tolist(), prediction.scores.amax(1).tolist()
    return [
        SentenceRow(
            item.scene_id,
            item.key,
            " ".join(map(str, item.target_ids)),
            item.text,
            tuple(sorted(item.subsets)),
            sample.repeat,
            box,
            score,
            outcome.iou,
        )
        for item, box, score, outcome in zip(
            sample.descriptions, boxes, scores, outcomes, strict=True
        )
    ]


def write_rows(rows: Iterable[SentenceRow], path: Path, min_iou: float) -> None:
    """Write the CSV file. Its last column, `right`, is 1 if the IoU reaches `min_iou`."""
    with named_file(path) as partial, partial.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*_COLUMNS, "right"])
        for row in rows:
            texts = row.scene_id, row.key, row.target_ids, row.text, "|".join(row.subsets)
            texts_as_cells = ("'" * bool(_NEEDS_APOSTROPHE.match(text)) + text for text in texts)
            numbers = (f"{value:.4f}" for value in (*row.box, row.score))
            writer.writerow(
                [*texts_as_cells, row.repeat, *numbers, row.iou, int(row.iou >= min_iou)]
            )


def read_rows(path: Path) -> list[SentenceRow]:
    rows = []
    for where, cells in read_table(path, _COLUMNS):
        scene_id, key, targets, text, subsets = (cells[name].removeprefix("'") for name in _TEXTS)
        with reading(where):
            *box, score, iou = (float(cells[name]) for name in (*_BOX, "score", "iou"))
            if not 0 <= iou <= 1:
                raise InputError(f"iou must be from 0 to 1, not {iou}")
            flags, repeat = tuple(filter(None, subsets.split("|"))), int(cells["repeat"])
        rows.append(SentenceRow(scene_id, key, targets, text, flags, repeat, box, score, iou))
    if not rows:
        raise InputError(f"{path}: it has no rows")
    return rows
