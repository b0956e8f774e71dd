"""Reads text, JSON and tables, naming the file in any error, and replaces files safely."""

import csv
import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from ..errors import InputError, reading


def read_text(path: str | Path) -> str:
    with reading(path):
        return Path(path).read_text("utf-8-sig")


def read_json(path: str | Path, expected: type) -> Any:
    text = read_text(path)
    with reading(path, RecursionError):
        content = json.loads(text)
        if not isinstance(content, expected):
            raise InputError(f"expected a JSON {expected.__name__}, not a {type(content).__name__}")
    return content


def read_json_lines(path: str | Path) -> Iterator[Any]:
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            with reading(f"{path}, line {number}", RecursionError):
                record = json.loads(line)
            yield record


def read_table(path: str | Path, columns: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each row of a CSV or TSV file, with its place for error messages."""
    with reading(path, csv.Error), Path(path).open(encoding="utf-8-sig") as file:
        first = next((line for line in file if line != "\n"), "")
        rows = csv.reader(chain([first], file), delimiter=max(",;\t", key=first.count), strict=True)
        header = [name.strip().lower() for name in next(rows, [])]
        if missing := [name for name in columns if name not in header]:
            raise InputError(
                f"the first line must name the columns, and lacks {', '.join(missing)}"
            )
        for cells in rows:
            if not "".join(cells).strip():
                continue
            if len(cells) < len(header) or "".join(cells[len(header) :]).strip():
                raise InputError(f"line {rows.line_num} has {len(cells)} cells, not {len(header)}")
            row = dict(zip(header, map(str.strip, cells), strict=False))
            yield f"{path}, line {rows.line_num}", row


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a file to write, which takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.stem}.partial{path.suffix}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def parse_id(value: object) -> int:
    """Accept an id as a number or a string."""
    digits = str(value).strip().removesuffix(".0")
    if not digits.isdecimal():
        raise InputError(f"{value!r} is not an id")
    return int(digits)
