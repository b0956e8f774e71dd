"""A vocabulary and its embedding table, which are saved together in the state dict."""

from collections.abc import Iterable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...errors import InputError
from ...text import tokenize
from ..vocabulary import extended, pack_lines, unpack_lines
from .glove import load_glove

# An ordinary word of GloVe's, which HAM uses for unknown and masked words alike.
UNKNOWN = "unk"


class WordVectors(nn.Module):
    """Frozen GloVe vectors, or learned ones. Empty until `prepare` or a checkpoint fills it.

    A learned table has a fixed `capacity`, because the optimiser and the distributed wrapper
    hold references to it before any sentence is read.
    """

    vocabulary: Tensor  # the words in UTF-8, one to a line

    def __init__(self, dims: int, glove: str | None, capacity: int) -> None:
        super().__init__()
        self.glove = glove
        table = torch.zeros(1, dims) if glove else torch.randn(capacity, dims)
        self.table = nn.Parameter(table, requires_grad=not glove)
        self.register_buffer("vocabulary", torch.zeros(0, dtype=torch.uint8))
        self._set_words([UNKNOWN])

    def prepare(self, texts: Iterable[str]) -> None:
        """Get ready to train on these texts, keeping whatever a checkpoint has filled in."""
        if self.glove is None:
            self._add_words(texts)
        elif len(self.ids) == 1:
            words, table = load_glove(self.glove, self.table.shape[1])
            if UNKNOWN not in words:
                raise InputError(f"{self.glove}: there is no vector for {UNKNOWN!r}")
            self.table.data = torch.from_numpy(table).to(self.table)
            self._set_words(words)

    def lookup(self, words: Iterable[str]) -> list[int]:
        unknown = self.ids[UNKNOWN]
        return [self.ids.get(word, unknown) for word in words]

    def forward(self, ids: Tensor) -> Tensor:
        return F.embedding(ids, self.table)

    def _add_words(self, texts: Iterable[str]) -> None:
        words = (token.word for text in texts for token in tokenize(text))
        self._set_words(extended(self.ids, words, len(self.table), "vocab_size"))

    def _set_words(self, words: list[str]) -> None:
        self.ids = {word: index for index, word in enumerate(words)}
        self.vocabulary = pack_lines(words).to(self.table.device)

    def _load_from_state_dict(
        self, state_dict: dict[str, Tensor], prefix: str, *args: Any, **kwargs: Any
    ) -> None:
        """Adopt the checkpoint's vocabulary, and GloVe's table size, if the table can be loaded."""
        vocabulary, table = (state_dict.get(prefix + name) for name in ("vocabulary", "table"))
        if vocabulary is not None and table is not None:
            if self.glove and table.shape[1] == self.table.shape[1]:
                self.table.data = self.table.new_empty(table.shape)
            if table.shape == self.table.shape:
                self._set_words(unpack_lines(vocabulary))
        super()._load_from_state_dict(state_dict, prefix, *args, **kwargs)
