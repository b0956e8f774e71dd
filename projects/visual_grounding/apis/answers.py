"""Turns the model's scores into the objects of a result."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..structures import Description, Prediction, box_iou
from .cache import Encoded

_SAME_IOU, _INSIDE = 0.25, 0.7


class Reply(NamedTuple):
    """One entry of a result's `predictions`, and the candidates that it came from."""

    record: dict[str, Any]
    objects: list[int]
    phrases: list[int]


def reply(
    item: Description,
    prediction: Prediction,
    row: int,
    encoded: Encoded,
    names: tuple[str, ...],
    top_k: int,
) -> Reply:
    boxes, classes = prediction.candidates(row)
    boxes, scores = boxes.cpu().double(), prediction.scores[row].cpu()
    given = encoded.given if prediction.given else None

    def describe(index: int, score: Tensor) -> dict[str, Any]:
        frame = encoded.frame
        found = (
            frame.restore(boxes[index].numpy()) if given is None else given.describe(index, frame)
        )
        found["score"] = score.item()
        if classes is not None:
            found.setdefault("label", names[classes[index]])
        return found

    best = scores.argsort(descending=True, stable=True)
    # Only a detector repeats an object. A given chair may well overlap a given table.
    if given is None or given.objects.scores is not None:
        best = _distinct(boxes, None if classes is None else classes.cpu(), best, top_k)
    choices = list(_phrase_choices(item, prediction, row))
    record = {
        "text": item.text,
        "objects": [describe(index, scores[index]) for index in best[:top_k].tolist()],
        "phrases": [
            {"text": item.text[slice(*span)], "span": list(span), **describe(index, score)}
            for span, index, score in choices
        ],
    }
    return Reply(record, best[:top_k].tolist(), [index for _, index, _ in choices])


def _phrase_choices(
    item: Description, prediction: Prediction, row: int
) -> Iterator[tuple[tuple[int, int], int, Tensor]]:
    """Yield each phrase's span, best candidate and score, unless the text encoder cut it off."""
    if prediction.phrase_scores is not None:
        for phrase, scores in zip(item.phrases or (), prediction.phrase_scores[row], strict=False):
            if scores.any():
                yield phrase.span, int(scores.argmax()), scores.max()


def _distinct(boxes: Tensor, classes: Tensor | None, ranked: Tensor, count: int) -> Tensor:
    """Pass over each box that repeats a better one, or is a part or a whole of one of its class."""
    volumes, taken = boxes[:, 3:].prod(1), list[Tensor]()
    while len(ranked) and len(taken) < count:
        best, ranked = ranked[0], ranked[1:]
        taken.append(best)
        ious = box_iou(boxes[ranked], boxes[best])
        repeats = ious >= _SAME_IOU
        if classes is not None:
            shared = ious / (1 + ious) * (volumes[ranked] + volumes[best])
            nested = shared > _INSIDE * volumes[ranked].minimum(volumes[best])
            repeats |= nested & (classes[ranked] == classes[best])
        ranked = ranked[~repeats]
    return torch.stack(taken)
