"""Scores each candidate against each sentence."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...registry import MODELS
from ...structures import Candidates, Fused, Queries, SceneBatch, box_iou
from ..layers import PointMLP


@MODELS.register_module()
class MatchingHead(nn.Module):
    """One MLP per branch of the neck. Candidates that fail the objectness gate share a logit.

    Args:
        min_iou: A target that no candidate overlaps by this much gives no loss.
        soft_labels: Share a target's label among all the candidates that reach `min_iou`, in
            proportion to IoU. HAM marks only the best, so near-duplicates add noise to its loss.
    """

    def __init__(
        self,
        embed_dims: int,
        num_branches: int,
        min_iou: float = 0.25,
        soft_labels: bool = False,
        loss_weight: float = 1.0,
    ) -> None:
        super().__init__()
        self.min_iou, self.soft_labels, self.loss_weight = min_iou, soft_labels, loss_weight
        self.scorers = nn.ModuleList(
            PointMLP([embed_dims] * 3, 1, norm_last=True) for _ in range(num_branches)
        )

    def forward(
        self, fused: Fused, candidates: Candidates, rows: Tensor, branch: int = 0
    ) -> Tensor:
        """Return (S, M) logits."""
        gated = fused.branches[branch] * candidates.is_object[rows, :, None]
        logits = self.scorers[branch](gated)[..., 0].float()
        if candidates.mask is None:
            return logits
        return logits.where(candidates.mask[rows], torch.finfo(logits.dtype).min)

    def loss(
        self,
        fused: Fused,
        candidates: Candidates,
        rows: Tensor,
        scenes: SceneBatch,
        queries: Queries,
    ) -> dict[str, Tensor]:
        labels = self.labels(candidates, rows, scenes, queries)
        branches = range(len(self.scorers))
        logits = torch.stack([self(fused, candidates, rows, branch) for branch in branches])
        losses = -(labels * logits.log_softmax(-1)).sum(-1).mean(0)
        return {"matching_loss": self.loss_weight * queries.mean(losses)}

    @torch.no_grad()
    def labels(
        self, candidates: Candidates, rows: Tensor, scenes: SceneBatch, queries: Queries
    ) -> Tensor:
        """Spread (S, M) weight 1 over each target's best candidate; all zero if there is none."""
        sentences, objects = queries.targets.nonzero(as_tuple=True)
        targets, target_rows = scenes.boxes[queries.scenes[sentences], objects], rows[sentences]
        eligible = candidates.is_object
        if candidates.mask is not None:
            eligible = eligible & candidates.mask
        ious = box_iou(targets[:, None], candidates.boxes[target_rows]) * eligible[target_rows]
        shares = ious if self.soft_labels else F.one_hot(ious.argmax(1), ious.shape[1]).to(ious)
        shares = F.normalize(shares * (ious >= self.min_iou), p=1)
        marks = shares.new_zeros(len(rows), ious.shape[1]).index_add(0, sentences, shares)
        return F.normalize(marks.clamp(max=1), p=1)
