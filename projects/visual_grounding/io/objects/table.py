"""Objects as a CSV or TSV table, with a row for each and the columns' names in its first line."""

import math
import re
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from ...errors import InputError, reading
from ...units import UNITS
from ..files import read_table
from .listing import Listing


def _for_axes(spellings: str) -> list[tuple[str, ...]]:
    return [tuple(s.replace("?", axis) for axis in "xyz") for s in spellings.split()]


def _single_columns(spellings: str) -> list[tuple[str, ...]]:
    return [(name,) for name in spellings.split()]


_SIDES = (
    ("length", "width", "height"),
    ("width", "depth", "height"),
    ("l", "w", "h"),
    ("w", "d", "h"),
)
# The accepted column names of each field, in lower case and without spaces or punctuation.
_TEXT_COLUMNS = {
    "scene": _single_columns("scene sceneid scan scanid"),
    "id": _single_columns("id objectid instanceid uuid"),
    "label": _single_columns("label category class classname type name objectname object"),
    "class": _single_columns("class"),
}
_LENGTH_COLUMNS: dict[str, list[tuple[str, ...]]] = {
    "center": _for_axes("center? centre? ?center ?centre centroid? c? position? pos? location? ?"),
    "size": _for_axes("size? ?size d? s? dim? dimension? dimensions? extent? length?"),
    "sides": list(_SIDES),
    "low": _for_axes("min? ?min"),
    "high": _for_axes("max? ?max"),
}
_OTHER_COLUMNS: dict[str, list[tuple[str, ...]]] = {
    "yaw": _single_columns("yaw heading angle rotation theta"),
    "euler": _for_axes("rotation? rot? r?"),
    "quaternion": [("qx", "qy", "qz", "qw")],
    "score": _single_columns("score confidence"),
    "color": [("red", "green", "blue"), ("r", "g", "b"), ("colorr", "colorg", "colorb")],
}
_ROTATION_COLUMN = re.compile(
    r"^(rot|yaw|pitch|roll|euler|heading|orient|quat)|angle$|^r[xyz]$|^q[wxyz]$"
)
_UNIT = re.compile(r"[\s_]*(?:[(\[]\s*(.*?)\s*[)\]]|[\s_](mm|cm|m|ft|in|deg|degrees|rad)|(°))$")
_UNIT_NAMES = {"feet": "ft", "inch": "in", "inches": "in", "metres": "m", "meters": "m"}
_DEGREES = "deg", "degree", "degrees", "°"
_TOTALS = {"total", "totals", "grand total", "sum"}  # a spreadsheet's summary row
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")


class _Column(NamedTuple):
    title: str  # as in the file
    unit: str


def read_object_table(path: Path) -> dict[str, Listing]:
    """Return each scene's objects. Without a column of scenes, the file's name is the scene's."""
    if (first := next(read_table(path, []), None)) is None:
        raise InputError(f"{path}: it needs a line of column names, and a row for each object")
    with reading(path):
        columns = _find_columns(list(first[1]))
        scale, factors = _length_factors(columns)
    titles = [column.title for group in columns.values() for column in group]
    rows = [row for row in read_table(path, titles) if any(row[1][title] for title in titles)]
    if rows and _TOTALS.intersection(cell.lower() for cell in rows[-1][1].values()):
        rows.pop()
    _check_separators(rows, list(factors))

    scenes = defaultdict(list)
    for where, cells in rows:
        with reading(where):
            record = _record(cells, columns, factors)
            scenes[record.pop("scene", path.stem)].append(record)
    return {
        name: Listing(
            records, None, scale, "center" if "low" in columns else None, "sides" in columns
        )
        for name, records in scenes.items()
    }


