"""This project's own annotation file: `Description` records as JSON."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from ...errors import InputError, reading
from ...io.layouts import id_number
from ...io.outputs import named_file
from ...registry import DATASETS
from ...structures import Description, Phrase
from .base import BaseReader
from .fields import json_records, parse_key, subsets, text_field


@DATASETS.register_module()
@dataclass
class SentenceReader(BaseReader):
    """Reads a list of `scene_id`, `text` and `target_ids`, with `Description`'s other fields."""

    ann_file: str

    def read(self) -> list[Description]:
        descriptions = []
        for index, (where, record) in enumerate(json_records(self.ann_file)):
            with reading(where):
                descriptions.append(_description(record, str(index)))
        return descriptions


def write_sentences(descriptions: Iterable[Description], path: Path) -> None:
    lines = ",\n".join(json.dumps(_record(description)) for description in descriptions)
    with named_file(path) as partial:
        partial.write_text(f"[\n{lines}\n]\n")


def _record(item: Description) -> dict[str, Any]:
    record: dict[str, Any] = dict(
        scene_id=item.scene_id, text=item.text, target_ids=item.target_ids
    )
    if item.phrases is not None:
        record["phrases"] = [dict(span=p.span, object_ids=p.object_ids) for p in item.phrases]
    if item.distractor_ids is not None:
        record["distractor_ids"] = item.distractor_ids
    return record | dict(key=item.key, subsets=sorted(item.subsets))


def _description(record: dict[str, Any], default_key: str) -> Description:
    text = text_field(record, "text")
    # A table gives every record every field, with null for those that it lacked.
    given = {name for name, value in record.items() if value is not None}
    phrases = _list(record, "phrases") if "phrases" in given else None
    flags = _list(record, "subsets") if "subsets" in given else []
    if not all(isinstance(flag, str) for flag in flags):
        raise InputError(f"subsets must be a list of names, not {flags!r}")
    if not (target_ids := _ids(record, "target_ids")):
        raise InputError("target_ids is empty")
    return Description(
        scene_id=normalize("NFC", text_field(record, "scene_id").strip()),
        text=normalize("NFC", text),
        target_ids=target_ids,
        key=parse_key(record["key"]) if "key" in given else default_key,
        phrases=None if phrases is None else tuple(_phrase(phrase, text) for phrase in phrases),
        subsets=subsets(*map(str.strip, flags)),
        distractor_ids=_ids(record, "distractor_ids") if "distractor_ids" in given else None,
    )


def _phrase(record: dict[str, Any], text: str) -> Phrase:
    if not isinstance(record, dict):
        raise InputError(f"a phrase must have a span and object_ids, not be {record!r}")
    span = _list(record, "span")
    if len(span) != 2 or any(float(place) % 1 for place in span):
        raise InputError(f"span must be two whole numbers, not {span!r}")
    start, end = (int(float(place)) for place in span)
    if not 0 <= start < end <= len(text):
        raise InputError(f"span [{start}, {end}] is not within the text")
    # The span counts the file's characters, and composing the accents makes them fewer.
    start, end = (len(normalize("NFC", text[:place])) for place in (start, end))
    return Phrase((start, end), _ids(record, "object_ids"))


def _ids(record: dict[str, Any], name: str) -> tuple[int, ...]:
    return tuple(map(id_number, _list(record, name)))


def _list(record: dict[str, Any], name: str) -> list[Any]:
    if not isinstance(record[name], list):
        raise InputError(f"{name} must be a list, not {record[name]!r}")
    return record[name]
