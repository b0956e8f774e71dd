"""What the model's slots hand to each other. Channels come last, and masks are true where real.

B scenes, N key points, M candidates, S sentences, T tokens, C channels.
"""

from dataclasses import dataclass

from torch import Tensor


@dataclass(frozen=True, eq=False)
class KeyPoints:
    """A backbone's summary of each scene."""

    xyz: Tensor  # (B, N, 3)
    features: Tensor  # (B, N, C)
    indices: Tensor  # (B, N) rows of the input points


@dataclass(frozen=True, eq=False)
class Candidates:
    """The objects that a sentence can choose among.

    A row is a scene, shared by its sentences through `Sentences.rows`. Candidates that depend on
    the sentence, in their features or just their mask, have a row per sentence instead.
    """

    boxes: Tensor  # (B, M, 6) without gradient
    features: Tensor  # (B, M, C)
    class_logits: Tensor  # (B, M, classes)
    is_object: Tensor  # (B, M) bool, the objectness gate
    context: KeyPoints  # the scene around them
    mask: Tensor | None = None  # (B, M) bool; None if all are real


@dataclass(frozen=True, eq=False)
class Sentences:
    """Encoded text, padded to the longest sentence."""

    words: Tensor  # (S, T, C)
    summary: Tensor  # (S, C) the sentence-level feature
    mask: Tensor  # (S, T) bool
    offsets: Tensor  # (S, T, 2) each token's characters in the text, the end excluded
    rows: Tensor  # (S,) each sentence's row of the `Candidates`


@dataclass(frozen=True, eq=False)
class Fused:
    """A neck's output: the candidates as each sentence sees them."""

    branches: tuple[Tensor, ...]  # each (S, M, C); all are supervised, and the first predicts
    words: Tensor  # (S, T, C)


@dataclass(frozen=True, eq=False)
class Prediction:
    """The answers for one scene."""

    boxes: Tensor  # (M, 6) the candidates
    classes: Tensor  # (M,)
    scores: Tensor  # (S, M) each sentence's probability for each candidate

    @property
    def best_boxes(self) -> Tensor:
        """(S, 6)."""
        return self.boxes[self.scores.argmax(1)]
