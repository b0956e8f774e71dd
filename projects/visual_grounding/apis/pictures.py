"""Turns the inferencer's answers into what `visualization` draws."""

from dataclasses import replace
from typing import Any

import numpy as np
import torch

from ..structures import Description
from ..visualization.picture import MUTED, TARGET, Answer, Backdrop, Mark, PoaMap, with_phrases
from .answers import Reply
from .cache import Encoded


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
    scenes, sentences = grounder.model.read(encoded.encoding, queries)
    _, fused = grounder.model.answer(scenes, sentences)
    spans = sentences.offsets[0].tolist()
    tokens = [column for column, (start, end) in enumerate(spans) if end > start]
    weights = fused.log_map[0, rows][:, [*tokens, -1]].exp().cpu().numpy()
    return PoaMap(answer.marks, [answer.text[slice(*spans[column])] for column in tokens], weights)