def _find_columns(titles: list[str]) -> dict[str, list[_Column]]:
    by_name = defaultdict(list)
    for title in titles:
        found = _UNIT.search(plain := normalize("NFKC", title))
        unit = next(filter(None, found.groups()), "") if found else ""
        name = re.sub(r"[\W_]", "", plain[: found.start()] if found else plain)
        by_name[name].append(_Column(title, _UNIT_NAMES.get(unit, unit)))

    columns = {}
    for field, spellings in (_TEXT_COLUMNS | _LENGTH_COLUMNS | _OTHER_COLUMNS).items():
        if names := next((names for names in spellings if set(names) <= set(by_name)), None):
            if repeated := [name for name in names if len(by_name[name]) > 1]:
                raise InputError(f"the first line names {repeated[0]} more than once")
            columns[field] = [by_name[name][0] for name in names]
    choices = ("center", "size"), ("center", "sides"), ("low", "high")
    if not (chosen := next((pair for pair in choices if set(pair) <= set(columns)), None)):
        raise InputError(
            "its first line must name the columns, as in: label, x, y, z, size x, size y, size z. "
            f"It has: {', '.join(filter(None, titles))[:200]}"
        )
    used = {column.title for group in columns.values() for column in group}
    for name, (column, *_) in by_name.items():
        if _ROTATION_COLUMN.search(name) and column.title not in used:
            raise InputError(
                f"column {column.title!r} may be a rotation, but is not supported. Give a column "
                "yaw, for the angle about the up axis, or the columns qx, qy, qz and qw"
            )
    return {k: v for k, v in columns.items() if k in chosen or k not in _LENGTH_COLUMNS}


def _length_factors(columns: dict[str, list[_Column]]) -> tuple[float | None, dict[str, float]]:
    """Return the positions' unit in metres, and each length column's factor to that unit."""
    lengths = [column for field in _LENGTH_COLUMNS for column in columns.get(field, ())]
    if not any(column.unit in UNITS for column in lengths):
        return None, {column.title: 1.0 for column in lengths}
    unclear = [column.title for column in lengths if column.unit not in UNITS]
    if unclear and len({column.unit for column in lengths} & set(UNITS)) > 1:
        raise InputError(f"its lengths have several units, and column {unclear[0]!r} has none")
    scale = next(UNITS[column.unit] for column in lengths if column.unit in UNITS)
    return scale, {column.title: UNITS.get(column.unit, scale) / scale for column in lengths}


def _check_separators(rows: list[tuple[str, dict[str, str]]], titles: list[str]) -> None:
    """Refuse 1,400 or 1.400 among whole numbers such as 700: it may mean 1400 or 1.4."""
    cells = [(where, row[title]) for where, row in rows for title in titles]
    if not any(re.fullmatch(r"-?[1-9]\d\d", cell) for _, cell in cells):
        return
    for mark in ".,":
        marked = [(where, cell) for where, cell in cells if mark in cell]
        if marked and all(_THOUSANDS.fullmatch(cell) for _, cell in marked):
            raise InputError(
                f"{marked[0][0]}: in {marked[0][1]!r}, {mark!r} may be a decimal point or a "
                "thousands separator. Save the numbers without thousands separators"
            )


def _record(
    cells: dict[str, str], columns: dict[str, list[_Column]], factors: dict[str, float]
) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for field, group in columns.items():
        texts = [cells[column.title] for column in group]
        if field in _TEXT_COLUMNS:
            if field == "scene" and not texts[0]:
                raise InputError("it names no scene")
            record[field] = texts[0] or None
        elif field in _LENGTH_COLUMNS or any(texts):
            values = [_number(text, column) for text, column in zip(texts, group, strict=True)]
            values = [
                v * factors.get(column.title, 1) for v, column in zip(values, group, strict=True)
            ]
            record[field] = values if len(group) > 1 else values[0]

    if re.fullmatch(r"(0|-?[1-9]\d*)(\.0)?", record.get("id") or ""):
        record["id"] = int(record["id"].removesuffix(".0"))
    if "low" in record:
        ends = list(zip(record.pop("low"), record.pop("high"), strict=True))
        record |= dict(center=[(a + b) / 2 for a, b in ends], size=[b - a for a, b in ends])
    if "quaternion" in record:
        record["quaternion"] = dict(zip("xyzw", record["quaternion"], strict=True))
    renamed = {"sides": "size", "euler": "rotation", "quaternion": "rotation"}
    return {renamed.get(field, field): value for field, value in record.items()}


def _number(text: str, column: _Column) -> float:
    """Read a cell, with a decimal point or comma. An angle in degrees comes back in radians."""
    plain = normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").replace(",", ".")
    plain = re.sub(r"(?<=\d)[ '](?=\d{3}\b)", "", plain)  # between thousands
    try:
        value = float(plain.removesuffix("°").removesuffix("%"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise InputError(f"column {column.title!r} must hold a plain number, not {text!r}")
    if column.unit in _DEGREES or plain.endswith("°"):
        return math.radians(math.fmod(value, 360))
    return value / 100 if column.unit == "%" or plain.endswith("%") else value
