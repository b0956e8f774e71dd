"""Objects as JSON records: the form of layout files, and of the scene store's headers."""

from typing import Any
from unicodedata import normalize

import numpy as np

from ..errors import InputError, reading
from ..structures import Objects
from .files import parse_id

_SEQUENCES = (list, tuple, np.ndarray)


def objects_from_records(records: list[dict[str, Any]]) -> Objects:
    """Read `id`, `label`, `center` and `size`, and `class`, `color` and `score` if present."""
    ids = [parse_id(record["id"]) for record in records]
    if len(set(ids)) < len(ids):
        raise InputError("two objects share an id")
    boxes = np.hstack([_triples(records, "center"), _triples(records, "size")])
    if (boxes[:, 3:] < 0).any():
        raise InputError("an object has a negative size")

    def all_have(field: str) -> bool:
        return bool(records) and all(record.get(field) is not None for record in records)

    return Objects(
        ids=np.array(ids, np.int64),
        labels=tuple(_name(record["label"]) for record in records),
        classes=tuple(map(_class, records)),
        boxes=boxes,
        colors=_triples(records, "color") if all_have("color") else None,
        scores=_numbers(records, "score") if all_have("score") else None,
    )


def record_yaws(records: list[dict[str, Any]]) -> np.ndarray:
    return _numbers(records, "yaw")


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
