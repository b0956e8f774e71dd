"""PhraseRefer's extra cross-attention layer (section 4.1)."""

import math
from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import nn

from ..ops import attention_logits
from ..registry import MODELS
from ..structures import Candidates, Fused, Sentences
from .interfaces import BaseAlignment
from .layers import Packing, join_heads, split_heads


@MODELS.register_module()
class AlignmentLayer(BaseAlignment):
    """The neck's first branch attends to the words and to [NoObj], a learned key and value.

    The attention, averaged over heads and taken before dropout, is the POA map.
    """

    def __init__(self, embed_dims: int, num_heads: int = 12, dropout: float = 0.1) -> None:
        super().__init__()
        self.num_heads = num_heads
        self.query = nn.Linear(embed_dims, embed_dims)
        self.key_value = nn.Linear(embed_dims, 2 * embed_dims)
        self.no_object = nn.Parameter(0.02 * torch.randn(2 * embed_dims))
        self.output = nn.Linear(embed_dims, embed_dims)
        self.norm = nn.LayerNorm(embed_dims)
        self.dropout = nn.Dropout(dropout)

    def forward(self, fused: Fused, candidates: Candidates, sentences: Sentences) -> Fused:
        packing = Packing(candidates.real(sentences.rows))
        objects = packing.pack(fused.branches[0])
        queries = split_heads(packing.unpack(self.query(objects)), self.num_heads)
        memory = self.key_value(fused.words)
        memory = torch.cat([memory, self.no_object.to(memory).expand(len(memory), 1, -1)], 1)
        keys, values = split_heads(memory, 2 * self.num_heads).chunk(2, 1)

        visible = F.pad(sentences.mask, (0, 1), value=True)[:, None]
        log_weights = attention_logits(queries, keys, visible).float().log_softmax(-1)
        update = self.output(packing.pack(join_heads(self.dropout(log_weights.exp()) @ values)))
        aligned = packing.unpack(self.norm(objects + self.dropout(update)))
        log_map = log_weights.logsumexp(1) - math.log(self.num_heads)
        return replace(fused, branches=(aligned, *fused.branches[1:]), log_map=log_map)
