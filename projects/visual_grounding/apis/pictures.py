"""Turns the inferencer's answers into what `visualization` draws."""

from collections import Counter
from dataclasses import replace
from itertools import cycle
from typing import Any

import numpy as np
import torch

from ..models import Grounder
from ..structures import Description
from ..visualization.picture import (
    MUTED,
    PHRASE_COLORS,
    TARGET,
    Answer,
    Backdrop,
    Mark,
    PoaMap,
    with_phrases,
)
from .answers import Reply
from .cache import Encoded
from .sentences import as_sample


def backdrop_of(encoded: Encoded, max_points: int) -> Backdrop:
    """Return the scan, or the given boxes, to draw the answers on."""
    given = encoded.scene.given
    return Backdrop.of(encoded.scene.points, None if given is None else given.boxes, max_points)


def overview_of(encoded: Encoded, objects: list[dict[str, Any]]) -> Answer:
    """Show all detected objects at once, under a caption that counts each label in its colour."""
    counts = Counter(item["label"] for item in objects)
    colors = dict(zip(counts, cycle((TARGET, *PHRASE_COLORS)), strict=False))
    caption, spans = "", {}
    for label, count in counts.items():
        caption += ", " * bool(caption)
        start, caption = len(caption), caption + label + f" ({count})" * (count > 1)
        spans[label] = ((start, len(caption)),)
    marks = [
        Mark(encoded.frame.enter(np.array(item["corners"])), label, colors[label], spans[label])
        for item, label in ((item, item["label"]) for item in objects)
    ]
    return Answer(caption, marks)


def answer_of(model: Grounder, encoded: Encoded, reply: Reply, with_poa: bool) -> Answer:
    """Convert a reply to coloured boxes, with the POA map if asked for and the model has one."""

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
    if not with_poa or None in (model.poa_head, model.alignment):
        return answer
    # `with_phrases` copies marks but shares their `corners` arrays, so match on those.
    drawn = zip([*objects, *phrases], [*reply.objects, *reply.phrases], strict=True)
    index_of = {id(item.corners): index for item, index in drawn}
    rows = [index_of[id(item.corners)] for item in answer.marks]
    return replace(answer, poa=_poa_map(model, encoded, answer, rows))


@torch.inference_mode()
def _poa_map(model: Grounder, encoded: Encoded, answer: Answer, rows: list[int]) -> PoaMap:
    """Run the sentence again, and return the phrase-object alignment of these candidates."""
    sample = as_sample(encoded.scene, (Description("scan", answer.text),))
    queries = model.data_preprocessor.queries([sample])
    scenes, sentences = model.read(encoded.encoding, queries)
    _, fused = model.answer(scenes, sentences)
    assert fused.log_map is not None  # `answer_of` has checked for an alignment layer
    spans = sentences.offsets[0].tolist()
    tokens = [column for column, (start, end) in enumerate(spans) if end > start]
    weights = fused.log_map[0, rows][:, [*tokens, -1]].exp().cpu().numpy()
    return PoaMap(answer.marks, [answer.text[slice(*spans[column])] for column in tokens], weights)
