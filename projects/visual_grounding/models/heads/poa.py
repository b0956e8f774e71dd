"""Phrase-object alignment (PhraseRefer, section 4.2)."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ...registry import MODELS
from ...structures import Candidates, Fused, Queries, SceneBatch, Sentences
from ..interfaces import BasePhraseHead
from ..layers import to_front


@MODELS.register_module()
class POAHead(BasePhraseHead):
    """Supervises the alignment layer's attention, and reads each phrase's object from it.

    Args:
        min_iou: A detected candidate stands for each true object that it overlaps by this much.
    """

    needs_alignment = True

    def __init__(self, min_iou: float = 0.25, loss_weight: float = 1.0) -> None:
        super().__init__()
        self.min_iou, self.loss_weight = min_iou, loss_weight

    def forward(
        self, fused: Fused, candidates: Candidates, sentences: Sentences, spans: Tensor
    ) -> Tensor:
        """Return each candidate's (S, R, M) attention to each phrase.

        A sum ranks the candidates as the paper's mean of columns does, and is a probability.
        """
        assert fused.log_map is not None
        poa_map = fused.log_map[..., :-1].exp() * candidates.real(sentences.rows)[..., None]
        return sentences.tokens_in(spans).to(poa_map) @ poa_map.mT

    def loss(
        self,
        fused: Fused,
        candidates: Candidates,
        sentences: Sentences,
        scenes: SceneBatch,
        queries: Queries,
    ) -> dict[str, Tensor]:
        assert fused.log_map is not None and queries.phrases is not None
        labels = self.labels(candidates, sentences, scenes, queries)
        real = candidates.real(sentences.rows)
        losses = (-(labels * fused.log_map).sum(2) * real).sum(1) / real.sum(1)
        annotated = queries.phrases.objects.flatten(1).any(1)
        return {"poa_loss": self.loss_weight * queries.mean(losses, annotated)}

    @torch.no_grad()
    def labels(
        self, candidates: Candidates, sentences: Sentences, scenes: SceneBatch, queries: Queries
    ) -> Tensor:
        """Return (S, M, T + 1) labels: uniform over a candidate's mentions, or else [NoObj]."""
        assert queries.phrases is not None
        objects = to_front(queries.phrases.objects.any(1))
        ious = candidates.overlaps(sentences.rows, scenes.boxes[queries.scenes], objects)
        mentions = queries.phrases.objects.take_along_dim(objects[:, None], 2).float()
        named = mentions @ (ious >= self.min_iou).float()
        mentioned_by = (named.mT @ sentences.tokens_in(queries.phrases.spans).float()) > 0
        return F.normalize(
            torch.cat([mentioned_by, ~mentioned_by.any(2, True)], 2).float(), p=1, dim=2
        )
