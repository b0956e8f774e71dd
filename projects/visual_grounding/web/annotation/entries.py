"""Converts between the records of a sentence file and the page's sentences.

A record keeps every key that it came with. Once it is worked on, it also has an `annotation`,
which holds each annotator's labels, and which the readers ignore.
"""

from collections.abc import Callable, Iterable
from hashlib import sha256
from itertools import count
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, PlainValidator

from ...datasets.readers.fields import Text, Words
from ...errors import reading
from ...io.layouts import id_number
from ...io.records import WholeNumber, validate
from .consensus import final_labels, targets
from .document import Json, check_sentence

_ABOUT_THE_TARGET = "matching_ids", "count", "distractor_ids"
_Id = Annotated[int, PlainValidator(lambda value: int(id_number(value)))]


class _Phrase(BaseModel):
    span: list[WholeNumber]
    object_ids: list[_Id]


class _Record(BaseModel):
    """As `SentenceReader`'s, except that a sentence may still lack its target."""

    scene_id: Words
    text: Text
    target_ids: list[_Id] | None = None
    phrases: list[_Phrase] | None = None
    annotation: dict[str, Any] | None = None


class Entry(NamedTuple):
    scene: str
    split: str  # names the sentence file that it goes to
    sentence: Json  # as in a document
    record: Json  # as in a file

    @property
    def is_labelled(self) -> bool:
        return self.record.get("target_ids") is not None


def read_entries(records: Iterable[tuple[str, str, Any]]) -> dict[str, Entry]:
    """Read records, each with its split and its place for error messages. Return them by id."""
    found = []
    for split, where, record in records:
        with reading(where):
            parsed = validate(_Record, record)
            sentence = _sentence(parsed)
            stored_id = sentence.pop("id", None)
            sentence.pop("shelved", None)
            check_sentence(sentence)
        found.append((stored_id, Entry(parsed.scene_id.strip(), split, sentence, record)))

    # Other ids come from the text, so that they are the same after a restart.
    reserved, entries = {str(stored_id) for stored_id, _ in found}, dict[str, Entry]()
    for key, entry in found:
        if not isinstance(key, str) or key in entries:
            names = (repr((entry.scene, entry.sentence["text"], number)) for number in count())
            keys = (sha256(name.encode()).hexdigest()[:12] for name in names)
            key = next(key for key in keys if key not in reserved and key not in entries)
        entries[key] = entry
    return entries


def updated(entry: Entry, key: str, sentence: Json, file_id: Callable[[int], int | str]) -> Entry:
    """Return the entry with this sentence. `file_id` gives an object's id as the files have it."""
    record = entry.record | dict(text=sentence["text"], target_ids=None, phrases=None)
    if labels := final_labels(sentence):
        record["target_ids"] = list(map(file_id, labels["target_ids"]))
        record["phrases"] = [
            dict(span=phrase["span"], object_ids=list(map(file_id, phrase["object_ids"])))
            for phrase in labels["phrases"]
            if phrase["object_ids"]
        ] or None
    record = {k: value for k, value in record.items() if value is not None and k != "annotation"}
    annotation = dict(id=key) | {k: value for k, value in sentence.items() if k != "text"}

    # These would contradict another target, so they are in force only with the one they came with.
    shelved = (entry.record.get("annotation") or {}).get("shelved", {})
    shelved = shelved | {name: record.pop(name) for name in _ABOUT_THE_TARGET if name in record}
    if labels and "imported" in sentence and targets(labels) == targets(sentence["imported"]):
        record |= shelved
    elif shelved:
        annotation["shelved"] = shelved
    record["annotation"] = annotation
    return entry._replace(sentence=sentence, record=record)


def _sentence(record: _Record) -> Json:
    sentence: Json = dict(text=record.text, annotators={})
    if record.annotation is not None:
        return sentence | record.annotation
    if record.target_ids is not None:
        phrases = [dict(span=p.span, object_ids=p.object_ids) for p in record.phrases or ()]
        sentence["imported"] = dict(target_ids=record.target_ids, phrases=phrases, state="done")
    return sentence
