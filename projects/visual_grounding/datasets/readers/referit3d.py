"""The CSV files of Nr3D, Sr3D and Sr3D+."""

import ast
import json
import re
import sys
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

from ...errors import InputError, reading
from ...io.files import parse_id, read_table
from ...registry import DATASETS
from ...structures import Description, Phrase
from .base import BaseReader
from .fields import subsets, text_field, words_field
from .phrase_file import attach_phrases
from .scan_list import read_scan_list
from .sr3d_phrases import template_phrases

_COLUMNS = ["scan_id", "target_id", "utterance", "tokens", "stimulus_id", "mentions_target_class"]
_PHRASE_COLUMNS = ["instance_type", "anchors_types", "anchor_ids"]
_PLAIN_LIST = re.compile(r"\[(?:'[\w ]*'|\d+)(?:, (?:'[\w ]*'|\d+))*\]")
_MAX_TOKENS = 24
_VIEW_WORDS = frozenset(
    "front behind back right left facing leftmost rightmost looking across".split()  # noqa: SIM905
)
_PROTOCOLS = {"official": "ReferIt3D's official", "butd": "BUTD-DETR's"}


@DATASETS.register_module()
@dataclass
class ReferIt3DReader(BaseReader):
    """Reads one split. Sentences that do not name the target's class are dropped.

    Args:
        scan_list: The split's scan ids, one to a line: ScanNet's train or val list.
        test_mode: Apply the filters for testing. By default, as the data set's `test_mode` says.
        protocol: "official" also drops sentences of over 24 tokens, and in testing those without
            a distractor. "butd" keeps both, drops in testing those that the human listener got
            wrong, and looks for view words in the raw text.
        phrase_file: PhraseRefer's `nr3d++.json` or `sr3d++.json`.
        rebuild_phrases: Take the phrases from the columns of Sr3D or Sr3D+.
        weight: The loss weight of these sentences.
    """

    ann_file: str
    scan_list: str
    test_mode: bool | None = None
    protocol: str = "official"
    phrase_file: str | None = None
    rebuild_phrases: bool = False
    weight: float = 1.0

    def __post_init__(self) -> None:
        if self.protocol not in _PROTOCOLS:
            raise InputError(f"protocol must be 'official' or 'butd', not {self.protocol!r}")
        if self.phrase_file and self.rebuild_phrases:
            raise InputError("set phrase_file or rebuild_phrases, and not both")

    def set_test_mode(self, test_mode: bool) -> None:
        if self.test_mode is None:
            self.test_mode = test_mode

    def describe_protocol(self) -> str:
        return f"{_PROTOCOLS[self.protocol]} {'protocol' if self.test_mode else 'training filters'}"

    def allows_unknown_objects(self) -> bool:
        return self.phrase_file is not None

    def read(self) -> list[Description]:
        scans, descriptions = set(read_scan_list(self.scan_list)), []
        columns = _COLUMNS + _PHRASE_COLUMNS * self.rebuild_phrases
        rows = read_table(self.ann_file, columns, optional=("correct_guess",))
        for index, (where, row) in enumerate(rows):
            with reading(where):
                if text_field(row, "scan_id") not in scans:
                    continue
                tokens = _list(row, "tokens")
                description = self._description(row, str(index), tokens)
                if self._passes_filters(row, tokens, description):
                    descriptions.append(description)
        if self.phrase_file is None:
            return descriptions
        return attach_phrases(descriptions, self.phrase_file, by_key=False)

    def _passes_filters(
        self, row: dict[str, str], tokens: list[str], description: Description
    ) -> bool:
        if not _boolean(row, "mentions_target_class"):
            return False
        if self.protocol == "official":
            return len(tokens) <= _MAX_TOKENS and bool(
                description.distractor_ids or not self.test_mode
            )
        # Sr3D had no listeners.
        return not self.test_mode or "anchor_ids" in row or _boolean(row, "correct_guess")

    def _description(self, row: dict[str, str], key: str, tokens: list[str]) -> Description:
        text, target = words_field(row, "utterance"), parse_id(row["target_id"])
        distractors = _distractors(row["stimulus_id"])
        words = tokens if self.protocol == "official" else text.split(" ")
        return Description(
            scene_id=sys.intern(row["scan_id"]),
            text=text,
            target_ids=(target,),
            key=key,
            phrases=_phrases(row, text, target) if self.rebuild_phrases else None,
            subsets=subsets(
                "multiple" if distractors else "unique",
                "hard" if len(distractors) > 1 else "easy",
                "view-independent" if _VIEW_WORDS.isdisjoint(words) else "view-dependent",
            ),
            distractor_ids=distractors,
            weight=self.weight,
        )


def _phrases(row: dict[str, str], text: str, target: int) -> tuple[Phrase, ...]:
    labels, ids = _list(row, "anchors_types"), _list(row, "anchor_ids")
    if len(labels) != len(ids):
        raise InputError("anchors_types and anchor_ids differ in length")
    if not all(isinstance(label, str) and label.strip() for label in labels):
        raise InputError(f"anchors_types must be a list of names, not {labels!r}")
    anchors = [(label, parse_id(id_)) for label, id_ in zip(labels, ids, strict=True)]
    return template_phrases(text, (words_field(row, "instance_type"), target), anchors)


def _distractors(stimulus_id: str) -> tuple[int, ...]:
    parts = stimulus_id.rstrip("-").split("-")
    if len(parts) < 4 or parts[2] != str(len(parts) - 3):
        raise InputError(f"stimulus_id {stimulus_id!r} is not <scan>-<label>-<n>-<n object ids>")
    return tuple(map(parse_id, parts[4:]))


def _list(row: dict[str, str], name: str) -> list[Any]:
    cell = normalize("NFC", row[name])
    try:
        # Most cells are JSON except for their quotes, and JSON parses many times faster.
        values = (
            json.loads(cell.replace("'", '"'))
            if _PLAIN_LIST.fullmatch(cell)
            else ast.literal_eval(cell)
        )
    except ValueError, TypeError, SyntaxError, RecursionError, MemoryError:
        values = None
    if not isinstance(values, list):
        raise InputError(f"{name} must be a list in Python's notation, not {row[name][:80]!r}")
    return values


def _boolean(row: dict[str, str], name: str) -> bool:
    if (value := row[name].lower()) not in ("true", "false", "1", "0", "1.0", "0.0"):
        raise InputError(f"{name} must be True or False, not {row[name]!r}")
    return value in ("true", "1", "1.0")
