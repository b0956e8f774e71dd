"""Saves the inferencer's answers, as data or as pictures."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import batched, count
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError
from ..io.outputs import check_named, named_file, own_file
from ..io.scans import read_ply, write_ply
from ..models import Grounder
from ..visualization.cloud import rgb, shows_an_answer, with_boxes
from ..visualization.picture import MUTED, TARGET, Answer, Backdrop
from .answers import Reply
from .cache import Encoded
from .object_points import object_rows
from .pictures import answer_of, backdrop_of, given_marks, overview_of

# For each file type, the maximum number of sentences and of scan points that it shows.
_FIGURE = 12, 400_000
KINDS = {".html": (200, 120_000), ".ply": (200, 1_000_000), ".png": _FIGURE, ".pdf": _FIGURE}


def check_output(path: Path, num_sentences: int, inputs: Sequence[Any]) -> None:
    """Reject an unsupported output path, or one that would overwrite an input or a scan."""
    kind = path.suffix.lower()
    if kind not in (".json", *KINDS):
        raise InputError(f"{path}: --out must be one of .json, {', '.join(KINDS)}")
    if kind in KINDS and num_sentences > KINDS[kind][0]:
        raise InputError(f"{path}: this file type shows at most {KINDS[kind][0]} sentences")
    check_named(path, inputs)
    if kind == ".ply" and path.exists() and _is_scan(path):
        raise InputError(f"{path} is a scan, and would be lost. Choose another name")


def _is_scan(path: Path) -> bool:
    """Whether this is a PLY file other than one that `write_output` wrote earlier."""
    with path.open("rb") as file:
        if not file.read(16).lstrip(b"\xef\xbb\xbf").startswith(b"ply"):
            return False
    try:
        return not shows_an_answer(read_ply(path))
    except InputError:
        return True


def write_output(model: Grounder, encoded: Encoded, replies: Sequence[Reply], path: Path) -> None:
    """Save the replies in the format that the path's suffix names."""
    if (kind := path.suffix.lower()) == ".json":
        with named_file(path) as partial:
            partial.write_text(_as_json(replies))
    else:
        answers = [answer_of(model, encoded, item, kind == ".html") for item in replies]
        _write_picture(model, encoded, answers, path)


def write_objects(
    model: Grounder, encoded: Encoded, objects: list[dict[str, Any]], path: Path
) -> None:
    """Save what `detect` found, likewise."""
    if path.suffix.lower() == ".json":
        with named_file(path) as partial:
            partial.write_text(json.dumps(objects) + "\n")
    elif objects:
        _write_picture(model, encoded, [overview_of(encoded, objects)], path)
    else:
        raise InputError(f"{path}: no object was found to draw. Lower min_score (--min-score)")


def _write_picture(model: Grounder, encoded: Encoded, answers: list[Answer], path: Path) -> None:
    kind = path.suffix.lower()
    backdrop = backdrop_of(encoded, KINDS[kind][1])
    with named_file(path) as partial:
        # Each drawing library takes a second to import.
        if kind == ".html":
            from ..visualization.page import write_page

            write_page(backdrop, given_marks(encoded), answers, partial)
        elif kind == ".ply":
            cloud = with_boxes(_with_objects_painted(model, encoded, backdrop, answers), answers)
            write_ply(cloud.moved(np.linalg.inv(encoded.frame.matrix)), partial)
        else:
            from ..visualization.figure import write_figure

            write_figure(backdrop, answers, partial)


def _with_objects_painted(
    model: Grounder, encoded: Encoded, backdrop: Backdrop, answers: list[Answer]
) -> Backdrop:
    """Give each object's points the colour of its box. The targets are painted last."""
    marks = [mark for answer in answers for mark in answer.marks]
    marks = [mark for mark in marks if mark.color != MUTED and not mark.is_guess]
    if not len(backdrop.xyz) or not marks:
        return backdrop
    marks.sort(key=lambda mark: mark.color == TARGET)
    found = object_rows(model, encoded, [mark.corners for mark in marks], backdrop.xyz)
    colors = backdrop.colors.copy()
    for mark, rows in zip(marks, found, strict=True):
        colors[rows] = rgb(mark.color)
    return replace(backdrop, colors=colors)


def scene_names(scans: Sequence[Mapping[str, Any]], numbers: Iterable[int]) -> list[str]:
    """Give each scene a unique name, from its file name or else its number."""
    names: dict[str, str] = {}
    for index, scan in zip(numbers, scans, strict=True):
        sources = (scan.get(key) for key in ("points", "objects"))
        files = (Path(item).stem for item in sources if isinstance(item, str | os.PathLike))
        stem = next(files, f"{index:08}")
        choices = (stem + f"_{number}" * (number > 1) for number in count(1))
        # Some file systems do not tell upper case from lower.
        name = next(name for name in choices if name.casefold() not in names)
        names[name.casefold()] = name
    return list(names.values())


def write_predictions(
    replies: Sequence[Reply], folder: Path, name: str, inputs: Sequence[Path]
) -> None:
    check_named(path := folder / "preds" / f"{name}.json", inputs)
    with own_file(path) as partial:
        partial.write_text(_as_json(replies))


def write_figures(
    model: Grounder, encoded: Encoded, replies: Sequence[Reply], folder: Path, name: str
) -> None:
    """Write `vis/NAME.png`, and `NAME.2.png` and so on if the sentences do not fit in one."""
    from ..visualization.figure import write_figure

    per_figure, num_points = _FIGURE
    backdrop = backdrop_of(encoded, num_points)
    for number, part in enumerate(batched(replies, per_figure, strict=False), 1):
        with own_file(folder / "vis" / f"{name}{f'.{number}' * (number > 1)}.png") as partial:
            write_figure(
                backdrop,
                [answer_of(model, encoded, item, with_poa=False) for item in part],
                partial,
            )


def _as_json(replies: Sequence[Reply]) -> str:
    return json.dumps({"predictions": [item.record for item in replies]}) + "\n"
