"""The scenes to annotate: a user's folder of scans, or a prepared store."""

import json
from abc import ABC, abstractmethod
from functools import lru_cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

import numpy as np

from ...datasets.sources.own import scans_by_name
from ...datasets.store import SceneStore
from ...errors import InputError, reading
from ...io.files import read_json
from ...io.objects import UserObjects, find_objects, read_layouts, settle
from ...io.scans import Frame, load_scan
from ...structures import Points
from .boxes import rounded
from .document import Json

OBJECT_FILE, MAX_POINTS = "objects.json", 300_000
_IDENTITY = Frame.of(np.eye(3), 1.0, np.zeros(3))


class Scenes(ABC):
    """Points are in the model's frame. Records are in the scene's own, with `boxes.GEOMETRY`."""

    names: list[str]

    @abstractmethod
    def points(self, name: str) -> Points | None: ...

    @abstractmethod
    def frame(self, name: str) -> Frame: ...

    @abstractmethod
    def records(self, name: str) -> list[Json]: ...


class PreparedScenes(Scenes):
    """A store's boxes cannot be changed, as its points are labelled with them."""

    def __init__(self, root: Path) -> None:
        self.store = SceneStore(root)
        self.store.check_finished()
        self.names = self.store.ids()

    def points(self, name: str) -> Points | None:
        points = self.store.load(name).points
        return None if points is None else _subsample(points)

    def frame(self, name: str) -> Frame:
        return _IDENTITY

    def records(self, name: str) -> list[Json]:
        objects = self.store.load(name).require_objects()
        return [
            dict(id=int(id_), label=label, alias_ids=aliases, **_IDENTITY.restore(box))
            for id_, label, box, aliases in zip(
                objects.ids,
                objects.labels,
                objects.boxes,
                objects.aliases or [()] * len(objects),
                strict=True,
            )
        ]


class ScanFolder(Scenes):
    """The folder of `docs/own-data.md`. A scan is read when it is first needed."""

    def __init__(
        self, root: Path, classes: str | None = None, box_origin: str | None = None, **options: Any
    ) -> None:
        self.root, self._classes, self._box_origin = root, classes, box_origin
        self._files, self._options = _find_scans(root / "scans"), options
        self.names, self._frames = list(self._files), dict[str, Frame]()
        self._load = lru_cache(3)(self._read)

    def points(self, name: str) -> Points:
        return self._load(name)

    def frame(self, name: str) -> Frame:
        if name not in self._frames:
            self._load(name)
        return self._frames[name]

    def read_objects(self) -> None:
        """Read the boxes that the folder has, in any form that `prepare scans` takes."""
        self.source = find_objects(self.root)
        self._given: dict[str, UserObjects] = {}
        self._saved: dict[str, list[Json]] = {}
        if self.source is None:
            return
        self._given = read_layouts(self.source, self._classes, None)
        if unknown := [name for name in self._given if name not in self._files]:
            raise InputError(f"{self.source} has a scene {unknown[0]}, which has no scan")
        if self.source.name == OBJECT_FILE and isinstance(
            content := read_json(self.source, object), dict
        ):
            # A layout file's own records are kept, with any keys that the user has added.
            scenes = {normalize("NFC", key): value for key, value in content.items()}
            self._saved = {
                name: scenes[name]
                for name, given in self._given.items()
                if isinstance(scenes.get(name), list) and len(scenes[name]) == len(given.ids)
            }

    def records(self, name: str) -> list[Json]:
        if (given := self._given.get(name)) is None:
            return self._saved.get(name, [])
        with reading(given.name):
            given = settle(given, frame := self.frame(name), self._box_origin)
        classes = [{"class": own} if own else {} for own in given.objects.classes]
        return [
            dict(id=given.ids[row], label=given.labels[row])
            | {key: value for key, value in own.items() if key not in ("id", "yaw", "heading")}
            | rounded(given.describe(row, frame))
            for row, own in enumerate(self._saved.get(name, classes))
        ]

    def replace_records(self, name: str, records: list[Json]) -> str:
        """Return the new text of `objects.json`. It leaves out the scans that have no box."""
        self._given.pop(name, None)
        self._saved[name] = records
        self._saved |= {
            other: self.records(other) for other in self.names if other not in self._saved
        }
        scenes = (
            f"{json.dumps(k)}: {json_lines(items)}" for k, items in self._saved.items() if items
        )
        return "{" + ",\n".join(scenes) + "}\n"

    def _read(self, name: str) -> Points:
        points, self._frames[name] = load_scan(self._files[name], **self._options)
        return _subsample(points)


def json_lines(records: list[Json]) -> str:
    """Format a JSON list with a line for each record, so that a diff shows what has changed."""
    return "[\n" + ",\n".join(map(json.dumps, records)) + "\n]" if records else "[]"


def _subsample(points: Points) -> Points:
    return points.take(np.sort(np.random.default_rng(0).permutation(len(points))[:MAX_POINTS]))


def _find_scans(folder: Path) -> dict[str, Path]:
    if not (found := scans_by_name(folder) if folder.is_dir() else {}):
        raise InputError(f"{folder} has no scans. Put them there, in any format that ground reads")
    for name, own in found.items():
        if len(own) > 1:
            raise InputError(f"{folder} has both {own[0].name} and {own[1].name}. Keep one")
        # A store refuses some names, and it is better to hear so before the work than after.
        with reading(own[0]):
            _ = name in SceneStore(folder)
    return {name: own[0] for name, own in found.items()}
