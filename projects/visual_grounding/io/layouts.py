"""Objects as JSON records: the form of layout files, and of the scene store's headers."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any
from unicodedata import normalize
from zlib import crc32

import numpy as np
from pydantic import BaseModel, BeforeValidator, Field, FiniteFloat, PlainValidator

from ..errors import InputError, reading
from ..structures import Objects
from .files import parse_id
from .records import Id, Number, validate


def _normalize_name(value: object) -> str:
    """Normalise spaces and accents, so that names that look alike are one class."""
    if value is None:
        raise InputError("must be a name, not null")
    return normalize("NFC", " ".join(str(value).split()))


def _class_name(value: object) -> str:
    if not isinstance(value, str | int | np.integer):
        raise InputError(f"must be a name, not {value!r}")
    return _normalize_name(value)


def _to_floats(value: object) -> object:
    """Flatten the tuples, arrays and column vectors of Python callers into a list."""
    if isinstance(value, list) and set(map(type, value)) == {float}:
        return value  # as in a stored scene, which is read for every training sample
    if isinstance(value, list | tuple | np.ndarray):
        with suppress(TypeError, ValueError, OverflowError):
            return np.array(value, float).reshape(len(value)).tolist()
    return value


_Triple = Annotated[
    list[FiniteFloat], Field(strict=True, min_length=3, max_length=3), BeforeValidator(_to_floats)
]


class _ObjectRecord(BaseModel):
    id: Id
    label: Annotated[str, PlainValidator(_normalize_name)]
    center: _Triple
    size: _Triple
    class_name: Annotated[str, PlainValidator(_class_name)] | None = Field(None, alias="class")
    color: _Triple | None = None
    score: Number | None = None
    alias_ids: Annotated[
        tuple[Id, ...], BeforeValidator(lambda ids: () if ids is None else ids)
    ] = ()


def objects_from_records(
    records: list[dict[str, Any]], names: Sequence[object] | None = None
) -> Objects:
    """Read `id`, `label`, `center` and `size`, and the optional fields that are there.

    Args:
        names: What to call each object in an error message. By default, its id.
    """
    if not all(isinstance(record, Mapping) for record in records):
        raise InputError("expected a list of objects, each with a label, a center and a size")
    # Colours and scores are read only if every object has one.
    ignored = {
        field: None
        for field in ("color", "score")
        if not records or any(record.get(field) is None for record in records)
    }
    items = []
    for row, record in enumerate(records):
        name = names[row] if names else record.get("id", f"at index {row}")
        with reading(f"object {name}"):
            items.append(validate(_ObjectRecord, {**record, **ignored}))

    ids = [item.id for item in items]
    if len(set(ids)) < len(ids):
        raise InputError("two objects share an id")
    boxes = np.array([item.center + item.size for item in items], float).reshape(-1, 6)
    if (boxes[:, 3:] < 0).any():
        raise InputError("an object has a negative size")
    aliases = tuple(item.alias_ids for item in items)
    return Objects(
        ids=np.array(ids, np.int64),
        labels=tuple(item.label for item in items),
        classes=tuple(item.class_name for item in items),
        boxes=boxes,
        colors=None if "color" in ignored else np.array([item.color for item in items]),
        scores=None if "score" in ignored else np.array([item.score for item in items]),
        aliases=aliases if any(aliases) else None,
    )


def in_radians(angles: np.ndarray) -> np.ndarray:
    """Return a scene's angles in radians. They are taken as degrees if any exceeds 2 pi."""
    if (largest := abs(angles).max(initial=0)) <= 2 * np.pi + 0.01:
        return angles
    if largest < 4 * np.pi and (angles % 0.5).any():
        raise InputError(
            f"a yaw of {largest:g} may be in degrees. Give radians, from -2 pi to 2 pi"
        )
    return np.radians(angles)


class _NamedId(int):
    """The hash of a string id. It formats as that string, for error messages."""

    name: str

    def __format__(self, specification: str) -> str:
        return repr(self.name)


def id_number(value: object) -> int:
    """Convert an id to the stored int32. A name, or a number out of range, is hashed."""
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
