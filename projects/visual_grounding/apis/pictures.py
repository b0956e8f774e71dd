"""Saves the inferencer's answers, as data or as pictures."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ..datasets.files import replacing
from ..datasets.scans import write_ply
from ..errors import InputError
from ..structures import Description
from ..visualization.picture import MUTED, TARGET, Answer, Backdrop, Mark, PoaMap, with_phrases
from .answers import Reply
from .cache import Encoded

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


def backdrop_of(encoded: Encoded, max_points: int) -> Backdrop:
    given = encoded.scene.given
    return Backdrop.of(encoded.scene.points, None if given is None else given.boxes, max_points)


def answer_of(grounder: Any, encoded: Encoded, reply: Reply, with_poa: bool) -> Answer:
    def mark(item: dict[str, Any], name: str, color: str = "") -> Mark:
        spans = (tuple(item["span"]),) if "span" in item else ()
        return Mark(encoded.frame.enter(np.array(item["corners"])), name, color, spans)

    record = reply.record
    objects = [
        mark(item, f"{item['label']} {item['score']:.2f}", MUTED if rank else TARGET)
        for rank, item in enumerate(record["objects"])
    ]
    phrases = [mark(item, item["text"]) for item in record["phrases"]]
    answer = Answer(record["text"], with_phrases(objects, phrases))
    if not with_poa or None in (grounder.model.poa_head, grounder.model.alignment):
        return answer
    # A mark keeps its corners when it is coloured.
    drawn = zip([*objects, *phrases], [*reply.objects, *reply.phrases], strict=True)
    index_of = {id(item.corners): index for item, index in drawn}
    rows = [index_of[id(item.corners)] for item in answer.marks]
    return replace(answer, poa=_poa_map(grounder, encoded, answer, rows))


@torch.inference_mode()
def _poa_map(grounder: Any, encoded: Encoded, answer: Answer, rows: list[int]) -> PoaMap:
    queries = grounder.queries(encoded, (Description("scan", answer.text),))
    candidates, sentences = grounder.model.read(encoded.encoding, queries)
    _, fused = grounder.model.answer(candidates, sentences)
    spans = sentences.offsets[0].tolist()
    tokens = [column for column, (start, end) in enumerate(spans) if end > start]
    weights = fused.log_map[0, rows][:, [*tokens, -1]].exp().cpu().numpy()
    return PoaMap(answer.marks, [answer.text[slice(*spans[column])] for column in tokens], weights)
