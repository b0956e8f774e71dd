"""What the readers have in common."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from ...errors import InputError
from ..files import read_json


def json_records(path: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each record of a JSON list, with its place for error messages."""
    for number, record in enumerate(read_json(path, list), 1):
        if not isinstance(record, dict):
            raise InputError(f"{path}, record {number}: expected a JSON object")
        yield f"{path}, record {number}", record


def text_field(record: dict[str, Any], name: str) -> str:
    value = record[name]
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{name} must be text that is not empty, not {value!r}")
    return value


@cache
def subsets(*names: str) -> frozenset[str]:
    """Share one set among all the sentences with these flags."""
    return frozenset(names)
