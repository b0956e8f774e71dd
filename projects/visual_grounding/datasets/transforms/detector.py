"""Makes true objects look like a detector's output."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ...registry import TRANSFORMS
from ...structures import Objects, Sample
from ...synthetic.sentences.lexicon import UNNAMED
from .base import SampleTransform

# Levels of noise on a box's faces, relative to its size, and the probability of each level.
_SPREADS, _SPREAD_SHARES = (0.01, 0.07, 0.25), (0.5, 0.3, 0.2)
# Rates per detected object: a wrong label, a loose duplicate, and a false positive elsewhere.
_MISLABELLED, _FRAGMENTS, _FALSE_POSITIVES = 0.27, 0.35, 0.45
# Each line lists labels that a detector confuses with each other.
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
    """Simulate detections from the ground truth: noisy, scored, missed, mislabelled, duplicated.

    The rates follow an instance segmenter's overall error statistics on ScanNet.

    Args:
        probability: The probability of applying this to a sample.
        max_objects: How many of the highest-scoring detections to keep.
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
    """Turn the objects in rows `found` into noisy detections, and add false positives."""

    def random_rows(share: float) -> np.ndarray:
        return rng.choice(found, rng.binomial(len(found), share))

    def wrong_label(label: str) -> str:
        choices = _lookalikes(label) if rng.random() < 0.8 else []
        choices = choices or [objects.labels[row] for row in found]
        return choices[rng.integers(len(choices))]

    fragments, spurious = random_rows(_FRAGMENTS), random_rows(_FALSE_POSITIVES)
    rows = np.r_[found, fragments, spurious]
    spreads = rng.choice(_SPREADS, len(rows), p=_SPREAD_SHARES)
    spreads[len(found) :] = 0.4
    boxes = _jitter_boxes(objects.boxes[rows], spreads, rng)
    boxes[len(rows) - len(spurious) :, :2] = objects.boxes[rng.choice(found, len(spurious)), :2]
    boxes[len(rows) - len(spurious) :, :2] += rng.normal(0, 0.4, (len(spurious), 2))
    wrong = rng.random(len(rows)) < np.where(spreads < 0.4, _MISLABELLED, 0.5)
    truths = [objects.labels[row] for row in rows]
    labels = [wrong_label(x) if flag else x for x, flag in zip(truths, wrong, strict=True)]
    logits = rng.normal(np.where(spreads < 0.4, 4 - 2 * wrong - 6 * spreads, 0.4), 1.8)
    scores = 1 / (1 + np.exp(-logits))
    # A low-scoring box is repeated with its next best label, which is often the true one.
    repeated = np.flatnonzero(rng.random(len(rows)) < 1 - 0.6 * scores)
    labels += [
        truths[i] if wrong[i] and rng.random() < 0.7 else wrong_label(labels[i]) for i in repeated
    ]
    scores = np.r_[
        scores, np.minimum(1 - scores, scores)[repeated] * rng.uniform(0.1, 1, len(repeated))
    ]
    box_rows, colors = np.r_[np.arange(len(rows)), repeated], None
    if objects.colors is not None:
        noise = rng.normal(size=(len(rows), 1)) * (4 + 40 * spreads[:, None])
        colors = (objects.colors[rows] + noise).clip(0, 255)[box_rows]
    ids = np.arange(len(box_rows))
    return Objects(ids, tuple(labels), (None,) * len(ids), boxes[box_rows], colors, scores)


@cache
def _lookalikes(label: str) -> list[str]:
    groups = (line.split(", ") for line in _LOOKALIKES.strip().split("\n"))
    return [other for group in groups if label in group for other in group if other != label]


def _jitter_boxes(boxes: np.ndarray, spreads: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Move each face independently, more often outwards, as stray points enlarge a box."""
    moves = rng.laplace(0.25, 0.7, (2, len(boxes), 3)) * spreads[:, None] * (boxes[:, 3:] + 0.1)
    sizes = np.maximum(boxes[:, 3:] + moves.sum(0), 0.2 * boxes[:, 3:])
    return np.hstack([boxes[:, :3] + (moves[0] - moves[1]) / 2, sizes])
