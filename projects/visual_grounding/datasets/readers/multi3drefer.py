"""Multi3DRefer's JSON files, in which a sentence has no target, one, or several."""

from dataclasses import dataclass

from pydantic import BaseModel

from ...errors import InputError, reading
from ...io.records import Id, validate
from ...registry import DATASETS
from ...structures import Description
from .base import BaseReader
from .fields import Key, Text, Words, json_records, subsets

_NUM_TARGETS = ("no target", "one target", "several targets")
# Each `eval_type`, with its index in `_NUM_TARGETS`.
_EVAL_TYPES = {"zt_wo_d": 0, "zt_w_d": 0, "st_wo_d": 1, "st_w_d": 1, "mt": 2}


class _Multi3DReferRecord(BaseModel):
    scene_id: Text
    object_ids: list[Id]
    description: Words
    ann_id: Key
    eval_type: Text


@DATASETS.register_module()
@dataclass
class Multi3DReferReader(BaseReader):
    """Reads `multi3drefer_*.json`. A sentence's subset is its `eval_type`."""

    ann_file: str

    def read(self) -> list[Description]:
        descriptions = []
        for where, content in json_records(self.ann_file):
            with reading(where):
                descriptions.append(_description(validate(_Multi3DReferRecord, content)))
        return descriptions


def _description(record: _Multi3DReferRecord) -> Description:
    subset, ids = record.eval_type.strip(), tuple(dict.fromkeys(record.object_ids))
    if subset not in _EVAL_TYPES:
        raise InputError(f"eval_type must be one of {', '.join(_EVAL_TYPES)}, not {subset!r}")
    if _EVAL_TYPES[subset] != min(len(ids), 2):
        expected = _NUM_TARGETS[_EVAL_TYPES[subset]]
        raise InputError(f"eval_type {subset} means {expected}, but object_ids is {list(ids)}")
    return Description(
        scene_id=record.scene_id.strip(),
        text=record.description,
        target_ids=ids,
        key=record.ann_id,
        subsets=subsets(subset),
        matching_ids=ids,
        count=0 if len(ids) > 1 else 1,
    )
