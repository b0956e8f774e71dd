"""BERT, or any other encoder that `transformers` can load."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ...ops import can_branch_on_values
from ...registry import MODELS
from ...structures import Queries, Sentences
from ..interfaces import BaseTextEncoder
from ..layers import Packing
from .pretrained import (
    DEFAULT_NAME,
    build_network,
    build_tokenizer,
    fetch_files,
    fetch_weights,
    has_summary_token,
)

_MAX_CACHED_FLOATS = 2**27  # 512 MB


@MODELS.register_module()
class HuggingFaceTextEncoder(BaseTextEncoder):
    """A feature per word piece. [CLS] stands for the sentence, or else the pieces' mean.

    The pre-trained weights are fetched when training starts, unless a checkpoint was loaded.

    Args:
        name: A model on the Hugging Face Hub, or a folder.
        num_layers: Keep only this many of the first layers. With 0, only the embeddings remain.
        frozen: Train only a projection. On a CPU, training caches each text's features.
        token_type: The type id of every piece, for encoders that have them. SAT's is 1.
        max_tokens: Longer sentences are cut.
        files: The encoder's config and tokenizer. Checkpoints fill this in, and so load offline.
    """

    def __init__(
        self,
        embed_dims: int,
        name: str = DEFAULT_NAME,
        num_layers: int | None = None,
        frozen: bool = False,
        token_type: int | None = None,
        max_tokens: int = 256,
        files: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__()
        self.name, self.frozen, self.token_type = name, frozen, token_type
        self.files = dict(files or fetch_files(name))
        self.network = build_network(json.loads(self.files["config"]), num_layers)
        self.network.requires_grad_(not frozen)
        self.tokenizer = build_tokenizer(self.files["tokenizer"], self.network.config, max_tokens)
        self.caches_features = frozen and num_layers != 0
        self.has_summary_token = has_summary_token(self.network.config)
        width = self.network.config.hidden_size
        self.projection: nn.Module = nn.Identity()
        if frozen or width != embed_dims:
            self.projection = nn.Sequential(nn.Linear(width, embed_dims), nn.LayerNorm(embed_dims))
        self.has_weights, self.cached_floats = False, 0
        self.cache: dict[str, Tensor] = {}

    def prepare(self, texts: Iterable[str]) -> None:
        """Called once before training."""
        if not self.has_weights:
            self.network.load_state_dict(fetch_weights(self.name, self.network))
        self.has_weights, self.cache, self.cached_floats = True, {}, 0

    def stored_settings(self) -> dict[str, Any]:
        """Return what a checkpoint adds to this component's config."""
        return {"files": self.files}

    def unknown_words(self, text: str) -> list[str]:
        """Return the parts of the text that the tokenizer maps to its unknown token."""
        pieces = self.tokenizer.encode(text)
        unknown = getattr(self.tokenizer.model, "unk_token", None)
        pairs = zip(pieces.tokens, pieces.offsets, strict=True)
        return [text[start:end] for token, (start, end) in pairs if token == unknown]

    def rare_words(self, text: str) -> list[str]:
        """Return the words that take several pieces."""
        pieces = self.tokenizer.encode(text)
        counts = Counter(word for word in pieces.word_ids if word is not None)
        spans = (pieces.word_to_chars(word) for word, count in counts.items() if count > 1)
        return [text[start:end] for start, end in filter(None, spans)]

    def train(self, mode: bool = True) -> HuggingFaceTextEncoder:
        super().train(mode)
        self.network.train(mode and not self.frozen)
        return self

    def forward(self, queries: Queries) -> Sentences:
        pieces = self.tokenizer.encode_batch(queries.texts)
        ids, mask, offsets = (
            torch.tensor([getattr(item, name) for item in pieces]).to(
                queries.scenes.device, non_blocking=True
            )
            for name in ("ids", "attention_mask", "offsets")
        )
        if self.caches_features and self.training and can_branch_on_values(ids):
            features = self._run_cached(queries.texts, ids, mask)
        else:
            features = self._run(ids, mask)
        packing = Packing(mask.bool())
        words = packing.unpack(self.projection(packing.pack(features)))
        summary = words[:, 0]
        if not self.has_summary_token:
            summary = (words * mask[..., None]).sum(1) / mask.sum(1, True)
        return Sentences(words, summary, mask.bool(), offsets, queries.scenes)

    def _run(self, ids: Tensor, mask: Tensor) -> Tensor:
        if not can_branch_on_values(mask) and self.network.config._attn_implementation == "sdpa":
            # `transformers` checks a 2D mask for padding, which would force a GPU synchronisation.
            mask = mask.bool()[:, None, None].expand(-1, 1, mask.shape[1], -1)
        inputs = dict(input_ids=ids, attention_mask=mask)
        if self.token_type is not None:
            inputs["token_type_ids"] = torch.full_like(ids, self.token_type)
        return self.network(**inputs).last_hidden_state

    def _run_cached(self, texts: list[str], ids: Tensor, mask: Tensor) -> Tensor:
        """Encode each new text alone, and cache its features.

        In a batch, its rounding errors would depend on the other new texts. Those differ in a
        resumed run, which starts with an empty cache, so resuming would not be exact.
        """
        found = []
        for row, (text, length) in enumerate(zip(texts, mask.sum(1).tolist(), strict=True)):
            if (features := self.cache.get(text)) is None:
                features = self._run(ids[None, row, :length], mask[None, row, :length])[0]
                if self.cached_floats < _MAX_CACHED_FLOATS:
                    self.cache[text] = features
                    self.cached_floats += features.numel()
            found.append(features)
        return pad_sequence(found, batch_first=True)

    def _load_from_state_dict(
        self, state_dict: dict[str, Tensor], prefix: str, *args: Any, **kwargs: Any
    ) -> None:
        expected = self.network.state_dict(prefix=prefix + "network.")
        if all(
            key in state_dict and state_dict[key].shape == expected[key].shape for key in expected
        ):
            self.has_weights, self.cache, self.cached_floats = True, {}, 0
        super()._load_from_state_dict(state_dict, prefix, *args, **kwargs)
