"""The CSV files of Nr3D, Sr3D and Sr3D+."""

import ast
from dataclasses import dataclass

from ...errors import InputError, reading
from ...registry import DATASETS
from ...structures import Description
from ..files import parse_id, read_table, read_text
from .fields import subsets, text_field

_COLUMNS = ["scan_id", "target_id", "utterance", "tokens", "stimulus_id", "mentions_target_class"]
_MAX_TOKENS = 24
_VIEW_WORDS = frozenset(
    "front behind back right left facing leftmost rightmost looking across".split()  # noqa: SIM905
)


@DATASETS.register_module()
@dataclass
class ReferIt3DReader:
    """Reads one split under the official protocol.

    That drops the sentences that do not name the target's class or exceed 24 tokens, and in
    testing also those without a distractor.

    Args:
        scan_list: The split's scan ids, one to a line: ScanNet's train or val list.
    """

    ann_file: str
    scan_list: str
    test_mode: bool = False

    def read(self) -> list[Description]:
        scans, descriptions = set(read_text(self.scan_list).split()), []
        for index, (where, row) in enumerate(read_table(self.ann_file, _COLUMNS)):
            with reading(where):
                if text_field(row, "scan_id") not in scans:
                    continue
                tokens = _tokens(row["tokens"])
                description = _description(row, str(index), tokens)
                wanted = _boolean(row["mentions_target_class"]) and len(tokens) <= _MAX_TOKENS
            if wanted and (description.distractor_ids or not self.test_mode):
                descriptions.append(description)
        return descriptions


def _description(row: dict[str, str], key: str, tokens: list[str]) -> Description:
    distractors = _distractors(row["stimulus_id"])
    return Description(
        scene_id=row["scan_id"],
        text=text_field(row, "utterance"),
        target_ids=(parse_id(row["target_id"]),),
        key=key,
        subsets=subsets(
            "multiple" if distractors else "unique",
            "hard" if len(distractors) > 1 else "easy",
            "view-independent" if _VIEW_WORDS.isdisjoint(tokens) else "view-dependent",
        ),
        distractor_ids=distractors,
    )


def _distractors(stimulus_id: str) -> tuple[int, ...]:
    parts = stimulus_id.rstrip("-").split("-")
    if len(parts) < 4 or parts[2] != str(len(parts) - 3):
        raise InputError(f"stimulus_id {stimulus_id!r} is not <scan>-<label>-<n>-<n object ids>")
    return tuple(map(parse_id, parts[4:]))


def _tokens(cell: str) -> list[str]:
    try:
        tokens = ast.literal_eval(cell)
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        tokens = None
    if not isinstance(tokens, list):
        raise InputError(f"tokens must be a list such as ['the', 'chair'], not {cell[:80]!r}")
    return tokens


def _boolean(cell: str) -> bool:
    if cell.lower() not in ("true", "false", "1", "0"):
        raise InputError(f"mentions_target_class must be True or False, not {cell!r}")
    return cell.lower() in ("true", "1")
