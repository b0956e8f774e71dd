"""Saves the inferencer's answers, as data or as pictures."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..datasets.outputs import check_named, named_file
from ..datasets.scans import read_ply, write_ply
from ..errors import InputError
from ..visualization.cloud import shows_an_answer, with_boxes
from .answers import Reply
from .cache import Encoded
from .pictures import answer_of, backdrop_of

# The most sentences that each kind of file shows, and the points of its scan.
_FIGURE = 12, 400_000
KINDS = {".html": (200, 120_000), ".ply": (200, 1_000_000), ".png": _FIGURE, ".pdf": _FIGURE}


def check_output(path: Path, num_sentences: int, inputs: Sequence[Any]) -> None:
    kind = path.suffix.lower()
    if kind not in (".json", *KINDS):
        raise InputError(f"{path}: --out must be one of .json, {', '.join(KINDS)}")
    if kind in KINDS and num_sentences > KINDS[kind][0]:
        raise InputError(f"{path}: such a file shows at most {KINDS[kind][0]} sentences")
    check_named(path, inputs)
    if kind == ".ply" and path.exists() and _is_scan(path):
        raise InputError(f"{path} is a scan, and would be lost. Choose another name")


def _is_scan(path: Path) -> bool:
    """Tell a PLY file that holds anything but an earlier answer."""
    with path.open("rb") as file:
        if not file.read(16).lstrip(b"\xef\xbb\xbf").startswith(b"ply"):
            return False
    try:
        return not shows_an_answer(read_ply(path))
    except InputError:
        return True


def write_output(grounder: Any, encoded: Encoded, replies: Sequence[Reply], path: Path) -> None:
    kind = path.suffix.lower()
    with named_file(path) as partial:
        if kind == ".json":
            partial.write_text(json.dumps({"predictions": [r.record for r in replies]}) + "\n")
            return
        backdrop = backdrop_of(encoded, KINDS[kind][1])
        answers = [answer_of(grounder, encoded, item, kind == ".html") for item in replies]
        # Each drawing library takes a second to import.
        if kind == ".html":
            from ..visualization.page import write_page

            write_page(backdrop, answers, partial)
        elif kind == ".ply":
            back = np.linalg.inv(encoded.frame.matrix)
            write_ply(with_boxes(backdrop, answers).moved(back), partial)
        else:
            from ..visualization.figure import write_figure

            write_figure(backdrop, answers, partial)
