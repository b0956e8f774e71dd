"""HAM's language encoder."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from ...registry import MODELS
from ...structures import Queries, Sentences
from ...text import tokenize
from ...text.tokens import MAX_TOKENS
from ..interfaces import BaseTextEncoder
from .word_vectors import UNKNOWN, WordVectors


@MODELS.register_module()
class GRUTextEncoder(BaseTextEncoder):
    """Word vectors and a GRU, giving a feature per word and one per sentence.

    Args:
        glove: "stanfordnlp/glove" or a local file, read when training starts. With None the
            vectors are learned, for the `vocab_size` commonest training words.
        bidirectional: Average the two directions.
        mask_ratio: In training, this share of each sentence's positions is drawn, with
            replacement, and made unknown.
        max_tokens: Longer sentences are cut.
        project_words: False for a neck that reads no word, so that no parameter goes unused.
    """

    def __init__(
        self,
        embed_dims: int,
        glove: str | None = None,
        word_dims: int = 300,
        vocab_size: int = 8192,
        bidirectional: bool = False,
        mask_ratio: float = 0.2,
        dropout: float = 0.1,
        max_tokens: int = MAX_TOKENS,
        project_words: bool = True,
    ) -> None:
        super().__init__()
        self.mask_ratio, self.max_tokens = mask_ratio, max_tokens
        self.vectors = WordVectors(word_dims, glove, vocab_size)
        self.gru = nn.GRU(word_dims, embed_dims, batch_first=True, bidirectional=bidirectional)
        self.word_projection: nn.Module = nn.Identity()
        if project_words:
            self.word_projection = nn.Sequential(
                nn.Linear(embed_dims, embed_dims),
                nn.ReLU(),
                nn.Dropout(dropout),
                nn.LayerNorm(embed_dims),
            )

    def prepare(self, texts: Iterable[str]) -> None:
        """Called once before training, with the training sentences."""
        self.vectors.prepare(texts)

    def unknown_words(self, text: str) -> list[str]:
        return [token.word for token in tokenize(text) if token.word not in self.vectors.ids]

    def forward(self, queries: Queries) -> Sentences:
        ids, offsets, lengths = self._tokenize(queries.texts)
        if self.training:
            ids = self.mask_words(ids, lengths)
        # Sorted here, on the host. Left to `pack_padded_sequence`, it would stall a GPU.
        order = lengths.argsort(descending=True, stable=True)
        mask = torch.arange(ids.shape[1]) < lengths[:, None]
        ids, unsort, mask, offsets = (
            x.to(queries.scenes.device, non_blocking=True)
            for x in (ids[order], order.argsort(), mask, offsets)
        )
        # Under any autocast, cuDNN may run a GRU in float16, and bfloat16 runs scale no loss.
        with torch.autocast("cuda", enabled=False), torch.autocast("cpu", enabled=False):
            outputs, last_states = self.gru(
                pack_padded_sequence(self.vectors(ids), lengths[order], True)
            )
        words = pad_packed_sequence(outputs, batch_first=True)[0].index_select(0, unsort)
        return Sentences(
            words=self.word_projection(words.unflatten(-1, (len(last_states), -1)).mean(2)),
            summary=last_states.mean(0).index_select(0, unsort),
            mask=mask,
            offsets=offsets,
            rows=queries.scenes,
        )

    def mask_words(self, ids: Tensor, lengths: Tensor) -> Tensor:
        """Replace a random `mask_ratio` of the (S, T) token ids with the unknown word."""
        draws = (torch.rand(ids.shape) * lengths[:, None]).long()
        wanted = torch.arange(ids.shape[1]) < (lengths.double() * self.mask_ratio).long()[:, None]
        hidden = torch.zeros_like(ids).scatter_add(1, draws, wanted.long()) > 0
        return ids.masked_fill(hidden, self.vectors.ids[UNKNOWN])

    def _tokenize(self, texts: list[str]) -> tuple[Tensor, Tensor, Tensor]:
        """Return (S, T) ids, (S, T, 2) character offsets and (S,) lengths."""
        sentences = [tokenize(text)[: self.max_tokens] for text in texts]
        lengths = [len(tokens) for tokens in sentences]
        padded = np.zeros((len(texts), max(lengths), 3), np.int64)
        for row, tokens in zip(padded, sentences, strict=True):
            words, starts, ends = zip(*tokens, strict=True)
            row[: len(tokens)].T[:] = self.vectors.lookup(words), starts, ends
        table = torch.from_numpy(padded)
        return table[..., 0], table[..., 1:], torch.tensor(lengths)
