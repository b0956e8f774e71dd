"""Saves the inferencer's answers, as data or as pictures."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..datasets.files import replacing
from ..datasets.scans import write_ply
from ..errors import InputError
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
    files = (Path(item).expanduser() for item in inputs if isinstance(item, str | Path))
    if path.exists() and any(file.exists() and path.samefile(file) for file in files):
        raise InputError(f"{path} is an input, and would be lost. Choose another --out")


def write_output(grounder: Any, encoded: Encoded, replies: Sequence[Reply], path: Path) -> None:
    kind = path.suffix.lower()
    with replacing(path) as partial:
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
            from ..visualization.cloud import with_boxes

            back = np.linalg.inv(encoded.frame.matrix)
            write_ply(with_boxes(backdrop, answers).moved(back), partial)
        else:
            from ..visualization.figure import write_figure

            write_figure(backdrop, answers, partial)
