"""Corrects slips in the names of things, which a text encoder would split into odd pieces."""

import warnings
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from string import ascii_lowercase

from ..structures import Description, Phrase
from ..synthetic.catalogue import KINDS
from ..synthetic.sentences.everyday import OTHER_LABELS, SYNONYMS
from ..text import tokenize
from ..text.phrases import find_phrases

_SPATIAL_WORDS = (
    "next near nearest closest farthest furthest between behind under above beside front left "
    "right corner middle largest smallest biggest tallest the"
)


@lru_cache(maxsize=4)
def known_words(labels: tuple[str, ...]) -> frozenset[str]:
    """Return the words that a slip may be corrected to: everyday names, and these labels."""
    return _everyday_words() | _words_of(label.replace("_", " ") for label in labels)


def corrected(
    item: Description, known: frozenset[str], rare_words: Callable[[str], list[str]]
) -> tuple[Description, Description]:
    """Return the sentence as it was typed and as the model is to read it, with matching phrases.

    Only words that are rare to the text encoder are changed, so "mouse" never becomes "house".
    """
    slips = {word.lower() for word in rare_words(item.text) if word.isalpha()} - known
    fixes = {word: fix for word in slips if (fix := _closest(word, known))}
    if not fixes:
        return item, item
    for word, fix in fixes.items():
        warnings.warn(f'Read "{word}" as "{fix}"', stacklevel=2)
    text, position, offsets = "", 0, {}
    for token in tokenize(item.text):
        text += item.text[position : token.start]
        offsets[len(text)] = token.start
        text += fixes.get(token.word, item.text[token.start : token.end])
        offsets[len(text)] = position = token.end
    spans = [span for span in find_phrases(text) if set(span) <= offsets.keys()]
    phrases = tuple(Phrase(span, ()) for span in spans)
    typed = tuple(Phrase((offsets[start], offsets[end]), ()) for start, end in spans)
    return replace(item, phrases=typed), replace(item, text=text, phrases=phrases)


def _closest(word: str, known: frozenset[str]) -> str | None:
    """Find a known word that is one slip away. Any more would turn "planter" into "plate"."""
    splits = [(word[:cut], word[cut:]) for cut in range(1, len(word) + 1)]
    swapped = [left + right[1::-1] + right[2:] for left, right in splits]
    missing = [left + letter + right for left, right in splits for letter in ascii_lowercase]
    extra = [left + right[1:] for left, right in splits]
    # A wrong letter is too often another word, unless it is a vowel or the word is long.
    wrong = [
        left + letter + right[1:]
        for left, right in splits
        for letter in ascii_lowercase
        if len(word) > 7 or {letter, right[:1]} <= set("aeiouy")
    ]
    return next((other for other in (*swapped, *missing, *extra, *wrong) if other in known), None)


@cache
def _everyday_words() -> frozenset[str]:
    return _words_of(
        [*SYNONYMS, *OTHER_LABELS, *(kind.label for kind in KINDS.values()), _SPATIAL_WORDS]
    )


def _words_of(names: Iterable[str]) -> frozenset[str]:
    words = {token.word for name in set(names) for token in tokenize(name)}
    return frozenset(
        words | {f"{word}{'es' * word.endswith(('x', 'ch', 'sh')) or 's'}" for word in words}
    )
