"""Turns the inferencer's answers into what `visualization` draws."""

from collections import Counter
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np
import torch

from ..models import Grounder
from ..models.slots import filled
from ..structures import Description
from ..structures.boxes import box_corners
from ..visualization.picture import OUTLINE, TARGET, Answer, Backdrop, Mark, PoaMap, phrase_colors
from ..visualization.prediction import prediction_answer
from .answers import Reply
from .cache import Encoded
from .sentences import as_sample, unknown_words
from .viewpoint import ignored_speaker


def backdrop_of(encoded: Encoded, max_points: int) -> Backdrop:
    """Return the scan, or the given boxes, to draw the answers on."""
    given = encoded.scene.given
    return Backdrop.of(encoded.scene.points, None if given is None else given.boxes, max_points)


def overview_of(encoded: Encoded, objects: list[dict[str, Any]]) -> Answer:
    """Show all detected objects at once, under a caption that counts each label in its colour."""
    counts = Counter(item["label"] for item in objects)
    colors = dict(zip(counts, chain([TARGET], phrase_colors()), strict=False))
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


def given_marks(encoded: Encoded) -> list[Mark]:
    """Return the objects that the model chooses among, if they were given, with their labels."""
    if (objects := encoded.scene.given) is None:
        return []
    labels = objects.labels if encoded.given is None else encoded.given.labels
    boxes = zip(box_corners(objects.boxes), labels, strict=True)
    return [Mark(corners, label, OUTLINE) for corners, label in boxes]


def answer_of(model: Grounder, encoded: Encoded, reply: Reply, with_poa: bool) -> Answer:
    """Convert a reply to coloured boxes, with the POA map if asked for and the model has one."""
    record = reply.record
    answer = prediction_answer(record, encoded.frame.enter)
    ignored = ignored_speaker(answer.text, filled(model.neck, "neck").reads_viewpoints)
    answer = replace(answer, warning=ignored or unknown_words([answer.text], model))
    if not with_poa or None in (model.poa_head, model.alignment):
        return answer
    items, rows = record["objects"] + record["phrases"], reply.objects + reply.phrases
    row_of = {
        encoded.frame.enter(np.array(item["corners"])).tobytes(): row
        for item, row in zip(items, rows, strict=True)
    }
    # A match beyond `top_k` has no row, and so no column.
    columns = {m: row_of[key] for m in answer.marks if (key := m.corners.tobytes()) in row_of}
    return replace(answer, poa=_poa_map(model, encoded, answer.text, columns))


@torch.inference_mode()
def _poa_map(model: Grounder, encoded: Encoded, text: str, rows: dict[Mark, int]) -> PoaMap:
    """Run the sentence again, and return the phrase-object alignment of these candidates."""
    sample = as_sample(encoded.scene, (Description("scan", text),))
    queries = model.data_preprocessor.queries([sample])
    scenes, sentences = model.read(encoded.encoding, queries)
    _, fused = model.answer(scenes, sentences)
    assert fused.log_map is not None  # `answer_of` has checked for an alignment layer
    spans = sentences.offsets[0].tolist()
    tokens = [column for column, (start, end) in enumerate(spans) if end > start]
    weights = fused.log_map[0, list(rows.values())][:, [*tokens, -1]].exp().cpu().numpy()
    return PoaMap(list(rows), [text[slice(*spans[column])] for column in tokens], weights)
