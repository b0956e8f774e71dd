"""Prepares layouts: scenes that have object boxes and no points."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ...errors import InputError, reading
from ...io.objects import plain_label, read_layouts, stand_upright
from ...io.scans import FrameOptions
from ...structures import Objects, Scene
from ..scannet_classes import class_of, read_label_map
from ..store import SceneStore
from .prepare import find_label_map


def prepare_layouts(
    root: Path,
    out_dir: Path,
    label_map: Path | None = None,
    classes: str | None = None,
    min_score: float | None = None,
    box_origin: str | None = None,
    **frame_options: Any,
) -> str:
    """Return a summary. Everything is read and checked before anything is written.

    Args:
        root: A layout file, a folder with `objects.json`, or a folder with a file per scene.
        frame_options: `up_axis`, and `unit` or `room_height`.
    """
    label_map = label_map or find_label_map(root)
    nyu40_ids = None if label_map is None else read_label_map(label_map)
    if nyu40_ids is not None:
        nyu40_ids = {plain_label(name): id_ for name, id_ in nyu40_ids.items()} | nyu40_ids
    store, scenes, options = SceneStore(out_dir), {}, FrameOptions.of(**frame_options)
    layouts = read_layouts(root, classes, min_score)
    upright = stand_upright(list(layouts.values()), options, box_origin)
    for (name, given), objects in zip(layouts.items(), upright, strict=True):
        with reading(given.name):
            scenes[name] = Scene(name, None, _with_classes(given.with_ids(objects), nyu40_ids))
            _check_replaceable(store, scenes[name])
    if not scenes:
        raise InputError(f"{root}: no layouts here")
    with store.preparing():
        for scene in scenes.values():
            store.save(scene)
    return f"Prepared {len(scenes)} layouts in {out_dir}"


def _with_classes(objects: Objects, nyu40_ids: dict[str, int] | None) -> Objects:
    if nyu40_ids is None or any(objects.classes):
        return objects
    return replace(objects, classes=tuple(class_of(nyu40_ids.get(x, 0)) for x in objects.labels))


def _check_replaceable(store: SceneStore, scene: Scene) -> None:
    """Refuse to replace a scene of another kind: a scan, ground truth or detections."""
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
