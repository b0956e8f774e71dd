"""Points as columns of text, with or without a line of names."""

import re
from collections.abc import Iterable
from itertools import chain, compress, count, dropwhile, filterfalse, islice
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ...structures import Points
from .arrays import COLMAP_ADVICE
from .columns import KNOWN_NAMES, MAX_POINTS, points_from_columns, points_from_fields

_NUMBER = re.compile(r"[-+]?(\d|[.,]\d|nan\b|inf\b)", re.IGNORECASE)
_MAX_TITLE_LINES = 20
_SYNONYMS = {"easting": "x", "northing": "y", "elevation": "z"}


def read_columns(path: Path, keep: int | None) -> Points:
    # A title may be in any encoding.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        head = list(map(str.strip, islice(file, _MAX_TITLE_LINES)))
        if head[0].startswith("# 3D point list"):
            raise InputError(COLMAP_ADVICE)
        start = next((row for row, line in enumerate(head) if _is_point(line)), None)
        if start is None:
            raise InputError("its first lines hold no row of three or more numbers in UTF-8 text")
        delimiter = _delimiter(head[start])
        file.seek(0)
        counter = count(1)  # counts the lines read, without a Python call for each
        rows = islice(compress(file, counter), start, None)
        lines: Iterable[str] = (line.replace('"', "").strip(" \t\n,;") for line in rows)
        if path.suffix.lower() == ".pts":
            lines = filterfalse(str.isdecimal, lines)  # each block starts with its length
        if delimiter != ",":
            lines = (line.replace(",", ".") for line in lines)
        try:
            table = parse_rows(islice(filter(None, lines), MAX_POINTS + 1), float, delimiter)
        except InputError as error:
            # numpy's rows leave out titles and blank lines.
            cause = re.sub(r" at row \d+", "", str(error))
            raise InputError(f"line {next(counter) - 1}: {cause}") from error

    unnamed = False
    for number, title in reversed(list(enumerate(head[:start], 1))):
        if title.isdecimal() and len(table) < int(title):
            raise InputError(f"it ends after {len(table):,} of {int(title):,} points")
        names = _names(title, delimiter)
        if title.startswith((",", ";")) and len(names) == table.shape[1] - 1:
            names.insert(0, "")  # pandas' index
        if "x" in names and len(names) == table.shape[1]:
            if repeated := [n for n in names if n in KNOWN_NAMES and names.count(n) > 1]:
                raise InputError(f"line {number} names {repeated[0]} more than once")
            return points_from_fields(dict(zip(names, table.T, strict=True)), keep)
        # A free-text title may have this many words by chance, but not delimited ones.
        if delimiter and {"x", "y", "z"} <= set(names):
            raise InputError(f"line {number} names {len(names)} columns, not {table.shape[1]}")
        if delimiter and len(names) == table.shape[1]:
            if any(map(_NUMBER.match, title.split(delimiter))):
                raise InputError(f"line {number} is neither names nor numbers: {title[:80]!r}")
            unnamed = True  # unless these are units, below the names
    if unnamed:
        raise InputError("it has no columns named x, y and z")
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
    # numpy would warn of an empty file, and carry on.
    lines = dropwhile(lambda line: not line.partition("#")[0].strip(), lines)
    if (first := next(lines, None)) is None:
        raise InputError("it is cut short, or holds no points")
    try:
        return np.loadtxt(
            chain([first], lines),
            dtype,
            delimiter=delimiter,
            ndmin=1 if np.dtype(dtype).names else 2,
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
    """Detect the delimiter (None is white space). Any other commas are decimal points."""
    if ";" in line:
        return ";"
    return "," if "," in line and len(re.sub(r"\s*,\s*", ",", line).split()) == 1 else None


def _is_point(line: str) -> bool:
    cells = line.strip(",;").split(_delimiter(line))
    return len(cells) >= 3 and all(_NUMBER.match(cell.strip(' "')) for cell in cells[:3])
