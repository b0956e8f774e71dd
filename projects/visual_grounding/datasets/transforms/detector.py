"""Makes true objects look like a detector's output."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ...registry import TRANSFORMS
from ...structures import Objects, Sample
from ...synthetic.sentences.lexicon import UNNAMED
from .base import SampleTransform

# The spread of a box's faces as a share of its size, and how often each occurs.
_SPREADS, _SPREAD_SHARES = (0.01, 0.07, 0.25), (0.5, 0.3, 0.2)
_MISLABELLED, _FRAGMENTS, _GHOSTS = 0.27, 0.35, 0.45
# What a detector takes for each other.
_LOOKALIKES = """
chair, office chair, armchair, sofa chair, stool, seat
couch, armchair, sofa chair, ottoman, bench, bed
table, desk, coffee table, end table, dining table, counter
nightstand, end table, dresser, cabinet, file cabinet
cabinet, cabinets, kitchen cabinet, kitchen cabinets, bathroom vanity, wardrobe, closet, shelf
shelf, bookshelf, rack
counter, kitchen counter, bathroom counter
door, doors, doorframe, closet door, bathroom stall door, window
window, curtain, blinds, mirror
curtain, shower curtain
picture, whiteboard, blackboard, board, bulletin board, poster, mirror, tv
monitor, tv, laptop
trash can, recycling bin, trash bin, bucket, laundry hamper, basket, storage bin
box, storage bin, container, tissue box, book, books
book, books
shoe, shoes
backpack, bag, suitcase, purse
clothes, clothing, towel, jacket, blanket, pillow
printer, copier, microwave
refrigerator, mini fridge, cabinet, dishwasher
bottle, cup, soap dispenser, toilet paper
"""


@TRANSFORMS.register_module()
@dataclass
class SimulateDetector(SampleTransform):
    """Offer noisy boxes in place of the true ones, with misses, wrong labels, copies and scores.

    The rates follow totals of an instance segmenter's errors on ScanNet.

    Args:
        probability: Of doing so to a sample.
        max_objects: The best scored so many are kept.
    """

    probability: float = 0.3
    max_objects: int = 50

    def __call__(self, sample: Sample) -> Sample:
        objects, rng = sample.scene.objects, sample.rng
        if not objects or rng.random() >= self.probability:
            return sample
        named = np.array([label not in UNNAMED for label in objects.labels])
        recall = np.interp(objects.boxes[:, 3:].max(1), (0.15, 0.7), (0.7, 0.95))
        found = np.flatnonzero(named & (rng.random(len(objects)) < recall))
        if not len(found):
            return sample
        detections = _detect(objects, found, rng)
        assert detections.scores is not None
        best = detections.take(np.argsort(-detections.scores)[: self.max_objects])
        return replace(sample, scene=replace(sample.scene, detections=best))


def _detect(objects: Objects, found: np.ndarray, rng: np.random.Generator) -> Objects:
    def some(share: float) -> np.ndarray:
        return rng.choice(found, rng.binomial(len(found), share))

    def mistaken(label: str) -> str:
        choices = _lookalikes(label) if rng.random() < 0.8 else []
        choices = choices or [objects.labels[row] for row in found]
        return choices[rng.integers(len(choices))]

    fragments, ghosts = some(_FRAGMENTS), some(_GHOSTS)
    rows = np.r_[found, fragments, ghosts]
    spreads = rng.choice(_SPREADS, len(rows), p=_SPREAD_SHARES)
    spreads[len(found) :] = 0.4
    boxes = _shaken(objects.boxes[rows], spreads, rng)
    boxes[len(rows) - len(ghosts) :, :2] = objects.boxes[rng.choice(found, len(ghosts)), :2]
    boxes[len(rows) - len(ghosts) :, :2] += rng.normal(0, 0.4, (len(ghosts), 2))
    wrong = rng.random(len(rows)) < np.where(spreads < 0.4, _MISLABELLED, 0.5)
    truths = [objects.labels[row] for row in rows]
    labels = [mistaken(x) if flag else x for x, flag in zip(truths, wrong, strict=True)]
    odds = rng.normal(np.where(spreads < 0.4, 4 - 2 * wrong - 6 * spreads, 0.4), 1.8)
    scores = 1 / (1 + np.exp(-odds))
    # A doubtful box comes again under its next best label, which is often the true one.
    again = np.flatnonzero(rng.random(len(rows)) < 1 - 0.6 * scores)
    labels += [truths[i] if wrong[i] and rng.random() < 0.7 else mistaken(labels[i]) for i in again]
    scores = np.r_[scores, np.minimum(1 - scores, scores)[again] * rng.uniform(0.1, 1, len(again))]
    places, colors = np.r_[np.arange(len(rows)), again], None
    if objects.colors is not None:
        noise = rng.normal(size=(len(rows), 1)) * (4 + 40 * spreads[:, None])
        colors = (objects.colors[rows] + noise).clip(0, 255)[places]
    ids = np.arange(len(places))
    return Objects(ids, tuple(labels), (None,) * len(ids), boxes[places], colors, scores)


@cache
def _lookalikes(label: str) -> list[str]:
    groups = (line.split(", ") for line in _LOOKALIKES.strip().split("\n"))
    return [other for group in groups if label in group for other in group if other != label]


def _shaken(boxes: np.ndarray, spreads: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Move each face by itself. Stray points push more of them out than in."""
    moves = rng.laplace(0.25, 0.7, (2, len(boxes), 3)) * spreads[:, None] * (boxes[:, 3:] + 0.1)
    sizes = np.maximum(boxes[:, 3:] + moves.sum(0), 0.2 * boxes[:, 3:])
    return np.hstack([boxes[:, :3] + (moves[0] - moves[1]) / 2, sizes])
