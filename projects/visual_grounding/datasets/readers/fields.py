"""Field types and parsers that the readers share."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import AfterValidator, PlainValidator

from ...errors import InputError
from ...io.files import read_json, read_json_lines, read_text


def json_records(path: str, allow_lines: bool = False) -> Iterator[tuple[str, Any]]:
    """Yield each record of a JSON list, or of JSON lines, with its location for error messages."""
    is_lines = allow_lines and read_text(path).lstrip().startswith("{")
    records = read_json_lines(path) if is_lines else read_json(path, list)
    for number, record in enumerate(records, 1):
        yield f"{path}, record {number}", record


def _parse_text(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"must be text that is not empty, not {value!r}")
    return value


def text_field(record: dict[str, Any], name: str) -> str:
    """Read one field as `Text`, from a row that has no model."""
    try:
        return _parse_text(record[name])
    except InputError as error:
        raise InputError(f"{name} {error}") from None


def words_field(record: dict[str, Any], name: str) -> str:
    """Read one field as `Words`, from a row that has no model."""
    return normalize("NFC", text_field(record, name))


def parse_key(value: object) -> str:
    """Accept a sentence's key as a string, or as a number that may have become a float."""
    if not isinstance(value, str | int | float):
        raise InputError(f"{value!r} is not an id")
    return str(value).strip().removesuffix(".0")


Text = Annotated[str, PlainValidator(_parse_text)]
# macOS may save an accent as a separate character, which would split its word in two.
Words = Annotated[Text, AfterValidator(partial(normalize, "NFC"))]
Key = Annotated[str, PlainValidator(parse_key)]


@cache
def subsets(*names: str) -> frozenset[str]:
    """Return a cached set, so that sentences in the same subsets share one object."""
    return frozenset(names)
