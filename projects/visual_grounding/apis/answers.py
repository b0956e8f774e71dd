"""Turns the model's scores into the objects of a result."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile, tee
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..errors import InputError
from ..evaluation.matches import RIVAL_SHARE, find_matches, is_absent, ranked_rows
from ..ops.duplicates import is_same_object
from ..status import status_of
from ..structures import Description, EncodedScenes, Prediction, box_iou
from ..structures.boxes import with_positive_sizes
from .cache import Encoded
from .draws import Votes


class Choice(NamedTuple):
    """One predicted object, in the model's frame."""

    box: Tensor  # (6,)
    label: int | None
    score: float
    row: int  # the candidate's index; after voting, that of the closest match in the first draw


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
    """Build the result for sentence `row`, from the prediction of each draw (point subsample)."""
    given, frame = encoded.given if draws[0].used.candidates else None, encoded.frame
    boxes, classes = draws[0].candidates(row)
    boxes, classes = boxes.cpu(), None if classes is None else classes.cpu()

    # Only a detector's boxes have duplicates. Annotated objects may truly overlap.
    distinct = given is None or given.objects.scores is not None

    def choices(scores: list[Tensor]) -> Iterator[Choice]:
        if encoded.votes is not None:
            return _elected(encoded.votes, torch.stack(scores).cpu())
        return _ranked(boxes, classes, scores[0].cpu(), distinct)

    def describe(choice: Choice) -> dict[str, Any]:
        fields = (
            frame.restore(choice.box.double().numpy())
            if given is None
            else given.describe(choice.row, frame)
        )
        fields["score"] = min(choice.score, 1.0)
        if given is None and (detected := encoded.scene.detections) is not None:
            fields["label"] = detected.labels[choice.row]
        elif choice.label is not None:
            fields.setdefault("label", names[choice.label])
        return fields

    ranked, rivals = tee(choices([draw.scores[row] for draw in draws]))
    objects = list(islice(ranked, top_k))
    if encoded.votes is None:
        status, rows = find_matches(draws[0], row, distinct)
        matches = [_choice(boxes, classes, draws[0].scores[row], match) for match in rows]
    else:
        absent = is_absent(torch.stack([draw.scores[row] for draw in draws]).mean(0))
        matches = (
            []
            if absent
            else list(takewhile(lambda x: x.score >= RIVAL_SHARE * objects[0].score, rivals))
        )
        status = status_of(len(matches))
    phrases = {}
    for slot, phrase in enumerate(item.phrases or ()):
        scores = [draw.phrase_scores[row, slot] for draw in draws if draw.phrase_scores is not None]
        # A phrase has no score if the text encoder truncated the sentence before it.
        if scores and scores[0].any():
            best = torch.stack(scores).amax(1).mean().item()
            phrases[phrase.span] = next(choices(scores))._replace(score=best)
    record = {
        "text": item.text,
        "status": status,
        "matches": list(map(describe, matches)),
        "objects": list(map(describe, objects)),
        "phrases": [
            {"text": item.text[slice(*span)], "span": list(span), **describe(choice)}
            for span, choice in phrases.items()
        ],
    }
    return Reply(
        record, [choice.row for choice in objects], [choice.row for choice in phrases.values()]
    )


def list_objects(
    encoded: Encoded, names: tuple[str, ...], min_score: float
) -> list[dict[str, Any]]:
    """List each object that was detected in a scene once, best first."""
    if (detected := encoded.scene.detections) is not None:
        confidences = np.ones(len(detected)) if detected.scores is None else detected.scores
        found = list(zip(detected.boxes, detected.labels, confidences.tolist(), strict=True))
    elif isinstance(encoded.encoding, EncodedScenes):
        candidates = encoded.encoding.candidates
        boxes = with_positive_sizes(candidates.boxes[0]).cpu()
        scores = candidates.confidence()[0].cpu()
        classes = candidates.require_class_logits()[0, :, : len(names)].argmax(1).cpu()
        ranked = takewhile(lambda c: c.score >= min_score, _ranked(boxes, classes, scores, True))
        found = [(c.box.double().numpy(), names[classes[c.row]], c.score) for c in ranked]
    else:
        raise InputError("this model finds objects only for a sentence")
    return [
        dict(id=index, label=label, score=score, **encoded.frame.restore(box))
        for index, (box, label, score) in enumerate(found)
    ]


def _ranked(
    boxes: Tensor, classes: Tensor | None, scores: Tensor, distinct: bool
) -> Iterator[Choice]:
    return (
        _choice(boxes, classes, scores, row)
        for row in ranked_rows(boxes, classes, scores, distinct)
    )


def _choice(boxes: Tensor, classes: Tensor | None, scores: Tensor, row: int) -> Choice:
    return Choice(
        boxes[row], None if classes is None else int(classes[row]), scores[row].item(), row
    )


def _elected(votes: Votes, scores: Tensor) -> Iterator[Choice]:
    """Yield the objects that the draws vote for, best first, given (draws, M) scores.

    An object's score is the sum over the proposals that cover it, averaged over the draws.
    """
    remaining, per_draw = scores.flatten() / len(scores), scores.shape[1]
    boxes = votes.boxes[: len(remaining)]
    classes = votes.classes[: len(remaining)].argmax(1)
    chosen = list[Choice]()
    while remaining.any():
        box, label = votes.elect(remaining)
        members = is_same_object(boxes, box, classes == label)
        # Always consume a proposal, so that the loop ends even if the box overlaps none.
        members[(box_iou(boxes, box) + 1e-9).mul(remaining > 0).argmax()] = True
        score, remaining = remaining[members].sum().item(), remaining.masked_fill(members, 0)
        if not any(is_same_object(box[None], other.box, label == other.label) for other in chosen):
            # Keep the scores descending: the vote's order may differ a little from the sums'.
            score = min(score, chosen[-1].score) if chosen else score
            similarity = box_iou(boxes[:per_draw], box) * (scores[0] * members[:per_draw] + 1e-9)
            chosen.append(Choice(box, label, score, int(similarity.argmax())))
            yield chosen[-1]
