"""Finds the phrase that names a sentence's target.

A model scores the target and each phrase separately, so the two can disagree about the subject.
A picture gives one answer: the subject belongs to the target's box.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..text import tokenize
from .picture import Mark, coincide

# A phrase after one of these names a landmark, as in "facing the door, the chair on the left".
_BEFORE_A_LANDMARK = """
    above across against along and at behind below beneath beside between by face facing from in
    inside near nearest of on opposite over to toward towards under underneath with
"""


def find_subject(
    text: str, spans: Sequence[tuple[int, int]], label: str, on_target: Sequence[bool]
) -> int | None:
    """Return the index of the span that names the target, or None if there are no spans.

    Args:
        label: The target's label.
        on_target: For each span, whether its own box is the target's.
    """
    noun = _words(label)[-1:]

    def rank(index: int) -> tuple[bool, bool, bool, int]:
        start, end = spans[index]
        is_landmark = any(word in _BEFORE_A_LANDMARK.split() for word in _words(text[:start])[-1:])
        return is_landmark, _words(text[start:end])[-1:] != noun, not on_target[index], start

    return min(range(len(spans)), key=rank, default=None)


def with_subject(text: str, target: Mark, phrases: Sequence[Mark]) -> tuple[Mark, list[Mark]]:
    """Give the subject's span to the target. Return the target, and the other phrases."""
    on_target = [coincide(target.corners, phrase.corners) for phrase in phrases]
    index = find_subject(text, [phrase.spans[0] for phrase in phrases], target.name, on_target)
    if index is None:
        return target, []
    return replace(target, spans=phrases[index].spans), [*phrases[:index], *phrases[index + 1 :]]


def _words(text: str) -> list[str]:
    return [token.word for token in tokenize(text)]
