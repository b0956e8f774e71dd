"""Reads text, JSON and tables, naming the file in any error."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..errors import InputError, reading


def read_text(path: str | Path) -> str:
    with reading(path):
        try:
            text = Path(path).read_text("utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise InputError(f"line {line} is not UTF-8. Save the file as UTF-8") from error
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise InputError(f"line {line} has a NUL character. Save the file as UTF-8 text")
    return text


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuse duplicate keys. `json` would silently keep the last of two scenes with one name."""
    if len(record := dict(pairs)) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise InputError(f"a JSON object has the key {name!r} more than once")
    return record


def read_json(path: str | Path, expected: type) -> Any:
    text = read_text(path)
    with reading(path, RecursionError):
        content = json.loads(text, object_pairs_hook=unique_keys)
        if not isinstance(content, expected):
            raise InputError(f"expected a JSON {expected.__name__}, not a {type(content).__name__}")
    return content


def read_json_lines(path: str | Path) -> Iterator[Any]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            with reading(f"{path}, line {number}", RecursionError):
                record = json.loads(line, object_pairs_hook=unique_keys)
            yield record


def read_table(
    path: str | Path, columns: list[str], optional: tuple[str, ...] = ()
) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each row of a CSV or TSV file, with its location for error messages."""
    rows = _read_rows(path)
    header = [name.lower() for name in next(rows, ("", []))[1]]
    if missing := [name for name in columns if name not in header]:
        raise InputError(
            f"{path}: the first line must name the columns, and lacks {', '.join(missing)}"
        )
    if repeated := [name for name in (*columns, *optional) if header.count(name) > 1]:
        raise InputError(f"{path}: the first line names {', '.join(repeated)} more than once")
    for where, cells in rows:
        if len(cells) < len(header) or any(cells[len(header) :]):
            raise InputError(f"{where} has {len(cells)} cells, not {len(header)}")
        yield where, dict(zip(header, cells, strict=False))


def _read_rows(path: str | Path) -> Iterator[tuple[str, list[str]]]:
    """Yield the non-blank rows, each with the line that it starts on."""
    # Drop Excel's `sep=` line. The delimiter is detected from the header.
    text = re.sub(r'\A"?sep=."?[,;\t]*(?=\n)', "", read_text(path))
    first = text.lstrip(" \n").partition("\n")[0]
    rows = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=first.count), strict=True)
    line = 1
    try:
        for row in rows:
            if any(cells := list(map(str.strip, row))):
                yield f"{path}, line {line}", cells
            line = rows.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: a quote is unmatched ({error})") from error


def parse_id(value: object) -> int:
    """Accept an id as a number or a string."""
    digits = str(value).strip().removesuffix(".0")
    if not digits.isdecimal():
        raise InputError(f"{value!r} is not an id")
    if int(digits) >= 2**31:  # points hold their ids as int32
        raise InputError(f"{value!r} is too large for an id")
    return int(digits)
