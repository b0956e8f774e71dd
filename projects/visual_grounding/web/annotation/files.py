"""The files that hold the annotations. `docs/formats.md` describes them."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from ...datasets.readers.fields import json_records
from ...datasets.store import SceneStore
from ...errors import InputError, reading
from ...io.files import read_json
from ...io.objects.formats import SUFFIXES
from ...io.outputs import set_aside
from ...io.records import validate
from .document import Json
from .entries import Entry, read_entries
from .journal import finish_saving, save_together
from .scenes import OBJECT_FILE, PreparedScenes, ScanFolder, Scenes, json_lines


class SceneDraft(BaseModel):
    proposals: list[Json] | None = None  # None until the model has run
    split: Literal["train", "val"] | None = None


class Drafts(BaseModel):
    """All that is not yet fit to train on, and so must stay out of the other files."""

    format_version: Literal[1]
    written: list[str] = []  # the files that no longer need a backup
    scenes: dict[str, SceneDraft] = {}
    sentences: dict[str, list[Any]] = {}  # by split


class AnnotationFiles:
    """The sentences, drafts and boxes of a folder. Call `read` first.

    Args:
        sentence_file: For a prepared store. A folder of scans has `train.json` and `val.json`.
        options: For a folder of scans, those of `ScanFolder`.
    """

    def __init__(self, root: Path, sentence_file: Path | None = None, **options: Any) -> None:
        self.scenes: Scenes
        store = next((path for path in (root, root / "scenes") if SceneStore(path).ids()), None)
        if (root / "scans").is_dir():
            if sentence_file is not None:
                raise InputError(
                    f"{root} keeps its sentences in train.json and val.json, so leave out "
                    "--sentences. To take new sentences from a file, use --text-file"
                )
            self.scenes, self.folder = ScanFolder(root, **options), root
            self.splits, self._drafts_file = dict(train="train.json", val="val.json"), "drafts.json"
        elif store is None:
            raise InputError(f"{root} has no prepared scenes, and no folder named scans")
        elif sentence_file is None:
            raise InputError(f"{root} has prepared scenes. Name a sentence file with --sentences")
        else:
            self.scenes, self.folder = PreparedScenes(store), sentence_file.parent
            self.splits = dict(train=sentence_file.name)
            self._drafts_file = f"{sentence_file.stem}.drafts.json"
        self.names = [*self.splits.values(), self._drafts_file]
        if isinstance(self.scenes, ScanFolder):
            self.names += (f"objects{suffix}" for suffix in ("", *SUFFIXES))
        self._journal = self.folder / f".{self._drafts_file}.journal"
        self._versions: list[object] | None = None

    def recover(self) -> None:
        """Finish a save that was interrupted. Call it only while holding the folder's lock."""
        finish_saving(self._journal, self.names)

    def is_stale(self) -> bool:
        """Whether another program has changed a file, or a save has failed, since `read`."""
        return self._versions != self._versions_on_disk()

    def read(self) -> None:
        versions, path = self._versions_on_disk(), self.folder / self._drafts_file
        content = read_json(path, dict) if path.exists() else dict(format_version=1)
        with reading(path):
            self.drafts = validate(Drafts, content)
        self.entries: dict[str, Entry] = read_entries(self._records())
        # The next save moves a sentence file's records that have no target to the drafts.
        self._splits_with_drafts = {
            split
            for split in self.splits
            if len(self._records_of(split, False)) > len(self.drafts.sentences.get(split, ()))
        }
        if isinstance(self.scenes, ScanFolder):
            self.scenes.read_objects()
        self._versions = versions

    def draft(self, scene: str) -> SceneDraft:
        return self.drafts.scenes.setdefault(scene, SceneDraft())

    def mark_unsaved(self) -> None:
        """Call this before a change in memory, so that if it fails the files are read again."""
        self._versions = None

    def save(self, splits: Collection[str], objects: str | None, objects_first: bool) -> None:
        """Write the drafts, these splits' sentence files, and the text of `objects.json` if given.

        Args:
            objects_first: Whether boxes were only added or changed. Either way, a sentence file
                then never refers to a box that is missing, even in the middle of a save.
        """
        contents: dict[str, str | None] = {}
        for split in [s for s in self.splits if s in splits or s in self._splits_with_drafts]:
            records = self._records_of(split, labelled=True)
            # `prepare scans` can do without a sentence file, but refuses an empty one.
            is_kept = records or not isinstance(self.scenes, ScanFolder)
            contents[self.splits[split]] = json_lines(records) + "\n" if is_kept else ""
        if objects is not None and isinstance(self.scenes, ScanFolder):
            source, self.scenes.source = self.scenes.source, self.folder / OBJECT_FILE
            boxes = dict.fromkeys([source.name] if source else []) | {OBJECT_FILE: objects}
            contents = boxes | contents if objects_first else contents | boxes
        self._back_up([name for name, text in contents.items() if text is not None])
        contents[self._drafts_file] = self._drafts_text()
        save_together(self._journal, contents)
        self._versions, self._splits_with_drafts = self._versions_on_disk(), set()

    def _back_up(self, names: list[str]) -> None:
        """Keep a copy of each of the user's files, before its first change."""
        names = [name for name in names if name not in self.drafts.written]
        if paths := [path for name in names if (path := self.folder / name).exists()]:
            set_aside(paths, self.folder, in_use=paths)
        self.drafts.written += names

    def _drafts_text(self) -> str:
        self.drafts.sentences = {s: self._records_of(s, labelled=False) for s in self.splits}
        return json.dumps(self.drafts.model_dump()) + "\n"

    def _records_of(self, split: str, labelled: bool) -> list[Json]:
        entries = self.entries.values()
        return [e.record for e in entries if e.split == split and e.is_labelled == labelled]

    def _records(self) -> Iterator[tuple[str, str, Any]]:
        for split, name in self.splits.items():
            if (path := self.folder / name).exists():
                yield from ((split, where, record) for where, record in json_records(str(path)))
            for number, record in enumerate(self.drafts.sentences.get(split, ()), 1):
                yield split, f"{self.folder / self._drafts_file}, {split} record {number}", record

    def _versions_on_disk(self) -> list[object]:
        stats = (path.exists() and path.stat() for path in map(self.folder.joinpath, self.names))
        return [stat and (stat.st_ino, stat.st_mtime_ns, stat.st_size) for stat in stats]
