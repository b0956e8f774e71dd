"""This project's own annotation file: `Description` records as JSON."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import BaseModel, Field, PlainValidator

from ...errors import InputError, reading
from ...io.layouts import id_number
from ...io.outputs import named_file
from ...io.records import WholeNumber, validate
from ...registry import DATASETS
from ...structures import Description, Phrase
from .base import BaseReader
from .fields import Key, Text, Words, json_records, subsets

_IdOrName = Annotated[int, PlainValidator(id_number)]


class _PhraseRecord(BaseModel):
    span: list[WholeNumber] = Field(min_length=2, max_length=2)
    object_ids: list[_IdOrName]


class _SentenceRecord(BaseModel):
    """An optional field may be null, as it is in a file that was exported from a table."""

    scene_id: Words
    text: Text  # not yet normalised, because spans count the file's characters
    target_ids: list[_IdOrName]
    key: Key | None = None
    phrases: list[_PhraseRecord] | None = None
    subsets: list[str] | None = None
    distractor_ids: list[_IdOrName] | None = None
    matching_ids: list[_IdOrName] | None = None
    count: WholeNumber | None = None


@DATASETS.register_module()
@dataclass
class SentenceReader(BaseReader):
    """Reads a list of `scene_id`, `text` and `target_ids`, with `Description`'s other fields."""

    ann_file: str

    def read(self) -> list[Description]:
        descriptions = []
        for index, (where, record) in enumerate(json_records(self.ann_file)):
            with reading(where):
                descriptions.append(_description(validate(_SentenceRecord, record), str(index)))
        return descriptions


def write_sentences(descriptions: Iterable[Description], path: Path) -> None:
    lines = ",\n".join(json.dumps(_record(description)) for description in descriptions)
    with named_file(path) as partial:
        partial.write_text(f"[\n{lines}\n]\n")


def _record(item: Description) -> dict[str, Any]:
    # Either would mean something else when read back.
    if not item.is_labelled:
        raise InputError(f"cannot write {item.text!r}: its targets are not known")
    if item.viewpoint is not None:
        raise InputError(f"cannot write {item.text!r}: a sentence file holds no viewpoint")
    record: dict[str, Any] = dict(
        scene_id=item.scene_id, text=item.text, target_ids=item.target_ids
    )
    if item.phrases is not None:
        record["phrases"] = [dict(span=p.span, object_ids=p.object_ids) for p in item.phrases]
    if item.distractor_ids is not None:
        record["distractor_ids"] = item.distractor_ids
    matching, count = _implied_by(item.target_ids)
    if item.matching_ids not in (None, matching):
        record["matching_ids"] = item.matching_ids
    if item.count != count:
        record["count"] = item.count
    return record | dict(key=item.key, subsets=sorted(item.subsets))


def _implied_by(targets: tuple[int, ...]) -> tuple[tuple[int, ...] | None, int]:
    """Return the `matching_ids` and the `count` of a record that gives neither."""
    return None if len(targets) == 1 else targets, 0 if len(targets) > 1 else 1


def _matching_and_count(
    record: _SentenceRecord, targets: tuple[int, ...]
) -> tuple[tuple[int, ...] | None, int]:
    matching, count = _implied_by(targets)
    if record.matching_ids is not None:
        matching = tuple(dict.fromkeys(record.matching_ids))
        if missing := [id_ for id_ in targets if id_ not in matching]:
            raise InputError(f"matching_ids must include every target, and lacks {missing[0]}")
        if matching and not targets:
            raise InputError("matching_ids must be empty, as target_ids says that nothing fits")
    if record.count is not None:
        count = record.count
        if count < 0 or (count > 1 and targets and count != len(targets)):
            raise InputError(f"count must be 0, 1 or the number of target_ids, not {count}")
    return matching, count


def _description(record: _SentenceRecord, default_key: str) -> Description:
    phrases = None
    if record.phrases is not None:
        phrases = tuple(_phrase(phrase, record.text) for phrase in record.phrases)
    targets = tuple(dict.fromkeys(record.target_ids))
    matching, count = _matching_and_count(record, targets)
    return Description(
        scene_id=record.scene_id.strip(),
        text=normalize("NFC", record.text),
        target_ids=targets,
        key=default_key if record.key is None else record.key,
        phrases=phrases,
        subsets=subsets(*map(str.strip, record.subsets or ())),
        distractor_ids=None if record.distractor_ids is None else tuple(record.distractor_ids),
        matching_ids=matching,
        count=count,
    )


def _phrase(record: _PhraseRecord, text: str) -> Phrase:
    start, end = record.span
    if not 0 <= start < end <= len(text):
        raise InputError(f"span [{start}, {end}] is not within the text")
    # Normalising merges accents into their letters, which shifts the offsets.
    start, end = (len(normalize("NFC", text[:offset])) for offset in (start, end))
    return Phrase((start, end), tuple(record.object_ids))
