"""A BERT with no layers. `transformers` takes seconds to import, and this needs none of it."""

from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor, nn


class BertEmbeddings(nn.Module):
    """Has the weights, the call and the result of a `BertModel` whose layers are left out."""

    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__()
        self.config = config = SimpleNamespace(**settings, _attn_implementation="eager")
        width = config.hidden_size
        self.embeddings = nn.ModuleDict(
            dict(
                word_embeddings=nn.Embedding(config.vocab_size, width, config.pad_token_id),
                position_embeddings=nn.Embedding(config.max_position_embeddings, width),
                token_type_embeddings=nn.Embedding(config.type_vocab_size, width),
                LayerNorm=nn.LayerNorm(width, config.layer_norm_eps),
                dropout=nn.Dropout(config.hidden_dropout_prob),
            )
        )

    def forward(
        self, input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor | None = None
    ) -> SimpleNamespace:
        words, positions, types, norm, dropout = self.embeddings.values()
        if token_type_ids is None:
            token_type_ids = torch.zeros_like(input_ids[:1, :1])
        places = torch.arange(input_ids.shape[1], device=input_ids.device)
        summed = words(input_ids) + types(token_type_ids) + positions(places)
        return SimpleNamespace(last_hidden_state=dropout(norm(summed)))
