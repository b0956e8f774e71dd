"""Turns the names that tools give to objects into the words that a model knows."""

import re
from unicodedata import normalize

# As in chair_12, chair.001, chair (2), Chair0 and 12-chair, but not in ps4 or 3d printer.
_NUMBER = re.compile(
    r"^\d+[_.:-]+\s*|(?:[\s_.:#-]+\d+|\s*\(\d+\)|(?:(?<=[^\W\d_]{3})|(?<=tv))\d+)$"
)


def plain_label(name: str) -> str:
    """Return lower-case words with no instance number: `OfficeChair_12` is `office chair`."""
    words = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", normalize("NFC", name)).lower().strip()
    while (bare := _NUMBER.sub("", words)) != words and any(map(str.isalpha, bare)):
        words = bare
    return " ".join(words.replace("_", " ").split())
