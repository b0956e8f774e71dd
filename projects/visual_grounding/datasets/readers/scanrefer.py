"""ScanRefer's JSON files."""

from collections import defaultdict
from dataclasses import dataclass, replace

from pydantic import BaseModel

from ...errors import reading
from ...io.records import Id, validate
from ...registry import DATASETS
from ...structures import Description
from ..scannet_classes import OTHERS, class_of, read_label_map
from .base import BaseReader
from .fields import Key, Text, Words, json_records, subsets
from .phrase_file import attach_phrases


class _ScanReferRecord(BaseModel):
    scene_id: Text
    object_id: Id
    object_name: Words
    description: Words
    ann_id: Key


@DATASETS.register_module()
@dataclass
class ScanReferReader(BaseReader):
    """Reads `ScanRefer_filtered_*.json`, and flags each sentence by the official rules.

    A target is "unique" if no other object of its class is described in this file and scene,
    and otherwise "multiple". It is also flagged "others" if that is its class.

    Args:
        label_map: ScanNet's `scannetv2-labels.combined.tsv`.
        phrase_file: PhraseRefer's `scanrefer++.json`.
    """

    ann_file: str
    label_map: str
    phrase_file: str | None = None

    def allows_unknown_objects(self) -> bool:
        return self.phrase_file is not None

    def read(self) -> list[Description]:
        nyu40_ids = read_label_map(self.label_map)
        described, records = defaultdict(set), []
        for where, content in json_records(self.ann_file):
            with reading(where):
                record = validate(_ScanReferRecord, content)
            scene_id = record.scene_id.strip()
            label = " ".join(record.object_name.replace("_", " ").split())
            group = scene_id, class_of(nyu40_ids.get(label, 0)) or OTHERS
            described[group].add(record.object_id)
            item = Description(scene_id, record.description, (record.object_id,), record.ann_id)
            records.append((item, group))

        def flags(group: tuple[str, str]) -> frozenset[str]:
            count = "unique" if len(described[group]) == 1 else "multiple"
            return subsets(count, OTHERS) if group[1] == OTHERS else subsets(count)

        descriptions = [replace(item, subsets=flags(group)) for item, group in records]
        if self.phrase_file is None:
            return descriptions
        return attach_phrases(descriptions, self.phrase_file, by_key=True)
