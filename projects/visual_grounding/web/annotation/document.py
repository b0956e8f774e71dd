"""One scene's annotations as the page holds them, and the edits that change them.

A document is plain JSON: `objects` and `sentences` by id, and the scene's `split`. An edit names
a value by its path, and gives it before and after. So two tabs can change different values at
once, and a tab that has not seen the other's change to the same value is refused.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from ...apis.objects import MAX_OBJECTS
from ...apis.sentences import read_sentences
from ...errors import InputError
from ...io.records import validate
from ...markdown import printable

type Json = dict[str, Any]

MAX_NAME = 100  # characters of a label, or of an annotator's name
_Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME)]
_Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e4, le=1e4)]


class _Strict(BaseModel):
    """What the page sends is stored as it is, so nothing may need converting."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Box(_Strict):
    """A level box in the model's frame."""

    center: list[_Number] = Field(min_length=3, max_length=3)
    size: list[Annotated[_Number, Field(ge=0)]] = Field(min_length=3, max_length=3)
    yaw: _Number


class _Object(_Strict):
    label: _Name
    box: Box
    proposed: bool  # by the model, and not yet accepted


class _Phrase(_Strict):
    span: list[int] = Field(min_length=2, max_length=2)
    object_ids: list[int]
    guessed: bool = False  # by the model, and not yet confirmed


class _Labels(_Strict):
    """One annotator's reading of a sentence."""

    target_ids: list[int] | None  # None until chosen; empty if nothing fits
    guessed: bool = False
    phrases: list[_Phrase]
    state: Literal["draft", "done", "unsure"]


class _Sentence(_Strict):
    text: str
    annotators: dict[_Name, _Labels]
    review: _Labels | None = None
    imported: _Labels | None = None  # what the sentence file had before any annotator


class Edit(BaseModel):
    """None stands for a value that is not there."""

    path: list[str] = Field(min_length=1, max_length=4)
    before: Any = None
    after: Any = None


def edited(document: Json, edits: Sequence[Edit]) -> Json:
    """Return the document with all the edits made, or refuse them all."""
    result = deepcopy(document)
    for edit in edits:
        parent: Any = result
        for key in edit.path[:-1]:
            parent = parent.get(key) if isinstance(parent, dict) else None
        # An edit that was already made is sent again if its reply was lost.
        if not isinstance(parent, dict) or parent.get(edit.path[-1]) not in (
            edit.before,
            edit.after,
        ):
            raise InputError("It was changed elsewhere first, and that version is now shown.")
        parent[edit.path[-1]] = edit.after
        if edit.after is None:
            del parent[edit.path[-1]]
    _check(result, document)
    return result


def check_sentence(sentence: object) -> None:
    parsed = validate(_Sentence, sentence)
    for labels in filter(None, [*parsed.annotators.values(), parsed.review, parsed.imported]):
        if labels.state == "done" and labels.target_ids is None:
            raise InputError("a confirmed sentence needs a target")
        for start, end in (phrase.span for phrase in labels.phrases):
            if not 0 <= start < end <= len(parsed.text):
                raise InputError(f"span [{start}, {end}] is not within the text")


def all_labels(sentence: Json) -> list[Json]:
    others = filter(None, (sentence.get("review"), sentence.get("imported")))
    return [*sentence["annotators"].values(), *others]


def _check(new: Json, old: Json) -> None:
    """Check what has changed. A fault that the files already had does not block other work."""
    objects, sentences = new.get("objects"), new.get("sentences")
    if set(new) != set(old) or not (isinstance(objects, dict) and isinstance(sentences, dict)):
        raise InputError("a scene must keep its objects and sentences")
    if new.get("split", "train") not in ("train", "val"):
        raise InputError("the split must be train or val")
    if len(objects) > max(MAX_OBJECTS, len(old["objects"])):
        raise InputError(f"A scene can have at most {MAX_OBJECTS} objects.")
    for key, item in objects.items():
        if item == old["objects"].get(key):
            continue
        if not (key.isdecimal() and len(key) <= 10 and key == str(int(key) % 2**31)):
            raise InputError(f"{key!r} is not an id")
        if not any(map(str.isalpha, validate(_Object, item).label)):
            raise InputError("A label must have a letter in it.")
    for key, sentence in sentences.items():
        if sentence != old["sentences"].get(key):
            check_sentence(sentence)
            if key not in old["sentences"]:
                read_sentences(sentence["text"])
    if faults := set(_unmet_references(new)) - set(_unmet_references(old)):
        text = printable(sentences[min(faults)[0]]["text"], 80)
        raise InputError(f"The sentence “{text}” needs this object. Change the sentence first.")


def _unmet_references(document: Json) -> Iterator[tuple[str, int]]:
    """Yield each sentence with an object that is missing, or is confirmed but only proposed."""
    for key, sentence in document["sentences"].items():
        for labels in all_labels(sentence):
            mentioned = (id_ for phrase in labels["phrases"] for id_ in phrase["object_ids"])
            for id_ in (*(labels["target_ids"] or ()), *mentioned):
                item = document["objects"].get(str(id_))
                if item is None or (item["proposed"] and labels["state"] == "done"):
                    yield key, id_
