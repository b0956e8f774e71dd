"""Tells how many objects a sentence asks for, and which of the candidates fit it."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...registry import MODELS
from ...structures import Candidates, Fits, Fused, Queries, SceneBatch
from ..layers import to_front
from .heads import MIN_IOU, BeliefMatchingHead

_MAX_COUNT = 6  # a larger count is taken as "all"
_SAME_BOX_IOU = 0.95
_PADDING_LOGIT = -1e3  # the neck scores padding and hidden objects far below this


@MODELS.register_module()
class RequestHead(BeliefMatchingHead):
    """A `BeliefMatchingHead` that also judges each candidate by itself.

    A belief is shared among the candidates that fit, so it cannot tell four equal chairs from one
    chair that is hard to pick out.

    Args:
        state_dims: That of the neck.
        doubt: Applies only to boxes with no scores. Among detections, the model has already learned
            to doubt, as its detector misses objects.
    """

    def __init__(
        self,
        embed_dims: int,
        state_dims: int = 32,
        doubt: float = 0.0,
        pool: bool = True,
        loss_weight: float = 1.0,
    ) -> None:
        super().__init__(doubt, pool, loss_weight)
        self.count = nn.Linear(embed_dims, _MAX_COUNT + 1)
        self.sentence = nn.Linear(embed_dims, 2 * state_dims)
        self.hidden = nn.Linear(state_dims + 3, 2 * state_dims)
        self.output = nn.Linear(2 * state_dims, 1)

    def probabilities(self, logits: Tensor, candidates: Candidates, rows: Tensor) -> Tensor:
        is_detected = ((candidates.confidence()[rows] < 1) & candidates.real(rows)).any(1, True)
        return super().probabilities(logits + self.no_object_logit * is_detected, candidates, rows)

    def fits(self, fused: Fused, logits: Tensor) -> Fits:
        fit_logits, count_logits = self._judge(fused, logits)
        return Fits(fit_logits.sigmoid() * (logits > _PADDING_LOGIT), count_logits.argmax(1))

    def loss(
        self,
        fused: Fused,
        candidates: Candidates,
        rows: Tensor,
        scenes: SceneBatch,
        queries: Queries,
    ) -> dict[str, Tensor]:
        assert queries.matching is not None and queries.counts is not None
        fit_logits, count_logits = self._judge(fused, self(fused, candidates, rows))
        objects = to_front(queries.matching)
        ious = candidates.overlaps(rows, scenes.boxes[queries.scenes], objects)
        # A box with no score is one object, so a wall does not fit because its window does.
        needed = torch.where(candidates.confidence()[rows, None] < 1, MIN_IOU, _SAME_BOX_IOU)
        fitting = ((ious >= needed) & queries.matching.gather(1, objects)[..., None]).any(1)
        fit_losses = F.binary_cross_entropy_with_logits(
            fit_logits, fitting.float(), candidates.real(rows).float(), reduction="none"
        )
        counts = queries.counts * (queries.counts <= _MAX_COUNT)
        count_losses = F.cross_entropy(count_logits, counts, reduction="none")
        # A sentence that many objects fit should not outweigh the others.
        fit_losses = fit_losses.sum(1) / fitting.sum(1).clamp(min=1) ** 0.5
        return super().loss(fused, candidates, rows, scenes, queries) | {
            "fit_loss": 0.3 * self.loss_weight * queries.mean(fit_losses),
            "count_loss": 0.3 * self.loss_weight * queries.mean(count_losses),
        }

    def _judge(self, fused: Fused, logits: Tensor) -> tuple[Tensor, Tensor]:
        """Return (S, M) logits that each candidate fits, and (S, 7) logits of the count."""
        assert fused.summary is not None
        below_best = (logits - logits.amax(1, True)).clamp(min=-12)
        standing = torch.stack([logits.clamp(-12, 12) / 4, below_best / 3, below_best.exp()], 2)
        hidden = self.hidden(torch.cat([fused.branches[0].float(), standing], 2))
        hidden = (hidden + self.sentence(fused.summary)[:, None]).relu()
        fit_logits = self.output(hidden)[..., 0].float() + below_best / 2
        return fit_logits, self.count(fused.summary).float()
