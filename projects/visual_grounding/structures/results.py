"""What the model returns for one scene: M candidates, S sentences and R phrases."""

from dataclasses import dataclass
from typing import NamedTuple

from torch import Tensor


class InputsUsed(NamedTuple):
    """What the model read of a scene's given objects, so that an evaluation can report it."""

    candidates: bool = False  # its candidates are those objects in order, then padding
    boxes: bool = False  # it read their boxes, even if it then detected its own
    labels: bool = False


_NONE_USED = InputsUsed()


class Fits(NamedTuple):
    """What a matching head may say beyond which candidate is the likeliest."""

    chances: Tensor  # (S, M) that each candidate fits the sentence, whether or not others do
    counts: Tensor  # (S,) how many objects the sentence asks for; 0 for all that fit


@dataclass(frozen=True, eq=False)
class Prediction:
    """The answers to one scene's sentences.

    After early fusion, each sentence has its own boxes and classes, along a first axis of S.
    """

    boxes: Tensor  # (M, 6) the candidates
    classes: Tensor | None  # (M,); None if their labels were given
    scores: Tensor  # (S, M) each sentence's probability for each candidate
    phrase_scores: Tensor | None = None  # (S, R, M); all zero for a phrase that was cut off
    used: InputsUsed = _NONE_USED
    fit_chances: Tensor | None = None  # (S, M), and
    counts: Tensor | None = None  # (S,) as in `Fits`, if the model has learned them

    def candidates(self, sentence: int) -> tuple[Tensor, Tensor | None]:
        """Return the (M, 6) boxes that a sentence chose among, and their classes."""
        if self.boxes.ndim == 2:
            return self.boxes, self.classes
        return self.boxes[sentence], None if self.classes is None else self.classes[sentence]

    @property
    def best_boxes(self) -> Tensor:
        """(S, 6) each sentence's answer."""
        boxes = self.boxes.expand(len(self.scores), -1, -1)
        return boxes.take_along_dim(self.scores.argmax(1)[:, None, None], 1)[:, 0]


@dataclass(frozen=True, eq=False)
class Detections:
    """What a detector alone finds in one scene, before any box is suppressed."""

    boxes: Tensor  # (M, 6)
    class_scores: Tensor  # (M, classes) objectness times class probability, as in Group-Free
