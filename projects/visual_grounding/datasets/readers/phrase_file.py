"""PhraseRefer's `nr3d++.json`, `sr3d++.json` and `scanrefer++.json`: a record per phrase."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from mmengine.logging import print_log
from pydantic import BaseModel

from ...errors import InputError, reading
from ...io.files import parse_id
from ...io.records import Id, validate
from ...structures import Description, Phrase
from .fields import Text, json_records, parse_key

Span = tuple[int, int]


class _SentenceFields(BaseModel):
    """Identifies a record's sentence. Other fields are read only if that is in the split."""

    scene_id: Text
    object_id: Id
    description: Text


def attach_phrases(descriptions: list[Description], path: str, by_key: bool) -> list[Description]:
    """Attach phrases to each sentence. A sentence with no usable record keeps `phrases=None`.

    Records are matched by scene, target and the text's letters. With `by_key`, one whose text was
    edited is matched by `ann_id`. The file covers both splits, so unmatched records are skipped.
    """
    by_text, by_id = defaultdict(list), {}
    for index, item in enumerate(descriptions):
        by_text[item.scene_id, item.target_ids[0], _letters(item.text)].append(index)
        by_id[item.scene_id, item.target_ids[0], item.key] = [index]

    found: dict[int, dict[Span, set[int]]] = defaultdict(lambda: defaultdict(set))
    dropped: Counter[str] = Counter()
    for where, record in json_records(path, allow_lines=True):
        with reading(where):
            sentence = validate(_SentenceFields, record)
            target = sentence.scene_id.strip(), sentence.object_id
            matches = by_text.get((*target, _letters(sentence.description)), [])
            if by_key and not matches:
                matches = by_id.get((*target, parse_key(record["ann_id"])), [])
            for index in matches:
                if _is_blank(id_ := record["labeled_id"]) or parse_key(id_) == "-1":
                    dropped["object"] += 1
                elif span := _locate(record, descriptions[index].text):
                    found[index][span].add(parse_id(id_))
                else:
                    dropped["span"] += 1
    if descriptions and not found:
        raise InputError(f"{path} has a phrase for none of the {len(descriptions)} sentences")
    print_log(
        f"{path}: {len(found)} of {len(descriptions)} sentences have phrases. Dropped "
        f"{dropped['object']} records without an object and {dropped['span']} without a span.",
        "current",
    )
    return [
        replace(item, phrases=_phrases(found[index])) if index in found else item
        for index, item in enumerate(descriptions)
    ]


def _phrases(objects: dict[Span, set[int]]) -> tuple[Phrase, ...]:
    return tuple(Phrase(span, tuple(sorted(objects[span]))) for span in sorted(objects))


def _is_blank(value: object) -> bool:
    """The annotation tool writes None as text, and pandas writes NaN."""
    return str(value).strip() in ("", "None", "nan")


def _letters(text: str) -> str:
    """Keep only letters and digits, without case or accents. Each stays one character."""
    return "".join(normalize("NFD", letter.lower())[0] for letter in text if letter.isalnum())


def _locate(record: dict[str, Any], text: str) -> Span | None:
    """Find the phrase in our copy of the text. The end offset is ambiguous, and is not read.

    The annotation tool saved the phrase's first match, even inside another word, or -1. So prefer
    whole words, and among those the match that is nearest to the start offset.
    """
    phrase = record["labeled_phrase"]
    if _is_blank(phrase) or not (wanted := _letters(str(phrase))):
        return None
    positions = [position for position, letter in enumerate(text) if letter.isalnum()]
    offset = 0 if _is_blank(record["position_start"]) else int(float(record["position_start"]))
    hint = len(_letters(record["description"][: max(offset, 0)]))

    def span(first: int) -> Span:
        return positions[first], positions[first + len(wanted) - 1] + 1

    def rank(first: int) -> tuple[bool, int]:
        start, end = span(first)
        inside_word = text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()
        return inside_word, abs(first - hint)

    matches = [match.start() for match in re.finditer(f"(?={re.escape(wanted)})", _letters(text))]
    return span(min(matches, key=rank)) if matches else None
