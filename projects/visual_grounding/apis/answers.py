"""Turns the model's scores into the objects of a result."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..ops.duplicates import is_same_object
from ..structures import Description, Prediction, box_iou
from .cache import Encoded
from .draws import Votes


class Choice(NamedTuple):
    box: Tensor  # (6,)
    label: int | None
    score: float
    row: int  # among the candidates; after a vote, the first draw's best for it


class Reply(NamedTuple):
    """One entry of a result's `predictions`, and the candidates that it came from."""

    record: dict[str, Any]
    objects: list[int]
    phrases: list[int]


def reply(
    item: Description,
    draws: Sequence[Prediction],
    row: int,
    encoded: Encoded,
    names: tuple[str, ...],
    top_k: int,
) -> Reply:
    """Answer the sentence in this row of each draw's prediction."""
    given, frame = encoded.given if draws[0].used.candidates else None, encoded.frame
    boxes, classes = draws[0].candidates(row)
    boxes, classes = boxes.cpu(), None if classes is None else classes.cpu()

    def choices(scores: list[Tensor]) -> Iterator[Choice]:
        if encoded.votes is not None:
            return _elected(encoded.votes, torch.stack(scores).cpu())
        # Only a detector repeats an object. A given chair may well overlap a given table.
        return _ranked(
            boxes, classes, scores[0].cpu(), given is None or given.objects.scores is not None
        )

    def describe(choice: Choice) -> dict[str, Any]:
        found = (
            frame.restore(choice.box.double().numpy())
            if given is None
            else given.describe(choice.row, frame)
        )
        found["score"] = min(choice.score, 1.0)
        if choice.label is not None:
            found.setdefault("label", names[choice.label])
        return found

    objects = list(islice(choices([draw.scores[row] for draw in draws]), top_k))
    phrases = {}
    for slot, phrase in enumerate(item.phrases or ()):
        scores = [draw.phrase_scores[row, slot] for draw in draws if draw.phrase_scores is not None]
        # It has no score if the text encoder cut it off.
        if scores and scores[0].any():
            best = torch.stack(scores).amax(1).mean().item()
            phrases[phrase.span] = next(choices(scores))._replace(score=best)
    record = {
        "text": item.text,
        "objects": list(map(describe, objects)),
        "phrases": [
            {"text": item.text[slice(*span)], "span": list(span), **describe(choice)}
            for span, choice in phrases.items()
        ],
    }
    return Reply(
        record, [choice.row for choice in objects], [choice.row for choice in phrases.values()]
    )


def _ranked(
    boxes: Tensor, classes: Tensor | None, scores: Tensor, distinct: bool
) -> Iterator[Choice]:
    ranked = scores.argsort(descending=True, stable=True)
    while len(ranked):
        row, ranked = int(ranked[0]), ranked[1:]
        label = None if classes is None else int(classes[row])
        yield Choice(boxes[row], label, scores[row].item(), row)
        if distinct:
            alike = False if classes is None else classes[ranked] == label
            ranked = ranked[~is_same_object(boxes[ranked], boxes[row], alike)]


def _elected(votes: Votes, scores: Tensor) -> Iterator[Choice]:
    """Give each object the mean, over (draws, M) scores, of all that falls on it."""
    left, per_draw = scores.flatten() / len(scores), scores.shape[1]
    boxes = votes.boxes[: len(left)]
    classes = votes.classes[: len(left)].argmax(1)
    taken = list[Choice]()
    while left.any():
        box, label = votes.elect(left)
        own = is_same_object(boxes, box, classes == label)
        # So that each round uses something up, even if the box has drifted from its voters.
        own[(box_iou(boxes, box) + 1e-9).mul(left > 0).argmax()] = True
        score, left = left[own].sum().item(), left.masked_fill(own, 0)
        if not any(is_same_object(box[None], other.box, label == other.label) for other in taken):
            # The vote orders the objects, and may differ a little from their sums.
            score = min(score, taken[-1].score) if taken else score
            likeness = box_iou(boxes[:per_draw], box) * (scores[0] * own[:per_draw] + 1e-9)
            taken.append(Choice(box, label, score, int(likeness.argmax())))
            yield taken[-1]
