"""What the model's slots hand to each other. Channels come last, and masks are true where real.

B scenes, N key points, M candidates, S sentences, R phrases, K mentions, T tokens, C channels.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from ..errors import InputError
from .batch import GivenObjects, SceneBatch
from .boxes import box_iou

IMPOSSIBLE_LOGIT = -1e4  # of a class that a given label rules out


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
class Given:
    """What is known of candidates that are the scene's given objects, in the same order."""

    are_true: bool  # they are the annotated objects, and not a detector's
    labels: Tensor | None = None  # (B, M) numbers that are equal where the given labels are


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
    mask: Tensor | None = None  # (B, M) bool; None if none is padding
    scores: Tensor | None = None  # (B, M) a detector's confidence, from 0 to 1
    given: Given | None = None  # None if the model detected them
    class_features: Tensor | None = None  # (B, classes, C) the class names, as encoded text
    views: Tensor | None = None  # (B, M, C) SAT's 2D token for each, in training

    @staticmethod
    def of_given(
        given: GivenObjects, features: Tensor, logits: Tensor | None, context: KeyPoints
    ) -> Candidates:
        """Make candidates of the given objects. All but the padding pass the gate."""
        return Candidates(
            given.boxes,
            features,
            logits,
            given.mask,
            context,
            given.mask,
            scores=None if given.scores is None else given.pad(given.scores[:, None])[..., 0],
            given=Given(given.are_true, given.label_numbers()),
        )

    @property
    def are_true(self) -> bool:
        return self.given is not None and self.given.are_true

    def require_class_logits(self) -> Tensor:
        if self.class_logits is None:
            raise InputError("this needs a proposer that classifies its candidates")
        return self.class_logits

    def real(self, rows: Tensor) -> Tensor:
        """Return (S, M) masks for these rows, which are false for padding."""
        return (torch.ones_like(self.is_object) if self.mask is None else self.mask)[rows]

    def confidence(self) -> Tensor:
        """Return the (B, M) probabilities that they are objects. Only padding has 0."""
        scores = torch.ones_like(self.boxes[..., 0]) if self.scores is None else self.scores
        return scores.clamp(1e-3, 1) if self.mask is None else scores.clamp(1e-3, 1) * self.mask

    def objectness(self) -> Tensor:
        """Return the detector's own (B, M) scores, without the lower limit of `confidence`."""
        return self.confidence() if self.scores is None else self.scores

    def same_class(self) -> Tensor:
        """Return (B, M, M), from 0 to 1: how likely two candidates are to be of one class."""
        if self.given is not None and (labels := self.given.labels) is not None:
            return torch.eq(labels[..., None], labels[:, None]).float()
        classes = F.normalize(self.require_class_logits().detach().float().softmax(-1), dim=-1)
        return (classes @ classes.mT).float() ** 3

    def overlaps(self, rows: Tensor, truth: Tensor, objects: Tensor) -> Tensor:
        """Return (S, N, M) IoUs with the true boxes that (S, N) `objects` pick from (S, K, 6)."""
        if self.are_true:
            # By identity, because a true box can be flat, or the same as another.
            ious = objects[..., None] == torch.arange(self.boxes.shape[1], device=objects.device)
        else:
            boxes = truth.take_along_dim(objects[..., None], 1)
            ious = box_iou(boxes[:, :, None], self.boxes[rows][:, None])
        return ious.float() * self.real(rows)[:, None]


class EncodedScenes(NamedTuple):
    """Per-scene results that all sentences share. The caller of `Grounder.encode` keeps them."""

    candidates: Candidates
    shared: object  # what the neck's `share` returned for these candidates


class UnfusedScenes(NamedTuple):
    """The same for a model with early fusion, whose candidates depend on the sentence."""

    scenes: SceneBatch
    shared: object  # what the early fusion's `share` returned
    num_key_points: int


Encoding = EncodedScenes | UnfusedScenes


@dataclass(frozen=True, eq=False)
class Sentences:
    """Encoded text, padded to the longest sentence."""

    words: Tensor  # (S, T, C)
    summary: Tensor  # (S, C) the sentence-level feature
    mask: Tensor  # (S, T) bool
    offsets: Tensor  # (S, T, 2) each token's characters in the text, the end excluded
    rows: Tensor  # (S,) each sentence's row of the `Candidates`
    mentions: Tensor | None = None  # (S, K, 2) noun phrases found by rule, if the neck reads them
    viewpoints: Tensor | None = None  # those of `Queries`, if the neck reads them

    def tokens_in(self, spans: Tensor) -> Tensor:
        """Mark the (S, R, T) tokens that overlap (S, R, 2) spans of characters."""
        starts, ends = self.offsets[:, None].unbind(-1)
        return (starts < spans[..., 1:]) & (ends > spans[..., :1]) & self.mask[:, None]


@dataclass(frozen=True, eq=False)
class Fused:
    """A neck's output: the candidates' features, fused with each sentence."""

    branches: tuple[Tensor, ...]  # each (S, M, C); all are supervised, and the first predicts
    words: Tensor  # (S, T, C)
    log_map: Tensor | None = None  # (S, M, T + 1) log of the POA map; [NoObj] is the last column
    # (steps, S, 1 + K, M + 1) log-probabilities of what the sentence and each mention refers to.
    # The last column is for none of the candidates.
    beliefs: Tensor | None = None
    summary: Tensor | None = None  # (S, C) each sentence, as the neck has read it
