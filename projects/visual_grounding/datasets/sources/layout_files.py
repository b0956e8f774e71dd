"""Prepares scenes that are known only by their objects."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...errors import InputError, reading
from ...structures import Objects, Scene
from ..detections import check_labels, is_prediction, scene_records
from ..files import read_json
from ..layouts import objects_from_records, record_yaws
from ..scannet_classes import class_of, read_label_map
from ..store import SceneStore
from .prepare import find_label_map


def prepare_layouts(
    root: Path,
    out_dir: Path,
    label_map: Path | None = None,
    classes: str | None = None,
    min_score: float | None = None,
) -> str:
    """Return a summary. Everything is read and checked before anything is written.

    Args:
        root: A layout file, a folder with `objects.json`, or a folder with a file per scene.
    """
    label_map = label_map or find_label_map(root)
    nyu40_ids = None if label_map is None else read_label_map(label_map)
    store, scenes = SceneStore(out_dir), {}
    for file, name, content in _find(root):
        with reading(f"{file}, scene {name}"):
            if name in scenes:
                raise InputError("it is here more than once")
            records = scene_records(content, classes, min_score)
            check_labels(records)
            objects = objects_from_records(records).turned(record_yaws(records))
            scenes[name] = Scene(name, None, _with_classes(objects, nyu40_ids))
            _check_replaceable(store, scenes[name])
    if not scenes:
        raise InputError(f"{root}: no layouts here")
    with store.preparing():
        for scene in scenes.values():
            store.save(scene)
    return f"Prepared {len(scenes)} layouts in {out_dir}"


def _find(root: Path) -> Iterator[tuple[Path, str, Any]]:
    if (root / "objects.json").is_file():
        root = root / "objects.json"
    for file in sorted(root.glob("*.json")) if root.is_dir() else [root]:
        content = read_json(file, object)
        if isinstance(content, dict) and not is_prediction(content):
            yield from ((file, name, records) for name, records in content.items())
        else:
            yield file, file.stem, content


def _with_classes(objects: Objects, nyu40_ids: dict[str, int] | None) -> Objects:
    if nyu40_ids is None or any(objects.classes):
        return objects
    return replace(objects, classes=tuple(class_of(nyu40_ids.get(x, 0)) for x in objects.labels))


def _check_replaceable(store: SceneStore, scene: Scene) -> None:
    """A layout replaces only its own kind: not a scan, nor true objects by detections."""
    if store.source(scene.id) is None:
        return
    if (old := _kind(store.load(scene.id))) != _kind(scene):
        raise InputError(
            f"{store.root / scene.id} holds {old}, which would be lost. Choose another --out-dir"
        )


def _kind(scene: Scene) -> str:
    if scene.points is not None:
        return "a scan's points"
    return "true objects" if scene.objects is None or scene.objects.scores is None else "detections"
