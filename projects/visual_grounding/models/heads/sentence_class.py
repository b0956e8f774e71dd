"""The auxiliary task of naming the target's class from the sentence alone."""

from collections.abc import Sequence

import torch.nn.functional as F
from torch import Tensor, nn

from ...registry import MODELS
from ...structures import Queries, SceneBatch, Sentences
from ..interfaces import BaseSentenceHead
from ..layers import PointMLP


@MODELS.register_module()
class SentenceClassifier(BaseSentenceHead):
    """A linear layer or an MLP. Several targets give a soft label over their classes."""

    def __init__(
        self,
        embed_dims: int,
        num_classes: int,
        loss_weight: float = 1.0,
        hidden_dims: Sequence[int] = (),
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.loss_weight = loss_weight
        widths = [embed_dims, *hidden_dims]
        self.hidden = PointMLP(widths, dropout=dropout)
        self.linear = nn.Linear(widths[-1], num_classes)

    def forward(self, sentences: Sentences) -> Tensor:
        """Return (S, classes) logits."""
        return self.linear(self.hidden(sentences.summary)).float()

    def loss(self, sentences: Sentences, scenes: SceneBatch, queries: Queries) -> dict[str, Tensor]:
        logits, classes = self(sentences), scenes.classes[queries.scenes]
        named = (queries.targets & (classes >= 0)).to(logits)
        counts = logits.new_zeros(logits.shape).scatter_add(1, classes.clamp(min=0), named)
        losses = F.cross_entropy(logits, F.normalize(counts, p=1), reduction="none")
        return {"sentence_loss": self.loss_weight * queries.mean(losses)}
