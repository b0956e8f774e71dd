"""Decides which objects fit a sentence, and whether it has found what it asks for."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from torch import Tensor

from ..ops.duplicates import is_same_object
from ..status import Status, status_of
from ..structures import Prediction

_LIKELY = 0.5
# Once a sentence has said how many there are, this chance is enough to be one of them.
_PLAUSIBLE = 0.1
# To a model that only ranks, an object fits if it has this share of the best score.
RIVAL_SHARE = 0.5
_BLOCK_ROWS = 32


class Matches(NamedTuple):
    status: Status
    rows: list[int]  # of the candidates, best first


def find_matches(prediction: Prediction, sentence: int, distinct: bool) -> Matches:
    """Judge one sentence. With `distinct`, duplicate detections of an object count once.

    A model that has not learned to judge each candidate never answers with a set.
    """
    scores = prediction.scores[sentence].cpu()
    if is_absent(scores):
        return Matches("absent", [])
    count, fits = 1, scores >= RIVAL_SHARE * scores.max()
    if prediction.fit_chances is not None and prediction.counts is not None:
        count = int(prediction.counts[sentence])
        fits = prediction.fit_chances[sentence].cpu() > (_PLAUSIBLE if count > 1 else _LIKELY)
    fits[scores.argmax()] = True
    ranked = ranked_rows(*prediction.candidates(sentence), scores, distinct, fits)
    rows = list(islice(ranked, count if count > 1 else None))
    return Matches(status_of(len(rows), count == 1), rows)


def is_absent(scores: Tensor) -> bool:
    """What a sentence's (M,) scores leave of 1 is the chance that nothing fits."""
    return bool(scores.sum() < _LIKELY)


def ranked_rows(
    boxes: Tensor,
    classes: Tensor | None,
    scores: Tensor,
    distinct: bool,
    among: Tensor | None = None,
) -> Iterator[int]:
    """Yield the candidates by descending score. With `distinct`, skip duplicates, as NMS does."""
    ranked = scores.argsort(descending=True, stable=True)
    if among is not None:
        ranked = ranked[among[ranked]]
    boxes, classes = boxes.cpu()[ranked], None if classes is None else classes.cpu()[ranked]

    # In blocks, as most callers want only the first few rows, and each torch call has a fixed cost.
    @cache
    def duplicates(block: int) -> np.ndarray:
        rows = slice(block * _BLOCK_ROWS, (block + 1) * _BLOCK_ROWS)
        same_class = False if classes is None else classes == classes[rows, None]
        return is_same_object(boxes, boxes[rows, None], same_class).numpy()

    is_new = np.ones(len(ranked), bool)
    for place, row in enumerate(ranked.tolist()):
        if is_new[place]:
            yield row
            if distinct:
                is_new &= ~duplicates(place // _BLOCK_ROWS)[place % _BLOCK_ROWS]
