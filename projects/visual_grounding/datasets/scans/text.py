"""Points as columns of text, with or without a line of names."""

import re
from collections.abc import Iterable
from itertools import chain, filterfalse, islice
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ...structures import Points
from .columns import MAX_POINTS, points_from_columns, points_from_fields

_NUMBER = re.compile(r"[-+]?(\d|[.,]\d|nan\b|inf\b)", re.IGNORECASE)
_MAX_TITLE_LINES = 20
_SYNONYMS = {"easting": "x", "northing": "y", "elevation": "z"}


def read_columns(path: Path, keep: int | None) -> Points:
    with path.open(encoding="utf-8-sig") as file:
        head = [line for line in map(str.strip, islice(file, _MAX_TITLE_LINES)) if line.strip(",;")]
        start = next((row for row, line in enumerate(head) if _is_point(line)), None)
        if start is None:
            raise InputError("its first lines hold no row of three or more numbers")
        delimiter = _delimiter(head[start])
        lines: Iterable[str] = (
            line.strip(" \t\n,;").replace('"', "") for line in chain(head[start:], file)
        )
        if path.suffix.lower() == ".pts":
            lines = filterfalse(str.isdecimal, lines)  # each block starts with its length
        if delimiter != ",":
            lines = (line.replace(",", ".") for line in lines)
        table = parse_rows(islice(filter(None, lines), MAX_POINTS + 1), float, delimiter)

    for title in reversed(head[:start]):
        if title.isdecimal() and len(table) < int(title):
            raise InputError(f"it ends after {len(table):,} of {int(title):,} points")
        names = _names(title, delimiter)
        # A title may have as many words by chance, but not between commas.
        if len(names) == table.shape[1] and (delimiter or "x" in names):
            return points_from_fields(dict(zip(names, table.T, strict=True)), keep)
    if table.shape[1] in (4, 7) and path.suffix.lower() == ".pts":
        table = np.delete(table, 3, 1)  # the intensity
    if table.shape[1] not in (3, 6, 9):
        raise InputError(
            f"its {table.shape[1]} columns could mean several things. Name them in a first line, "
            "such as: x y z intensity red green blue"
        )
    return points_from_columns(table, keep)


def parse_rows(lines: Iterable[str], dtype: Any, delimiter: str | None = None) -> np.ndarray:
    """Return a table, or records if the type has fields."""
    try:
        return np.loadtxt(
            lines, dtype, delimiter=delimiter, ndmin=1 if np.dtype(dtype).names else 2
        )
    except ValueError as error:
        # What follows the semicolon is advice for a programmer.
        raise InputError(f"it is cut short or damaged: {str(error).partition(';')[0]}") from error


def _names(title: str, delimiter: str | None) -> list[str]:
    cells = title.strip("/# ,;").split("\t" if "\t" in title else delimiter)
    names = (re.sub(r"[(\[].*|\W", "", cell).lower() for cell in cells)
    return [
        _SYNONYMS.get(name, re.sub(r"^(pos|position|point)_?(?=[xyz]$)", "", name))
        for name in names
    ]


def _delimiter(line: str) -> str | None:
    """None is any white space. With that or a semicolon, a comma is a decimal point."""
    if ";" in line:
        return ";"
    return "," if "," in line and len(re.sub(r"\s*,\s*", ",", line).split()) == 1 else None


def _is_point(line: str) -> bool:
    cells = line.strip(",;").split(_delimiter(line))
    return len(cells) >= 3 and all(_NUMBER.match(cell.strip(' "')) for cell in cells[:3])
