"""The prepared scenes on disk. `docs/formats.md` describes the format."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError, reading, writing
from ..io.files import read_json
from ..io.layouts import objects_from_records, objects_to_records
from ..io.outputs import holding, is_protected, partial_files, partial_name, put_in_place, set_aside
from ..structures import Objects, Points, Scene

FORMAT_VERSION = 1

_HEADER, _UNFINISHED = "scene.json", ".unfinished"
_OLD_HEADER = ".replaced.json"  # while a scene's files are being replaced
_HEADER_START = b'{"format_version"'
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
    """A folder with a sub-folder per scene. Scenes are saved atomically."""

    def __init__(self, root: str | Path) -> None:
        self.root, self._preparing = Path(root), False

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """Lock the folder, and mark it as unfinished from the first save to the block's end."""
        with holding(self.root):
            for leftover in partial_files(self.root):
                shutil.rmtree(leftover, ignore_errors=True)
            self._preparing = True
            try:
                yield
            finally:
                self._preparing = False
            (self.root / _UNFINISHED).unlink(missing_ok=True)

    def check_finished(self) -> None:
        """Reject a folder whose preparation was interrupted, as it may mix old and new scenes."""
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
            arrays = {name: self._memory_map(scene_id, name) for name in header["arrays"]}
            if any(len(array) != header["num_points"] for array in arrays.values()):
                raise InputError("its arrays differ in length")
            return Scene(
                id=scene_id,
                points=Points(**arrays) if arrays else None,
                objects=_objects(header),
                alignment=np.array(header["alignment"]),
                estimated_normals=header["estimated_normals"],
                has_fitted_boxes=header.get("fitted_boxes", False),
            )

    def save(self, scene: Scene, source: str = "") -> None:
        """Write a scene, replacing any other of its id. `source` fingerprints its input.

        Files in the scene's folder that are no part of the scene stay as they are.
        """
        folder, old_files = self._folder(scene.id), self._old_files(scene.id)
        partial = partial_name(folder)
        try:
            with writing(folder):
                partial.mkdir(parents=True)
                if self._preparing:
                    (self.root / _UNFINISHED).touch()
                _write(scene, source, partial)
                if folder.exists():
                    _replace_files(folder, old_files, partial)
                else:
                    partial.rename(folder)
        finally:
            shutil.rmtree(partial, ignore_errors=True)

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
        return _read_header(self._folder(scene_id) / _HEADER)

    def _old_files(self, scene_id: str) -> set[str]:
        """List the array files that saving replaces. Reject a folder that is not a scene's."""
        if not (folder := self._folder(scene_id)).exists():
            return set()
        header = folder / (_HEADER if scene_id in self else _OLD_HEADER)
        try:
            listed = _read_header(header).get("arrays", ())
        except _NewerFormatError:
            raise
        except InputError as error:
            if not (header.is_file() and _is_damaged(header.read_bytes())):
                message = f"{folder} is not a prepared scene; choose another output folder"
                raise InputError(message) from error
            listed = _DTYPES
        return {f"{name}.npy" for name in _DTYPES if name in listed}

    def _memory_map(self, scene_id: str, name: str) -> np.ndarray:
        return np.asarray(np.load(self._folder(scene_id) / f"{name}.npy", mmap_mode="r"))


def _read_header(path: Path) -> dict[str, Any]:
    header = read_json(path, dict)
    if not isinstance(version := header.get("format_version"), int):
        raise InputError(f"{path}: it has no format_version")
    if version > FORMAT_VERSION:
        raise _NewerFormatError(f"{path}: format {version} needs a newer visual-grounding")
    return header


def _is_damaged(header: bytes) -> bool:
    """Whether this is a truncated or zeroed header, and not another program's `scene.json`."""
    return _HEADER_START.startswith(header[: len(_HEADER_START)].rstrip(b"\0"))


def _replace_files(folder: Path, old_files: set[str], partial: Path) -> None:
    """Swap in the new files. The header is removed meanwhile, so a mixed scene never loads."""
    new_files = {path.name for path in partial.glob("*.npy")}
    in_the_way = [folder / name for name in sorted(new_files - old_files)]
    if others := list(filter(os.path.lexists, in_the_way)):
        set_aside(others, folder)
    if (folder / _HEADER).exists():
        (folder / _HEADER).replace(folder / _OLD_HEADER)
    for name in old_files - new_files:
        if not is_protected(folder / name):
            (folder / name).unlink(missing_ok=True)
    for name in new_files:
        put_in_place(partial / name, folder / name)
    put_in_place(partial / _HEADER, folder / _OLD_HEADER)
    (folder / _OLD_HEADER).replace(folder / _HEADER)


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
        "fitted_boxes": scene.has_fitted_boxes,
        "objects": None if scene.objects is None else objects_to_records(scene.objects),
    }
    (folder / _HEADER).write_text(json.dumps(header))
