"""Augmentation that moves points, normals and boxes together, and keeps every sentence true."""

import re
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from ...registry import TRANSFORMS
from ...structures import Description, Sample
from .base import SampleTransform

# These err on the side of matching: a false match only costs one sample some augmentation.
_LEFT_OR_RIGHT = re.compile(r"left|right|clock|\b(?:[lr]hs|[lr]h)\b", re.IGNORECASE)
_UNSWAPPABLE = re.compile(r"clockwise|o.?clock|\b(?:[lr]hs|[lr]h)\b", re.IGNORECASE)
# "Right" is not a direction in "right next to", but it is in "on the right next to".
_SIDE = re.compile(
    r"\b(?:(left)|(?:(?<=the |its |far |top )|(?<=your ))right|right(?! (?:next|above|below|under|"
    r"underneath|beneath|behind|beside|by|in|infront|on|at|near|over|across|against|up|between|"
    r"before)\b))(?=\b|most|hand)",
    re.IGNORECASE,
)
_COMPASS = re.compile(r"\b(?:north|south|east|west)", re.IGNORECASE)
_COMPARES = re.compile(
    r"est\b|most\b|\b(?:more|less|least|than|same|equal|half|square|round|circ|"
    r"(?:clos|near|farth|furth|bigg|larg|small|long|short|wid|narrow|thick|thinn)er)",
    re.IGNORECASE,
)


def keep_sentences_true(before: Sample, after: Sample, linear: np.ndarray) -> Sample:
    """Correct an augmentation by the 3x3 matrix `linear`, if it would make a sentence false.

    If a sentence names a compass direction, a flip or a large rotation is undone. If one says left
    or right, a reflection is mirrored again, which makes it a rotation.
    """
    directions = np.diag(linear) / np.linalg.norm(linear, axis=0)
    if (directions < np.cos(np.pi / 8)).any() and _mentions(before, _COMPASS):
        return before
    if np.linalg.det(linear) < 0 and _mentions(before, _LEFT_OR_RIGHT):
        return _moved(after, np.diag([1.0, -1.0, 1.0] if linear[0, 0] < 0 else [-1.0, 1.0, 1.0]))
    return after


def _mentions(sample: Sample, words: re.Pattern[str]) -> bool:
    return any(words.search(description.text) for description in sample.descriptions)


def _moved(sample: Sample, linear: np.ndarray, shift: np.ndarray | float = 0.0) -> Sample:
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, shift
    return replace(sample, scene=sample.scene.moved(matrix))


@TRANSFORMS.register_module()
@dataclass
class RandomMirror3D(SampleTransform):
    """Flip x and y, each with `probability`.

    If a sentence says left or right, both axes flip or neither does, which is a half turn. If
    one names a compass direction, nothing moves.

    Args:
        swap_axes: Also exchange x and y, which adds the quarter turns.
        swap_words: Mirror even if a sentence says "left" or "right", and swap those words.
    """

    probability: float = 0.5
    swap_axes: bool = False
    swap_words: bool = False

    def __call__(self, sample: Sample) -> Sample:
        if _mentions(sample, _COMPASS):
            return sample
        flip_x, flip_y, swap = sample.rng.random(3) < self.probability
        linear = np.diag([-1.0 if flip_x else 1.0, -1.0 if flip_y else 1.0, 1.0])
        if swap and self.swap_axes:
            linear = linear[[1, 0, 2]]
        if np.linalg.det(linear) < 0 and _mentions(sample, _LEFT_OR_RIGHT):
            if self.swap_words and not _mentions(sample, _UNSWAPPABLE):
                sample = replace(
                    sample, descriptions=tuple(map(_swap_left_right, sample.descriptions))
                )
            else:
                linear[1] *= -1
        return _moved(sample, linear)


def _swap_left_right(item: Description) -> Description:
    """Swap "left" and "right" in a sentence, and shift its phrase spans to match."""
    matches = list(_SIDE.finditer(item.text))

    def moved(place: int) -> int:
        return place + sum(1 if match[1] else -1 for match in matches if match.end() <= place)

    text = _SIDE.sub(lambda match: "right" if match[1] else "left", item.text)
    phrases = item.phrases and tuple(
        replace(phrase, span=(moved(phrase.span[0]), moved(phrase.span[1])))
        for phrase in item.phrases
    )
    return replace(item, text=text, phrases=phrases)


@TRANSFORMS.register_module()
@dataclass
class RandomAffine3D(SampleTransform):
    """Rotate about x, y and z, scale each axis, and shift.

    If a sentence compares lengths ("nearest", "wider", "square"), the axes share one scale.

    Args:
        max_degrees: The maximum rotation about each axis.
        max_log_scale: Scales are exp(u), with u uniform within this bound.
        max_shift: The maximum translation along each axis, in metres.
        free_turn: The chance of turning about z by any angle. Boxes then need `FitBoxes`.
    """

    max_degrees: tuple[float, float, float] = (5.0, 5.0, 5.0)
    max_log_scale: float = 0.1
    max_shift: float = 0.5
    free_turn: float = 0.0

    def __call__(self, sample: Sample) -> Sample:
        angles, log_scales, shift = sample.rng.uniform(-1, 1, (3, 3))
        if _mentions(sample, _COMPARES):
            log_scales[:] = log_scales[0]
        angles *= self.max_degrees
        if (
            self.free_turn
            and sample.rng.random() < self.free_turn
            and not _mentions(sample, _COMPASS)
        ):
            angles[2] = sample.rng.uniform(0, 360)
        rotation = Rotation.from_euler("xyz", angles, degrees=True).as_matrix()
        scales = np.exp(log_scales * self.max_log_scale)
        return _moved(sample, scales[:, None] * rotation, shift * self.max_shift)
