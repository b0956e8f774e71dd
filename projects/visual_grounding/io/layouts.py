"""Objects as JSON records: the form of layout files, and of the scene store's headers."""

from contextlib import suppress
from typing import Any
from unicodedata import normalize
from zlib import crc32

import numpy as np

from ..errors import InputError, reading
from ..structures import Objects
from .files import parse_id

_SEQUENCES = (list, tuple, np.ndarray)


def objects_from_records(records: list[dict[str, Any]]) -> Objects:
    """Read `id`, `label`, `center` and `size`, and the optional fields that are there."""
    ids = [parse_id(record["id"]) for record in records]
    if len(set(ids)) < len(ids):
        raise InputError("two objects share an id")
    boxes = np.hstack([_triples(records, "center"), _triples(records, "size")])
    if (boxes[:, 3:] < 0).any():
        raise InputError("an object has a negative size")

    aliases = tuple(tuple(map(parse_id, record.get("alias_ids") or ())) for record in records)

    def all_have(field: str) -> bool:
        return bool(records) and all(record.get(field) is not None for record in records)

    return Objects(
        ids=np.array(ids, np.int64),
        labels=tuple(_name(record["label"]) for record in records),
        classes=tuple(map(_class, records)),
        boxes=boxes,
        colors=_triples(records, "color") if all_have("color") else None,
        scores=_numbers(records, "score") if all_have("score") else None,
        aliases=aliases if any(aliases) else None,
    )


def in_radians(angles: np.ndarray) -> np.ndarray:
    """Convert a scene's angles if they are in degrees, as they must be if one is over a turn."""
    if (largest := abs(angles).max(initial=0)) <= 2 * np.pi + 0.01:
        return angles
    if largest < 4 * np.pi and (angles % 0.5).any():
        raise InputError(
            f"a yaw of {largest:g} may be in degrees. Give radians, from -2 pi to 2 pi"
        )
    return np.radians(angles)


class _NamedId(int):
    """The number that stands for a name. Error messages show the name."""

    name: str

    def __format__(self, specification: str) -> str:
        return repr(self.name)


def id_number(value: object) -> int:
    """Return an id as stored scenes hold it. A name, or a number that does not fit, is hashed."""
    with suppress(InputError):
        return parse_id(value)
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0
    if not is_number and not (isinstance(value, str) and value.strip()):
        raise InputError(f"{value!r} is not an id")
    name = normalize("NFC", f"{value:.0f}" if isinstance(value, float) else str(value).strip())
    number = _NamedId(2**30 + crc32(name.encode()) % 2**30)
    number.name = name
    return number


def objects_to_records(objects: Objects) -> list[dict[str, Any]]:
    columns: dict[str, Any] = {
        "id": objects.ids,
        "label": objects.labels,
        "class": objects.classes,
        "center": objects.boxes[:, :3],
        "size": objects.boxes[:, 3:],
        "color": objects.colors,
        "score": objects.scores,
    }
    lists = {
        key: np.array(values).tolist() for key, values in columns.items() if values is not None
    }
    if objects.aliases is not None:
        lists["alias_ids"] = list(map(list, objects.aliases))
    return [dict(zip(lists, row, strict=True)) for row in zip(*lists.values(), strict=True)]


def _name(value: object) -> str:
    """Names that look alike must not become two classes."""
    return normalize("NFC", " ".join(str(value).split()))


def _class(record: dict[str, Any]) -> str | None:
    if (name := record.get("class")) is None:
        return None
    if not isinstance(name, str | int | np.integer):
        raise InputError(f"the class of object {record['id']} must be a name, not {name!r}")
    return _name(name)


def _numbers(records: list[dict[str, Any]], field: str) -> np.ndarray:
    with reading(f"an object's {field}"):
        numbers = np.array([0 if r.get(field) is None else r[field] for r in records], float)
    if numbers.ndim != 1 or not np.isfinite(numbers).all():
        raise InputError(f"each object's {field} must be a finite number")
    return numbers


def _triples(records: list[dict[str, Any]], field: str) -> np.ndarray:
    values = [record[field] for record in records]
    if all(isinstance(value, _SEQUENCES) and len(value) == 3 for value in values):
        with reading(f"an object's {field}"):
            triples = np.array(values, float).reshape(-1, 3)
        if len(triples) == len(values) and np.isfinite(triples).all():
            return triples
    raise InputError(f"each object's {field} must be three finite numbers")
