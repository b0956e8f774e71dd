"""What the model's slots hand to each other. Channels come last, and masks are true where real.

B scenes, N key points, M candidates, S sentences, R phrases, K mentions, T tokens, C channels.
"""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from .batch import GivenObjects, SceneBatch
from .boxes import box_iou


@dataclass(frozen=True, eq=False)
class KeyPoints:
    """A backbone's summary of each scene."""

    xyz: Tensor  # (B, N, 3)
    features: Tensor  # (B, N, C)
    indices: Tensor  # (B, N) rows of the input points, or of the given objects

    @staticmethod
    def of_objects(given: GivenObjects, features: Tensor) -> KeyPoints:
        """Put each real object's (C,) feature at the centre of its box."""
        rows = torch.arange(given.mask.shape[1], device=features.device).expand_as(given.mask)
        return KeyPoints(given.boxes[..., :3], given.pad(features), rows)


@dataclass(frozen=True, eq=False)
class Candidates:
    """The objects that a sentence can choose among.

    A row is a scene, shared by its sentences through `Sentences.rows`. Candidates that depend on
    the sentence, in their features or just their mask, have a row per sentence instead.
    """

    boxes: Tensor  # (B, M, 6) without gradient
    features: Tensor  # (B, M, C)
    class_logits: Tensor | None  # (B, M, classes); None if their labels are given
    is_object: Tensor  # (B, M) bool, the objectness gate
    context: KeyPoints  # the scene around them
    mask: Tensor | None = None  # (B, M) bool; None if all are real
    are_true: bool = False  # they are the scene's true objects, in order
    views: Tensor | None = None  # (B, M, C) a 2D token for each, in training
    given: bool = False  # they are the scene's given objects, in order
    objectness: Tensor | None = None  # (B, M) a detector's logits
    labels: Tensor | None = None  # (B, M) numbers that are equal for equal given labels
    scores: Tensor | None = None  # (B, M) the given objects' confidence
    class_features: Tensor | None = None  # (B, classes, C) the class names, as encoded text
    # What the neck's `share` made of them. `replace` drops it, so it cannot go stale.
    shared: Any = field(default=None, init=False)

    @staticmethod
    def of_given(
        given: GivenObjects, features: Tensor, logits: Tensor | None, context: KeyPoints
    ) -> Candidates:
        """Every real one passes the gate."""
        return Candidates(
            given.boxes,
            features,
            logits,
            given.mask,
            context,
            given.mask,
            given.are_true,
            given=True,
            labels=given.label_numbers(),
            scores=None if given.scores is None else given.pad(given.scores[:, None])[..., 0],
        )

    def sharing(self, shared: Any) -> Candidates:
        copy = replace(self)
        object.__setattr__(copy, "shared", shared)
        return copy

    def real(self, rows: Tensor) -> Tensor:
        """Return (S, M) masks for these rows."""
        return (torch.ones_like(self.is_object) if self.mask is None else self.mask)[rows]

    def confidence(self) -> Tensor:
        """Return the (B, M) probabilities that they are objects; 0 for padding alone."""
        scores = self.scores if self.objectness is None else self.objectness.detach().sigmoid()
        scores = torch.ones_like(self.boxes[..., 0]) if scores is None else scores.clamp(1e-3, 1)
        return scores if self.mask is None else scores * self.mask

    def kinship(self) -> Tensor:
        """Return (B, M, M), from 0 to 1: how surely two are of one class."""
        if self.labels is not None:
            return torch.eq(self.labels[..., None], self.labels[:, None]).float()
        assert self.class_logits is not None
        classes = F.normalize(self.class_logits.detach().float().softmax(-1), dim=-1)
        return (classes @ classes.mT).float() ** 3

    def detections(self) -> list[Prediction]:
        """Score each box for each class, as Group-Free does, with no sentence."""
        assert self.objectness is not None and self.class_logits is not None
        scores = self.objectness.sigmoid()[..., None] * self.class_logits.softmax(-1)
        return [
            Prediction(boxes, own.argmax(1), own.mT[:0], class_scores=own)
            for boxes, own in zip(self.boxes, scores, strict=True)
        ]

    def overlaps(self, rows: Tensor, truth: Tensor, objects: Tensor) -> Tensor:
        """Return (S, N, M) IoUs of the candidates in `rows` with N of the (S, K, 6) true boxes."""
        if self.are_true:
            # By identity, because a true box can be flat, or the same as another.
            ious = objects[..., None] == torch.arange(self.boxes.shape[1], device=objects.device)
        else:
            boxes = truth.take_along_dim(objects[..., None], 1)
            ious = box_iou(boxes[:, :, None], self.boxes[rows][:, None])
        return ious.float() * self.real(rows)[:, None]


class Unfused(NamedTuple):
    """The encoding of scenes whose candidates wait for a sentence."""

    scenes: SceneBatch
    shared: Any  # what the early fusion's `share` made of them
    num_key_points: int


Encoding = Candidates | Unfused


@dataclass(frozen=True, eq=False)
class Sentences:
    """Encoded text, padded to the longest sentence."""

    words: Tensor  # (S, T, C)
    summary: Tensor  # (S, C) the sentence-level feature
    mask: Tensor  # (S, T) bool
    offsets: Tensor  # (S, T, 2) each token's characters in the text, the end excluded
    rows: Tensor  # (S,) each sentence's row of the `Candidates`
    mentions: Tensor | None = None  # (S, K, 2) noun phrases found by rule, if the neck reads them

    def tokens_in(self, spans: Tensor) -> Tensor:
        """Mark the (S, R, T) tokens that overlap (S, R, 2) spans of characters."""
        starts, ends = self.offsets[:, None].unbind(-1)
        return (starts < spans[..., 1:]) & (ends > spans[..., :1]) & self.mask[:, None]


@dataclass(frozen=True, eq=False)
class Fused:
    """A neck's output: the candidates as each sentence sees them."""

    branches: tuple[Tensor, ...]  # each (S, M, C); all are supervised, and the first predicts
    words: Tensor  # (S, T, C)
    log_map: Tensor | None = None  # (S, M, T + 1) log of the POA map; [NoObj] is the last column
    # (steps, S, 1 + K, M + 1) log-probabilities of what the sentence and each mention refers to.
    # The last column is for none of the candidates.
    beliefs: Tensor | None = None


@dataclass(frozen=True, eq=False)
class Prediction:
    """The answers for one scene.

    After early fusion, each sentence has its own boxes and classes, along a first axis of S.
    """

    boxes: Tensor  # (M, 6) the candidates
    classes: Tensor | None  # (M,); None if their labels were given
    scores: Tensor  # (S, M) each sentence's probability for each candidate
    phrase_scores: Tensor | None = None  # (S, R, M); all zero for a phrase that was cut off
    given: bool = False  # the candidates are the scene's given objects in order, then padding
    reads_labels: bool = False  # the model was told the given objects' labels
    reads_boxes: bool = False  # the model was told their boxes, even if it then detects its own
    class_scores: Tensor | None = None  # (M, classes) from a detector alone, whose S is 0

    def candidates(self, sentence: int) -> tuple[Tensor, Tensor | None]:
        """Return the (M, 6) boxes that a sentence chose among, and their classes."""
        if self.boxes.ndim == 2:
            return self.boxes, self.classes
        return self.boxes[sentence], None if self.classes is None else self.classes[sentence]

    @property
    def best_boxes(self) -> Tensor:
        """(S, 6)."""
        boxes = self.boxes.expand(len(self.scores), -1, -1)
        return boxes.take_along_dim(self.scores.argmax(1)[:, None, None], 1)[:, 0]
