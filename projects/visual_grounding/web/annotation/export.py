"""Writes the phrases as PhraseRefer's own files have them, for a reader's `phrase_file`."""

from pathlib import Path

from ...io.layouts import id_number
from ...io.outputs import check_named, named_file
from .files import AnnotationFiles
from .scenes import json_lines


def export_phrases(files: AnnotationFiles, path: Path) -> int:
    """Write a record for each object of each phrase, and return their number."""
    check_named(path, [files.folder / name for name in files.names])
    records = [
        dict(
            scene_id=entry.scene,
            object_id=id_number(entry.record["target_ids"][0]),
            ann_id=entry.record.get("key") or key,
            description=entry.record["text"],
            labeled_phrase=entry.record["text"][start:end],
            labeled_id=id_number(id_),
            position_start=start,
            position_end=end,
        )
        for key, entry in files.entries.items()
        # That format identifies a sentence by its target.
        if entry.record.get("target_ids")
        for phrase in entry.record.get("phrases") or ()
        for start, end in [map(int, phrase["span"])]
        for id_ in phrase["object_ids"]
    ]
    with named_file(path) as partial:
        partial.write_text(json_lines(records) + "\n", "utf-8")
    return len(records)
