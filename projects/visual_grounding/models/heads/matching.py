"""Scores each candidate against each sentence."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...ops import can_branch_on_values
from ...registry import MODELS
from ...structures import Candidates, Fused, Queries, SceneBatch
from ..interfaces import BaseMatchingHead
from ..layers import Packing, PointMLP, to_front


@MODELS.register_module()
class MatchingHead(BaseMatchingHead):
    """One MLP per branch of the neck. Candidates that fail the objectness gate share a logit.

    Args:
        min_iou: A target that no candidate overlaps by this much gives no loss.
        soft_labels: Share a target's label among all the candidates that reach `min_iou`, in
            proportion to IoU. HAM marks only the best, so near-duplicates add noise to its loss.
        gate: If false, every candidate competes. With few key points, the best box for a small
            object often starts from a point beside it, and so fails the gate.
    """

    def __init__(
        self,
        embed_dims: int,
        num_branches: int,
        min_iou: float = 0.25,
        soft_labels: bool = False,
        loss_weight: float = 1.0,
        gate: bool = True,
    ) -> None:
        super().__init__()
        self.gate = gate
        self.min_iou, self.soft_labels, self.loss_weight = min_iou, soft_labels, loss_weight
        self.scorers = nn.ModuleList(self._scorer(embed_dims) for _ in range(num_branches))

    def _scorer(self, embed_dims: int) -> nn.Module:
        return PointMLP([embed_dims] * 3, 1, norm_last=True)

    def candidates_read(self, candidates: Candidates) -> Tensor | None:
        return candidates.is_object if self.gate else None

    def _passes_gate(self, candidates: Candidates, rows: Tensor) -> Tensor:
        return candidates.is_object[rows] if self.gate else candidates.real(rows)

    def forward(
        self, fused: Fused, candidates: Candidates, rows: Tensor, branch: int = 0
    ) -> Tensor:
        """Return (S, M) logits."""
        passes, scorer = self._passes_gate(candidates, rows), self.scorers[branch]
        mask = None if candidates.mask is None else candidates.mask[rows]
        if mask is None and not self.training and can_branch_on_values(passes):
            # One row of zeros stands for all the candidates that fail the gate.
            logits = scorer(F.pad(fused.branches[branch][passes], (0, 0, 0, 1)))[:, 0].float()
            return logits[-1].expand(passes.shape).masked_scatter(passes, logits[:-1])
        gated = fused.branches[branch] * passes[..., None]
        if mask is None:
            return scorer(gated)[..., 0].float()
        if isinstance(scorer, PointMLP):
            logits = scorer(gated, mask)
        else:
            packing = Packing(mask)
            logits = packing.unpack(scorer(packing.pack(gated)))
        return logits[..., 0].float().where(mask, torch.finfo(torch.float32).min)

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
        logits = torch.stack([self.forward(fused, candidates, rows, branch) for branch in branches])
        losses = -(labels * logits.log_softmax(-1)).sum(-1).mean(0)
        return {"matching_loss": self.loss_weight * queries.mean(losses)}

    @torch.no_grad()
    def labels(
        self, candidates: Candidates, rows: Tensor, scenes: SceneBatch, queries: Queries
    ) -> Tensor:
        """Return (S, M) labels: weight 1 shared by the targets' best candidates, or all zero."""
        # The indices of each sentence's targets, padded with other objects.
        objects = to_front(queries.targets)
        ious = candidates.overlaps(rows, scenes.boxes[queries.scenes], objects)
        passing, is_target = self._passes_gate(candidates, rows), queries.targets.gather(1, objects)
        ious = ious * passing[:, None] * is_target[..., None]
        weights = (
            ious if self.soft_labels else torch.zeros_like(ious).scatter(2, ious.argmax(2, True), 1)
        )
        labels = F.normalize(weights * (ious >= self.min_iou), p=1, dim=2).sum(1)
        return F.normalize(labels.clamp(max=1), p=1)


@MODELS.register_module()
class SATMatchingHead(MatchingHead):
    """SAT's two layers for each branch. The losses of the 3D and the 2D branch add up."""

    def __init__(
        self,
        embed_dims: int,
        num_branches: int,
        loss_weight: float = 1.0,
        soft_labels: bool = False,
    ) -> None:
        super().__init__(
            embed_dims,
            num_branches,
            soft_labels=soft_labels,
            loss_weight=loss_weight * num_branches,
        )

    def _scorer(self, embed_dims: int) -> nn.Module:
        hidden = embed_dims * 2 // 3
        return nn.Sequential(
            nn.Linear(embed_dims, hidden), nn.GELU(), nn.LayerNorm(hidden), nn.Linear(hidden, 1)
        )
