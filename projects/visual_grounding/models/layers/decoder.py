"""Group-Free's decoder layer, which the proposer and PLACM share."""

import torch
from torch import Tensor, nn

from ...ops import (
    attention,
    attention_logits,
    can_branch_on_values,
    finish_attention,
    linear,
    start_attention,
)
from .heads import join_heads, split_heads
from .mlp import Dropout, Linear

_TILE_FLOATS = 2**21


class Attention(nn.MultiheadAttention):
    """Fused attention whose keys and values can be projected once and used many times."""

    def project_memory(self, memory: Tensor, key_position: Tensor | None = None) -> Tensor:
        """Map (B, N, C) to keys and values, side by side in (B, N, 2C)."""
        width = self.embed_dim
        weight, bias = self.in_proj_weight[width:], self.in_proj_bias[width:]
        if key_position is None:
            return linear(memory, weight, bias)
        inputs = memory + key_position, memory
        return torch.cat(list(map(linear, inputs, weight.chunk(2), bias.chunk(2), strict=True)), 2)

    def attend(self, query: Tensor, keys_values: Tensor, mask: Tensor | None) -> Tensor:
        """Attend from (B, M, C), to the keys where a (B, 1 or M, N) mask is true."""
        heads = self._heads(self._project_query(query), keys_values)
        return self._project_output(attention(*heads, mask, self.dropout * self.training))

    def weights(self, query: Tensor, keys_values: Tensor, mask: Tensor) -> Tensor:
        """Return the (B, M, N) weights of `attend`, averaged over heads."""
        queries, keys, _ = self._heads(self._project_query(query), keys_values)
        return attention_logits(queries, keys, mask).softmax(-1).mean(1)

    def start(self, query: Tensor, keys_values: Tensor, mask: Tensor) -> Tensor:
        """Attend to a first part of the keys, and return a (B, M, 2C + H) state for `finish`."""
        query = self._project_query(query)
        started = start_attention(
            *self._heads(query, keys_values), mask, self.dropout * self.training
        )
        return torch.cat([query, join_heads(started)], 2)

    def finish(self, state: Tensor, keys_values: Tensor, mask: Tensor) -> Tensor:
        """Attend to the remaining keys. The result equals `attend` on both parts together."""
        query, started = state.tensor_split([self.embed_dim], 2)
        heads = split_heads(started, self.num_heads), *self._heads(query, keys_values)
        return self._project_output(finish_attention(*heads, mask, self.dropout * self.training))

    def _project_query(self, query: Tensor) -> Tensor:
        width = self.embed_dim
        return linear(query, self.in_proj_weight[:width], self.in_proj_bias[:width])

    def _project_output(self, heads: Tensor) -> Tensor:
        return linear(join_heads(heads), self.out_proj.weight, self.out_proj.bias)

    def _heads(self, query: Tensor, keys_values: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        keys, values = split_heads(keys_values, 2 * self.num_heads).chunk(2, 1)
        return split_heads(query, self.num_heads), keys, values


class FeedForward(nn.Sequential):
    """Two linear layers. On a CPU, rows run in tiles, so that the hidden layer stays in cache."""

    def __init__(self, embed_dims: int, ffn_dims: int, dropout: float) -> None:
        # Dropout and ReLU commute, and in this order autograd saves one hidden tensor for both.
        middle = Dropout(dropout), nn.ReLU(inplace=True)
        super().__init__(Linear(embed_dims, ffn_dims), *middle, Linear(ffn_dims, embed_dims))
        self.tile_rows = max(1, _TILE_FLOATS // ffn_dims)

    def forward(self, input: Tensor) -> Tensor:
        rows, run = input.flatten(0, -2), super().forward
        if can_branch_on_values(rows) and len(rows) > self.tile_rows:
            return torch.cat([run(tile) for tile in rows.split(self.tile_rows)]).view_as(input)
        return run(rows).view_as(input)


class DecoderLayer(nn.Module):
    """Self-attention, cross-attention and a feed-forward network, each followed by a norm.

    Positions are added to queries, keys and values, but not to the residual path.
    """

    def __init__(self, embed_dims: int, num_heads: int, ffn_dims: int, dropout: float) -> None:
        super().__init__()
        self.self_attention = Attention(embed_dims, num_heads, dropout)
        self.cross_attention = Attention(embed_dims, num_heads, dropout)
        self.ffn = FeedForward(embed_dims, ffn_dims, dropout)
        self.norms = nn.ModuleList(nn.LayerNorm(embed_dims) for _ in range(3))
        self.dropout = Dropout(dropout)

    def forward(self, query: Tensor, position: Tensor, memory: Tensor) -> Tensor:
        """Update (B, M, C) queries from a (B, N, C) memory that already holds its positions."""
        query = self.attend_to_self(query, position)
        return self.attend_to_memory(query, position, self.cross_attention.project_memory(memory))

    def attend_to_self(
        self,
        query: Tensor,
        position: Tensor,
        mask: Tensor | None = None,
        peers: Tensor | None = None,
    ) -> Tensor:
        """Run the self-attention. If `query` is a subset, `peers` is all, with positions."""
        with_position = query + position
        keys_values = self.self_attention.project_memory(with_position if peers is None else peers)
        return self._add(0, query, self.self_attention.attend(with_position, keys_values, mask))

    def attend_to_memory(
        self, query: Tensor, position: Tensor, keys_values: Tensor, mask: Tensor | None = None
    ) -> Tensor:
        """Run the cross-attention on a projected memory, and then the feed-forward network."""
        return self.add_and_feed_forward(
            query, self.cross_attention.attend(query + position, keys_values, mask)
        )

    def add_and_feed_forward(self, query: Tensor, update: Tensor) -> Tensor:
        """Add the cross-attention's output, and run the feed-forward network."""
        query = self._add(1, query, update)
        return self._add(2, query, self.ffn(query))

    def _add(self, step: int, query: Tensor, update: Tensor) -> Tensor:
        return self.norms[step](query + self.dropout(update))
