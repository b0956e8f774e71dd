"""PL-Concat, the baseline of HAM's Table 4."""

import torch.nn.functional as F
from torch import Tensor, nn

from ...registry import MODELS
from ...structures import Candidates, Fused, Sentences
from ..interfaces import BaseNeck


@MODELS.register_module()
class PLConcat(BaseNeck[Tensor]):
    """ScanRefer's fusion: a layer on each candidate's feature joined to the sentence's.

    There is no attention, between candidates or to single words.
    """

    def __init__(self, embed_dims: int) -> None:
        super().__init__()
        self.linear = nn.Linear(2 * embed_dims, embed_dims)

    def share(self, candidates: Candidates, wanted: Tensor | None) -> Tensor:
        return F.linear(candidates.features, self.linear.weight.chunk(2, 1)[0], self.linear.bias)

    def forward(
        self, candidates: Candidates, sentences: Sentences, shared: Tensor | None = None
    ) -> Fused:
        objects = self.share(candidates, None) if shared is None else shared
        text = F.linear(sentences.summary, self.linear.weight.chunk(2, 1)[1])
        joined = objects.index_select(0, sentences.rows) + text[:, None]
        return Fused((joined.relu(),), sentences.words)
