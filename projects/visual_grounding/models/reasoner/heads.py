"""Supervises and reads the beliefs of `RelationReasoner`."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ...errors import InputError
from ...ops.duplicates import ADD_SCORES_IOU
from ...registry import MODELS
from ...structures import Candidates, Fused, Queries, SceneBatch, Sentences, box_iou
from ..interfaces import BaseMatchingHead, BasePhraseHead
from ..layers import to_front

MIN_IOU = 0.25
# The weight of each intermediate round's loss. The last round's is 1.
_EARLY_WEIGHT = 0.15


@MODELS.register_module()
class BeliefMatchingHead(BaseMatchingHead):
    """A sentence's scores sum to less than 1: the rest is the chance that no candidate fits.

    Args:
        doubt: Added at test time to the "no object" logit, a case that training rarely sees.
        pool: Add up the probabilities of duplicate detections, and give the sum to the best box.
    """

    def __init__(self, doubt: float = 0.0, pool: bool = True, loss_weight: float = 1.0) -> None:
        super().__init__()
        self.no_object_logit, self.pool, self.loss_weight = doubt, pool, loss_weight

    def forward(self, fused: Fused, candidates: Candidates, rows: Tensor) -> Tensor:
        """Return (S, M) logits, relative to a "no object" logit of 0."""
        beliefs = _beliefs(fused)[-1, :, 0]
        return beliefs[:, :-1] - beliefs[:, -1:]

    def probabilities(self, logits: Tensor, candidates: Candidates, rows: Tensor) -> Tensor:
        scores = F.pad(logits, (0, 1), value=self.no_object_logit).softmax(1)[:, :-1]
        return _merge_duplicates(scores, candidates, rows) if self.pool else scores

    def loss(
        self,
        fused: Fused,
        candidates: Candidates,
        rows: Tensor,
        scenes: SceneBatch,
        queries: Queries,
    ) -> dict[str, Tensor]:
        labels = _labels(queries.targets[:, None], candidates, rows, scenes, queries)
        losses = _cross_entropy(_beliefs(fused)[:, :, :1], labels)[:, 0]
        return {"matching_loss": self.loss_weight * queries.mean(losses)}


@MODELS.register_module()
class BeliefPhraseHead(BasePhraseHead):
    """In place of `POAHead`. A phrase has the belief of the mention that it overlaps most."""

    def __init__(self, loss_weight: float = 0.5) -> None:
        super().__init__()
        self.loss_weight = loss_weight

    def forward(
        self, fused: Fused, candidates: Candidates, sentences: Sentences, spans: Tensor
    ) -> Tensor:
        """Return (S, R, M) probabilities; all zero for a phrase in which no mention was found."""
        shared, mentions = _shared_tokens(sentences, spans).max(2)
        beliefs = _beliefs(fused)[-1, :, 1:, :-1].take_along_dim(mentions[..., None], 1)
        return beliefs.exp() * (shared > 0)[..., None]

    def loss(
        self,
        fused: Fused,
        candidates: Candidates,
        sentences: Sentences,
        scenes: SceneBatch,
        queries: Queries,
    ) -> dict[str, Tensor]:
        assert queries.phrases is not None
        shared = _shared_tokens(sentences, queries.phrases.spans).mT
        objects = (shared @ queries.phrases.objects.to(shared)) > 0
        labels = _labels(objects, candidates, sentences.rows, scenes, queries)
        known = objects.any(2)
        losses = (_cross_entropy(_beliefs(fused)[:, :, 1:], labels) * known).sum(1)
        mean = queries.mean(losses / known.sum(1).clamp(min=1), known.any(1))
        return {"phrase_loss": self.loss_weight * mean}


def _beliefs(fused: Fused) -> Tensor:
    if fused.beliefs is None:
        raise InputError("the belief heads need RelationReasoner as the neck")
    return fused.beliefs


def _shared_tokens(sentences: Sentences, spans: Tensor) -> Tensor:
    """Count the (S, R, K) tokens that each phrase shares with each mention."""
    if sentences.mentions is None:
        raise InputError("the belief heads need RelationReasoner as the neck")
    return sentences.tokens_in(spans).float() @ sentences.tokens_in(sentences.mentions).float().mT


@torch.no_grad()
def _labels(
    named: Tensor, candidates: Candidates, rows: Tensor, scenes: SceneBatch, queries: Queries
) -> Tensor:
    """Return (S, n, M + 1) soft labels for an (S, n, K) mask of the named true objects.

    Candidates are weighted by IoU. If none overlaps a named object, the label is "no object".
    """
    objects = to_front(named.any(1))
    ious = candidates.overlaps(rows, scenes.boxes[queries.scenes], objects)
    weights = F.normalize(ious**3 * (ious >= MIN_IOU), p=1, dim=2)
    labels = named.take_along_dim(objects[:, None], 2).to(weights) @ weights
    return F.normalize(torch.cat([labels, ~labels.any(2, True)], 2), p=1, dim=2)


def _cross_entropy(beliefs: Tensor, labels: Tensor) -> Tensor:
    """Return (S, n) losses of (steps, S, n, M + 1) beliefs, as a weighted sum over the steps."""
    losses = -(beliefs * labels).sum(3)
    return losses[-1] + _EARLY_WEIGHT * losses[:-1].sum(0)


def _merge_duplicates(scores: Tensor, candidates: Candidates, rows: Tensor) -> Tensor:
    """Move each of the (S, M) scores to the best box among those that overlap its own."""
    boxes, is_detected = candidates.boxes, candidates.confidence() < 1
    # Boxes that come with no score are distinct objects, however they overlap.
    ious = box_iou(boxes[:, :, None], boxes[:, None]) * (
        is_detected[..., None] | is_detected[:, None]
    )
    ious = ious.maximum(torch.eye(boxes.shape[1], device=boxes.device))[rows]
    # The chance that a box is right, if it has to overlap the object well.
    expected_overlap = (((ious - 0.15) / 0.5).clamp(0, 1) * scores[:, None]).sum(2) + scores / 10
    expected_overlap = expected_overlap.where(candidates.real(rows), -1)
    merge_into = expected_overlap[:, None].where(ious >= ADD_SCORES_IOU, -2).argmax(2)
    return torch.zeros_like(scores).scatter_add(1, merge_into, scores)
