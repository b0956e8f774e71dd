"""The prepared scenes on disk. `docs/formats.md` describes the format."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError, reading, writing
from ..structures import Objects, Points, Scene
from .files import read_json
from .layouts import objects_from_records, objects_to_records

FORMAT_VERSION = 1

_HEADER, _UNFINISHED = "scene.json", ".unfinished"
_DTYPES = {
    "xyz": np.float32,
    "colors": np.uint8,
    "normals": np.float32,
    "object_ids": np.int32,
    "source_rows": np.int32,
}


class _NewerFormatError(InputError):
    """Such a scene is not damaged, and must not be replaced."""


class SceneStore:
    """A folder with a sub-folder per scene. A scene is either whole or absent."""

    def __init__(self, root: str | Path) -> None:
        self.root, self._preparing = Path(root), False

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """Mark the folder from the first scene saved here, until the block has run to its end."""
        self._preparing = True
        try:
            yield
        finally:
            self._preparing = False
        (self.root / _UNFINISHED).unlink(missing_ok=True)

    def check_finished(self) -> None:
        """Refuse what may be half new scenes and half old ones, or none."""
        if (self.root / _UNFINISHED).exists():
            raise InputError(f"{self.root}: its preparation did not finish. Run that command again")

    def __contains__(self, scene_id: str) -> bool:
        return (self._folder(scene_id) / _HEADER).is_file()

    def ids(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob(f"[!.]*/{_HEADER}"))

    def load(self, scene_id: str) -> Scene:
        """Open a scene, with its points memory-mapped."""
        header = self._header(scene_id)
        with reading(f"{self._folder(scene_id)} is damaged, so prepare it again"):
            arrays = {name: self._map(scene_id, name) for name in header["arrays"]}
            if any(len(array) != header["num_points"] for array in arrays.values()):
                raise InputError("its arrays differ in length")
            return Scene(
                id=scene_id,
                points=Points(**arrays) if arrays else None,
                objects=_objects(header),
                alignment=np.array(header["alignment"]),
                estimated_normals=header["estimated_normals"],
            )

    def save(self, scene: Scene, source: str = "") -> None:
        """Write a scene, replacing any other of its id. `source` fingerprints its input."""
        folder = self._folder(scene.id)
        partial, stale = (folder.with_name(f".{scene.id}.{tag}") for tag in ("partial", "stale"))
        for leftover in (partial, stale):
            shutil.rmtree(leftover, ignore_errors=True)
        if folder.exists() and scene.id not in self:
            raise InputError(f"{folder} is not a prepared scene; choose another output folder")
        try:
            with writing(folder):
                partial.mkdir(parents=True)
                if self._preparing:
                    (self.root / _UNFINISHED).touch()
                _write(scene, source, partial)
        except OSError:
            shutil.rmtree(partial, ignore_errors=True)
            raise
        if folder.exists():
            folder.rename(stale)
        partial.rename(folder)
        shutil.rmtree(stale, ignore_errors=True)

    def source(self, scene_id: str) -> str | None:
        """Return the fingerprint that a scene was saved with; None if it is absent or damaged."""
        try:
            self.load(scene_id)
        except _NewerFormatError:
            raise
        except InputError:
            return None
        return self._header(scene_id).get("source")

    def _folder(self, scene_id: str) -> Path:
        if not re.fullmatch(r"\w[\w. -]*", scene_id):
            raise InputError(
                f"{scene_id!r} is not a scene id: use letters, digits, spaces and . _ -"
            )
        return self.root / scene_id

    def _header(self, scene_id: str) -> dict[str, Any]:
        path = self._folder(scene_id) / _HEADER
        header = read_json(path, dict)
        if not isinstance(version := header.get("format_version"), int):
            raise InputError(f"{path}: it has no format_version")
        if version > FORMAT_VERSION:
            raise _NewerFormatError(f"{path}: format {version} needs a newer visual-grounding")
        return header

    def _map(self, scene_id: str, name: str) -> np.ndarray:
        return np.asarray(np.load(self._folder(scene_id) / f"{name}.npy", mmap_mode="r"))


def _objects(header: dict[str, Any]) -> Objects | None:
    return None if header["objects"] is None else objects_from_records(header["objects"])


def _write(scene: Scene, source: str, folder: Path) -> None:
    arrays = {} if scene.points is None else scene.points.arrays()
    names = [name for name in _DTYPES if name in arrays]
    for name in names:
        np.save(folder / f"{name}.npy", np.ascontiguousarray(arrays[name], _DTYPES[name]))
    header = {
        "format_version": FORMAT_VERSION,
        "source": source,
        "alignment": scene.alignment.tolist(),
        "num_points": len(scene.points or ()),
        "arrays": names,
        "estimated_normals": scene.estimated_normals,
        "objects": None if scene.objects is None else objects_to_records(scene.objects),
    }
    (folder / _HEADER).write_text(json.dumps(header))
