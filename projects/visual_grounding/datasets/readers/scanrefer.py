"""ScanRefer's JSON files."""

from collections import defaultdict
from dataclasses import dataclass, replace

from ...errors import reading
from ...io.files import parse_id
from ...registry import DATASETS
from ...structures import Description
from ..scannet_classes import OTHERS, class_of, read_label_map
from .base import BaseReader
from .fields import json_records, parse_key, subsets, text_field, words_field
from .phrase_file import attach_phrases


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
        for where, record in json_records(self.ann_file):
            with reading(where):
                scene_id, target = text_field(record, "scene_id"), parse_id(record["object_id"])
                label = " ".join(words_field(record, "object_name").replace("_", " ").split())
                text, key = words_field(record, "description"), parse_key(record["ann_id"])
            group = scene_id.strip(), class_of(nyu40_ids.get(label, 0)) or OTHERS
            described[group].add(target)
            records.append((Description(group[0], text, (target,), key), group))

        def flags(group: tuple[str, str]) -> frozenset[str]:
            count = "unique" if len(described[group]) == 1 else "multiple"
            return subsets(count, OTHERS) if group[1] == OTHERS else subsets(count)

        descriptions = [replace(item, subsets=flags(group)) for item, group in records]
        if self.phrase_file is None:
            return descriptions
        return attach_phrases(descriptions, self.phrase_file, by_key=True)
