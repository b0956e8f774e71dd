"""Corrects slips in the names of things, which a text encoder would split into odd pieces."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

from ..structures import Description, Phrase
from ..synthetic.catalogue import KINDS
from ..synthetic.sentences.everyday import OTHER_LABELS, SYNONYMS
from ..text import tokenize
from ..text.phrases import find_phrases

_SPATIAL_WORDS = (
    "next near nearest closest farthest furthest between behind under above beside front left "
    "right corner middle largest smallest biggest tallest the"
)
_MIN_SIMILARITY = 0.8


def known_words(labels: Iterable[str]) -> frozenset[str]:
    """Return the words that a slip may be corrected to: everyday names, and a scene's labels."""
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
    def similarity(other: str) -> float:
        if (
            sorted(word) == sorted(other)
            and sum(a != b for a, b in zip(word, other, strict=True)) == 2
        ):
            return 1  # two letters are swapped
        return SequenceMatcher(None, word, other).ratio()

    alike = [x for x in known if x[0] == word[0] and abs(len(x) - len(word)) <= 2]
    score, best = max(((similarity(other), other) for other in alike), default=(0, ""))
    return best if score >= _MIN_SIMILARITY else None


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
