"""SAT's cross-modal transformer (PhraseRefer, section 4.1)."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...ops import attention, attention_logits, group
from ...registry import MODELS
from ...structures import Candidates, Fused, Sentences
from ..interfaces import BaseNeck
from ..layers import Dropout, Packing, join_heads, put_back, split_heads, to_front
from .relations import Relations, pair_geometry


class Sequences(NamedTuple):
    """The layout of each sentence's L tokens: its words, then its objects, then their 2D tokens."""

    packing: Packing
    visible: Tensor  # broadcasts to (S, L, L)
    objects: slice
    pairs: Tensor | None  # (S, M, 12, M) from `pair_geometry`


class FusionLayer(nn.Module):
    """A BERT layer on packed tokens. Only the attention itself sees padding."""

    def __init__(
        self, embed_dims: int, num_heads: int, ffn_dims: int, dropout: float, relations: bool
    ) -> None:
        super().__init__()
        self.num_heads = num_heads
        self.qkv = nn.Linear(embed_dims, 3 * embed_dims)
        self.output = nn.Linear(embed_dims, embed_dims)
        self.ffn = nn.Sequential(
            nn.Linear(embed_dims, ffn_dims), nn.GELU(), nn.Linear(ffn_dims, embed_dims)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(embed_dims, eps=1e-12) for _ in range(2))
        self.dropout = Dropout(dropout)
        self.relations = Relations(embed_dims, num_heads) if relations else None

    def forward(self, tokens: Tensor, sequences: Sequences) -> Tensor:
        update = self.output(sequences.packing.pack(self._attend(tokens, sequences)))
        tokens = self.norms[0](tokens + self.dropout(update))
        return self.norms[1](tokens + self.dropout(self.ffn(tokens)))

    def _attend(self, tokens: Tensor, sequences: Sequences) -> Tensor:
        packing, visible, objects, pairs = sequences
        queries, keys, values = split_heads(
            packing.unpack(self.qkv(tokens)), 3 * self.num_heads
        ).chunk(3, 1)
        if self.relations is None or pairs is None:
            dropout = self.dropout.p * self.training
            return join_heads(attention(queries, keys, values, visible, dropout))
        logits = attention_logits(queries, keys, visible)
        padding = objects.start, logits.shape[-1] - objects.stop
        bias = self.relations.logits(packing.unpack(tokens)[:, objects], pairs)
        weights = self.dropout((logits + F.pad(bias, padding * 2)).softmax(-1))
        message = self.relations.message(weights[..., objects, objects], pairs)
        return join_heads(weights @ values) + F.pad(message, (0, 0, *padding))


@MODELS.register_module()
class CrossModalTransformer(BaseNeck[None]):
    """Words and objects attend to each other. 2D tokens attend to both, but are hidden from them.

    With 2D tokens, their outputs are a second branch.

    Args:
        relations: Let attention between objects read the geometry of each pair.
    """

    def __init__(
        self,
        embed_dims: int,
        num_layers: int = 4,
        num_heads: int = 12,
        ffn_dims: int = 3072,
        dropout: float = 0.1,
        relations: bool = False,
    ) -> None:
        super().__init__()
        self.relations = relations
        self.layers = nn.ModuleList(
            FusionLayer(embed_dims, num_heads, ffn_dims, dropout, relations)
            for _ in range(num_layers)
        )
        # BERT's initialisation, 0.02 at its width of 768.
        for module in self.modules():
            if isinstance(module, nn.Linear):
                nn.init.normal_(module.weight, std=0.02 * (768 / embed_dims) ** 0.5)
                if module.bias is not None:
                    nn.init.zeros_(module.bias)

    def forward(self, candidates: Candidates, sentences: Sentences, shared: None = None) -> Fused:
        # Each sentence's objects move to the front, so that its sequence is no longer than needed.
        real = candidates.real(sentences.rows)
        columns = to_front(real)

        def gather(values: Tensor) -> Tensor:
            return group(values.index_select(0, sentences.rows), columns)

        streams = [gather(x) for x in (candidates.features, candidates.views) if x is not None]
        packing = Packing(torch.cat([sentences.mask, *[real.gather(1, columns)] * len(streams)], 1))
        num_words, width = sentences.mask.shape[1], columns.shape[1]
        objects, visible = slice(num_words, num_words + width), packing.mask[:, None]
        if candidates.views is not None:
            is_view = torch.arange(packing.mask.shape[1], device=real.device) >= objects.stop
            visible = visible & (is_view[:, None] | ~is_view)
        pairs = pair_geometry(gather(candidates.boxes)) if self.relations else None

        tokens = packing.pack(torch.cat([sentences.words, *streams], 1))
        for layer in self.layers:
            tokens = layer(tokens, Sequences(packing, visible, objects, pairs))
        words, *outputs = packing.unpack(tokens).split([num_words, *[width] * len(streams)], 1)
        return Fused(tuple(put_back(output, columns, real.shape[1]) for output in outputs), words)
