"""What the readers have in common."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from unicodedata import normalize

from ...errors import InputError
from ...io.files import read_json, read_json_lines, read_text


def json_records(path: str, allow_lines: bool = False) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each record of a JSON list, or of JSON lines, with its place for error messages."""
    is_lines = allow_lines and read_text(path).lstrip().startswith("{")
    for number, record in enumerate(
        read_json_lines(path) if is_lines else read_json(path, list), 1
    ):
        if not isinstance(record, dict):
            raise InputError(f"{path}, record {number}: expected a JSON object")
        yield f"{path}, record {number}", record


def text_field(record: dict[str, Any], name: str) -> str:
    value = record[name]
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{name} must be text that is not empty, not {value!r}")
    return value


def words_field(record: dict[str, Any], name: str) -> str:
    """Compose the accents. Apart, as macOS may save them, they would split a word in two."""
    return normalize("NFC", text_field(record, name))


def parse_key(value: object) -> str:
    """Accept the name of a sentence as a string, or as a number that may have become a float."""
    if not isinstance(value, str | int | float):
        raise InputError(f"{value!r} is not an id")
    return str(value).strip().removesuffix(".0")


@cache
def subsets(*names: str) -> frozenset[str]:
    """Share one set among all the sentences with these flags."""
    return frozenset(names)
