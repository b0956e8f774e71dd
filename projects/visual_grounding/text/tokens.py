"""Splits text into the words that GloVe and the GRU know."""

import re
from typing import NamedTuple

MAX_TOKENS = 200

# As in ScanRefer's token lists: punctuation stands alone, and "isn't" is "is", "n't".
_TOKEN = re.compile(r"\w+(?=n't\b)|n't\b|'(?:s|m|d|re|ve|ll)\b|\w+|[^\w\s]", re.IGNORECASE)


class Token(NamedTuple):
    word: str  # lower case
    start: int
    end: int


def tokenize(text: str) -> list[Token]:
    plain = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return [Token(match[0].lower(), *match.span()) for match in _TOKEN.finditer(plain)]
