"""Checks the sentences that a user typed, and finds their phrases."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unicodedata import normalize

import numpy as np

from ..errors import InputError, reading
from ..io.files import read_text
from ..markdown import printable
from ..models import Grounder
from ..models.slots import filled
from ..structures import Description, Phrase, Sample, Scene
from ..text import tokenize
from ..text.phrases import find_phrases
from ..text.tokens import MAX_TOKENS

MAX_CHARACTERS, MAX_SENTENCES, _MAX_FILE_BYTES = 4000, 100_000, 2**25
_MAX_LISTED_WORDS = 20


def read_sentences(text: Any) -> tuple[Description, ...]:
    """Validate one sentence or a list of them, normalise them and find their phrases."""
    texts = [text] if isinstance(text, str) else text
    if not isinstance(texts, list | tuple) or not 1 <= len(texts) <= MAX_SENTENCES:
        raise InputError(
            f"text must be a sentence, or a list of at least one and at most {MAX_SENTENCES:,}"
        )
    for number, sentence in enumerate(texts, 1):
        _check_sentence(sentence, f"sentence {number}")
    return tuple(
        Description("scan", text, phrases=tuple(Phrase(span, ()) for span in find_phrases(text)))
        for text in map(composed, texts)
    )


def composed(text: str) -> str:
    """Normalise to NFC. Decomposed accents, as macOS may write them, would split a word in two."""
    return normalize("NFC", text)


def as_typed(record: dict[str, Any], text: str) -> dict[str, Any]:
    """Map the text and phrase spans of a result from the normalised sentence to the typed one."""
    if record["text"] == text:
        return record
    typed_offsets = {len(composed(text[:end])): end for end in range(len(text) + 1)}
    phrases = []
    for phrase in record["phrases"]:
        start, end = (
            typed_offsets[max(p for p in typed_offsets if p <= offset)] for offset in phrase["span"]
        )
        phrases.append(phrase | {"text": text[start:end], "span": [start, end]})
    return record | {"text": text, "phrases": phrases}


def read_sentence_file(path: Path) -> list[str]:
    """Read a sentence from each line that is not blank."""
    with reading(path):
        if path.stat().st_size > _MAX_FILE_BYTES:
            raise InputError(f"it is over the limit of {_MAX_FILE_BYTES >> 20} MB")
    text = composed(read_text(path))
    lines = {n: line.strip() for n, line in enumerate(text.split("\n"), 1) if line.strip()}
    if not 1 <= len(lines) <= MAX_SENTENCES:
        raise InputError(f"{path}: it must have from 1 to {MAX_SENTENCES:,} sentences")
    for number, line in lines.items():
        _check_sentence(line, f"{path}, line {number}")
    return list(lines.values())


def as_sample(scene: Scene, descriptions: tuple[Description, ...] = (), seed: int = 0) -> Sample:
    """Wrap a scene as a reproducibly seeded `Sample`, with a dummy sentence if it has none."""
    return Sample(
        scene, descriptions or (Description(scene.id, "scan"),), np.random.default_rng(seed)
    )


def unknown_words(texts: Sequence[str], model: Grounder) -> str | None:
    """Return a message that lists the out-of-vocabulary words, or None if there are none."""
    find = filled(model.text_encoder, "text_encoder").unknown_words
    words = list(dict.fromkeys(w for text in texts for w in find(text) if any(map(str.isalnum, w))))
    if not words:
        return None
    more = f", and {len(words) - _MAX_LISTED_WORDS} more" if len(words) > _MAX_LISTED_WORDS else ""
    named = ", ".join(printable(word, 40) for word in words[:_MAX_LISTED_WORDS])
    return f"The model does not know: {named}{more}"


def warn_of_unknown_words(descriptions: Sequence[Description], model: Grounder) -> None:
    if message := unknown_words([item.text for item in descriptions], model):
        warnings.warn(message, stacklevel=2)


def _check_sentence(sentence: Any, where: str) -> None:
    if isinstance(sentence, str) and len(sentence) > MAX_CHARACTERS:
        raise InputError(f"{where} is over the limit of {MAX_CHARACTERS:,} characters")
    if not isinstance(sentence, str) or not any(map(str.isalnum, sentence)):
        raise InputError(f"{where} has no words: {sentence!r}")
    if len(tokenize(sentence)) > MAX_TOKENS:
        raise InputError(f"{where} is over the limit of {MAX_TOKENS} tokens")
    with reading(where):
        sentence.encode()  # a terminal in another encoding leaves lone surrogates
