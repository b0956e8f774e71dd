"""A small transformer over the words, with distance biases (as in ALiBi) for positions."""

import torch
from torch import Tensor, nn

from ...ops import biased_attention
from ..layers.heads import join_heads, split_heads
from ..layers.mlp import Dropout
from ..layers.packing import Packing

# For each head, the penalty on the logit per token of distance to an earlier word, and to a later
# one. Unlike position, distance means the same wherever a phrase stands in a sentence.
_SLOPES = ((0.4, 3.0), (3.0, 0.4), (0.08, 0.15), (0.0, 0.0))


class WordLayer(nn.Module):
    """A pre-norm transformer layer on packed (N, C) tokens."""

    def __init__(self, embed_dims: int, ffn_dims: int, dropout: float) -> None:
        super().__init__()
        self.qkv = nn.Sequential(nn.LayerNorm(embed_dims), nn.Linear(embed_dims, 3 * embed_dims))
        self.output = nn.Sequential(nn.Linear(embed_dims, embed_dims), Dropout(dropout))
        self.ffn = nn.Sequential(
            nn.LayerNorm(embed_dims),
            nn.Linear(embed_dims, ffn_dims),
            nn.ReLU(inplace=True),
            nn.Linear(ffn_dims, embed_dims),
            Dropout(dropout),
        )

    def forward(self, tokens: Tensor, packing: Packing, bias: Tensor) -> Tensor:
        heads = split_heads(packing.unpack(self.qkv(tokens)), 3 * len(_SLOPES))
        queries, keys, values = heads.chunk(3, 1)
        attended = biased_attention(queries, keys, values, bias.to(queries))
        tokens = tokens + self.output(packing.pack(join_heads(attended)))
        return tokens + self.ffn(tokens)


class WordMixer(nn.Module):
    """Contextualises (S, T, C) tokens. The first is the sentence's, and has no distance bias."""

    slopes: Tensor

    def __init__(self, embed_dims: int, num_layers: int, ffn_dims: int, dropout: float) -> None:
        super().__init__()
        self.register_buffer("slopes", torch.tensor(_SLOPES).T[..., None, None], persistent=False)
        self.dropout, self.norm = Dropout(dropout), nn.LayerNorm(embed_dims)
        self.layers = nn.ModuleList(
            WordLayer(embed_dims, ffn_dims, dropout) for _ in range(num_layers)
        )

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        positions = torch.arange(mask.shape[1], device=mask.device)
        distances = (positions[:, None] - positions) * (positions[:, None] > 0)
        penalty = (self.slopes[0] * distances.relu() + self.slopes[1] * (-distances).relu()).clamp(
            max=20
        )
        bias, packing = -penalty - 1e4 * ~mask[:, None, None], Packing(mask)
        tokens = self.dropout(packing.pack(words))
        for layer in self.layers:
            tokens = layer(tokens, packing, bias)
        return packing.unpack(self.norm(tokens))
