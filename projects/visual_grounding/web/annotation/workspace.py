"""Gives each scene's document, and saves each change to it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import RLock

from ...datasets.sources.own import STRUCTURAL_LABELS
from ...errors import InputError
from ...io.layouts import id_number
from ...io.objects import plain_label
from .boxes import box_of, geometry_of
from .consensus import final_labels
from .document import Edit, Json, edited
from .entries import Entry, updated
from .files import AnnotationFiles
from .scenes import ScanFolder


class Workspace:
    """Thread-safe. Its caller holds the folder's lock."""

    def __init__(self, files: AnnotationFiles) -> None:
        self.files, self.scenes, self._lock = files, files.scenes, RLock()
        self.edits_boxes = isinstance(self.scenes, ScanFolder)
        # What is deleted stays in these three, so that an undo restores keys that the page lacks.
        self._records: dict[str, dict[int, Json]] = {}
        self._entries: dict[str, Entry] = {}
        self._classes: dict[tuple[str, int, str], str | None] = {}  # by scene, id and label
        self._next_ids: dict[str, int] = {}
        self._read()

    @contextmanager
    def current(self) -> Iterator[AnnotationFiles]:
        """Yield the files, as they now are on disk, with other threads kept out."""
        with self._lock:
            try:
                if self.files.is_stale():
                    self._read()
            except InputError as error:
                # The fault is not the request's, so the page must keep its change and try again.
                raise OSError(error) from error
            yield self.files

    def document(self, scene: str) -> Json:
        if scene not in self.scenes.names:
            raise InputError(f"There is no scene named {scene}.")
        with self.current() as files:
            entries = {key: entry for key, entry in files.entries.items() if entry.scene == scene}
            sentences = {key: entry.sentence for key, entry in entries.items()}
            document: Json = dict(objects=self._objects_of(scene), sentences=sentences)
            if self.edits_boxes:
                splits = (entry.split for entry in entries.values())
                document["split"] = files.draft(scene).split or next(splits, "train")
            return document

    def aliases(self, scene: str) -> dict[int, int]:
        """Map the further ids of objects that were labelled twice to their main ids."""
        records = self._records[scene].items()
        return {alias: id_ for id_, record in records for alias in record.get("alias_ids") or ()}

    def new_id(self, scene: str) -> int:
        """Return an object id that no other tab has been given."""
        with self._lock:
            # Names are hashed to 2**30 and above.
            taken = [id_ for id_ in self._records[scene] if id_ < 2**30]
            id_ = max([self._next_ids.get(scene, 0), *(id_ + 1 for id_ in taken)])
            self._next_ids[scene] = id_ + 1
            return id_

    def change(self, scene: str, edits: Sequence[Edit], is_proposal: bool = False) -> None:
        """Make the edits and save them, all or none."""
        with self.current() as files:
            old = self.document(scene)
            new = edited(old, edits)
            if new["objects"] != old["objects"] and not self.edits_boxes:
                raise InputError("The boxes of a prepared scene cannot be changed.")
            if any(files.entries[k].scene != scene for k in new["sentences"] if k in files.entries):
                raise InputError("A sentence of another scene has this id.")
            if faults := self._undetected_targets(scene, new) - self._undetected_targets(
                scene, old
            ):
                raise InputError(
                    f"A {min(faults)[1]} cannot be a sentence's target, as models do not detect it."
                )
            loses_no_box = _accepted(old["objects"]).keys() <= _accepted(new["objects"]).keys()
            files.mark_unsaved()
            self.revision = secrets.token_hex(8)
            try:
                if is_proposal and files.draft(scene).proposals is None:
                    files.draft(scene).proposals = []
                objects = self._change_objects(scene, old["objects"], new["objects"])
                splits = self._change_sentences(scene, old, new)
                files.save(splits, objects, loses_no_box)
            except InputError as error:
                raise OSError(error) from error

    def _read(self) -> None:
        self.files.recover()
        self.files.read()
        self._objects: dict[str, Json] = {}
        self.revision = secrets.token_hex(8)

    def _objects_of(self, scene: str) -> Json:
        if scene not in self._objects:
            frame, known = self.scenes.frame(scene), self._records.setdefault(scene, {})
            objects: Json = {}
            sources = self.scenes.records(scene), self.files.draft(scene).proposals or []
            for proposed, records in zip((False, True), sources, strict=True):
                for record in records:
                    if str(id_ := int(id_number(record["id"]))) not in objects:
                        known[id_], box = record, box_of(record, frame)
                        objects[str(id_)] = dict(label=record["label"], box=box, proposed=proposed)
            self._objects[scene] = objects
        return self._objects[scene]

    def _change_objects(self, scene: str, old: Json, new: Json) -> str | None:
        """Update the records. Return the text of `objects.json`, if that has changed."""
        if not isinstance(self.scenes, ScanFolder) or new == old:
            return None
        known, frame = self._records[scene], self.scenes.frame(scene)
        for id_, item in ((int(key), item) for key, item in new.items() if item != old.get(key)):
            record = dict(known.get(id_, dict(id=id_, label=item["label"])))
            if record["label"] != item["label"]:
                self._classes[scene, id_, record["label"]] = record.pop("class", None)
                record["label"] = item["label"]
                if own_class := self._classes.get((scene, id_, item["label"])):
                    record["class"] = own_class
            # A box that has not moved keeps its own numbers, and any tilt.
            if id_ not in known or box_of(record, frame) != item["box"]:
                record |= geometry_of(item["box"], frame)
            known[id_] = record
        self._objects[scene], draft = new, self.files.draft(scene)
        proposals = [known[int(key)] for key, item in new.items() if item["proposed"]]
        if proposals or draft.proposals is not None:
            draft.proposals = proposals
        if (accepted := _accepted(new)) == _accepted(old):
            return None
        return self.scenes.replace_records(scene, [known[int(key)] for key in accepted])

    def _change_sentences(self, scene: str, old: Json, new: Json) -> set[str]:
        """Update the entries. Return the splits whose sentence files have changed."""
        entries, split, touched = self.files.entries, new.get("split", "train"), list[Entry]()
        known, is_moved = self._records[scene], new.get("split") != old.get("split")
        if is_moved:
            self.files.draft(scene).split = new["split"]
        for key in old["sentences"].keys() - new["sentences"].keys():
            self._entries[key] = entries.pop(key)
            touched.append(self._entries[key])
        for key, sentence in new["sentences"].items():
            if sentence == old["sentences"].get(key) and not is_moved:
                continue
            entry = entries.get(key) or self._entries.get(key)
            entry = entry or Entry(scene, split, sentence, dict(scene_id=scene))
            moved = entry._replace(split=split) if is_moved else entry
            entries[key] = updated(moved, key, sentence, lambda i: known.get(i, {}).get("id", i))
            touched += entry, entries[key]
        return {entry.split for entry in touched if entry.is_labelled}

    def _undetected_targets(self, scene: str, document: Json) -> set[tuple[str, str]]:
        """Return each sentence whose target `prepare scans` would refuse, with that label."""
        if not self.edits_boxes:
            return set()
        return {
            (key, label)
            for key, sentence in document["sentences"].items()
            for id_ in (final_labels(sentence) or {}).get("target_ids", ())
            if (item := document["objects"].get(str(id_)))
            and (label := plain_label(item["label"])) in STRUCTURAL_LABELS
            and not self._class_of(scene, id_, item["label"])
        }

    def _class_of(self, scene: str, id_: int, label: str) -> str | None:
        """Return the `class` that the user's file gave an object, which goes with its label."""
        record = self._records[scene].get(id_, {})
        is_current = record.get("label") == label
        return record.get("class") if is_current else self._classes.get((scene, id_, label))


def _accepted(objects: Json) -> Json:
    return {key: item for key, item in objects.items() if not item["proposed"]}
