"""Checks the sentences that a user typed, and finds their phrases."""

from typing import Any

from ..datasets.phrase_finder import find_phrases
from ..errors import InputError
from ..structures import Description, Phrase, tokenize
from ..structures.tokens import MAX_TOKENS


def read_sentences(text: Any) -> tuple[Description, ...]:
    texts = [text] if isinstance(text, str) else text
    if not isinstance(texts, list | tuple) or not texts:
        raise InputError("text must be a sentence, or a list of at least one")
    for number, sentence in enumerate(texts, 1):
        if not isinstance(sentence, str) or not any(map(str.isalnum, sentence)):
            raise InputError(f"sentence {number} has no words: {sentence!r}")
        if len(tokenize(sentence)) > MAX_TOKENS:
            raise InputError(f"sentence {number} is over the limit of {MAX_TOKENS} tokens")
    return tuple(
        Description("scan", text, phrases=tuple(Phrase(span, ()) for span in find_phrases(text)))
        for text in texts
    )
