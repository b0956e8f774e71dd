"""A user's folder of scans with boxes and sentences."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from ...errors import InputError, reading
from ...structures import Description, Objects, Points, Scene
from ..annotations import check_object_ids
from ..detections import check_labels, empty_boxes, scene_records
from ..files import read_json
from ..layouts import objects_from_records, record_yaws
from ..readers import SentenceReader
from ..scans import FORMATS, load_scan
from ..store import SceneStore
from .complete import complete

_STRUCTURE = {"wall", "floor", "ceiling"}
_MAX_POINTS = 200_000
_SLACK = 0.04  # metres that a drawn box is widened by, to hold its noisy surface


class OwnData(NamedTuple):
    """What a config needs to know of the prepared folder."""

    scenes: Path
    sentences: dict[str, Path]  # by split
    mean_sizes: dict[str, list[float]]  # by class
    num_training_sentences: int
    has_phrases: bool


def prepare_own(
    root: Path, out_dir: Path, up_axis: str | None, unit: str | None, max_points: int | None
) -> OwnData:
    """Check the annotations, then bring each scan into the frame that the inferencer gives it."""
    layout_file, store = root / "objects.json", SceneStore(out_dir / "scenes")
    layouts = {}
    for name, content in read_json(layout_file, dict).items():
        with reading(f"{layout_file}, scene {name}"):
            check_labels(records := scene_records(content, None, None))
            layouts[name] = _with_classes(objects_from_records(records)), _yaws(records)
    files = {name: _find_scan(root / "scans", name) for name in layouts}
    splits = ["train", "val"] if (root / "val.json").exists() else ["train"]
    paths = {split: root / f"{split}.json" for split in splits}
    train, *others = (_sentences(path, layouts, layout_file) for path in paths.values())
    targets = {(item.scene_id, id_) for item in chain(train, *others) for id_ in item.target_ids}

    sizes = defaultdict(list)
    with store.preparing():
        for name, (own, yaws) in tqdm(layouts.items(), "Preparing", unit="scan"):
            scene, objects = _load(name, files[name], own, yaws, up_axis, unit, max_points)
            assert scene.points is not None
            with reading(f"{layout_file}, scene {name}"):
                _check_boxes(scene.points, objects, {i for owner, i in targets if owner == name})
                owners = _owners(scene.points, objects)
            # The rows are no longer the file's, as cleaning has dropped some.
            points = replace(scene.points, object_ids=owners, source_rows=None)
            store.save(replace(scene, points=points, objects=objects))
            for class_name, box in zip(objects.classes, objects.boxes, strict=True):
                sizes[class_name].append(box[3:])

    classes = sorted(name for name in sizes if name is not None)
    means = {name: np.mean(sizes[name], 0).clip(min=0.05).round(3).tolist() for name in classes}
    return OwnData(store.root, paths, means, len(train), any(item.phrases for item in train))


def _load(
    name: str,
    file: Path,
    objects: Objects,
    yaws: np.ndarray,
    up_axis: str | None,
    unit: str | None,
    max_points: int | None,
) -> tuple[Scene, Objects]:
    points, frame = load_scan(file, up_axis, unit)
    # Normals are always estimated, so that scans with and without faces look alike.
    scene = Scene(name, replace(points, normals=None), None, frame.matrix)
    return complete(scene, max_points or _MAX_POINTS), frame.place(objects, yaws)


def _with_classes(objects: Objects) -> Objects:
    """A label is its own class, unless a record names one."""
    named = [None if name in _STRUCTURE else name for name in map(str.lower, objects.labels)]
    classes = tuple(own or name for own, name in zip(objects.classes, named, strict=True))
    return replace(objects, classes=classes, scores=None)


def _find_scan(folder: Path, name: str) -> Path:
    with reading(folder):
        files = [f for f in folder.iterdir() if f.stem == name and f.suffix.lower() in FORMATS]
    if len(files) > 1:
        # Beside another file, it is an alignment or notes.
        files = [file for file in files if file.suffix.lower() != ".txt"]
    if len(files) != 1:
        raise InputError(
            f"{folder} must have one scan named {name} plus a suffix, and has {len(files)}"
        )
    return files[0]


def _sentences(path: Path, layouts: dict[str, Any], layout_file: Path) -> list[Description]:
    if not (descriptions := SentenceReader(str(path)).read()):
        raise InputError(f"{path}: it has no sentences")
    for item in descriptions:
        if item.scene_id not in layouts:
            raise InputError(f"{layout_file} has no scene {item.scene_id}, which {path} names")
        objects = layouts[item.scene_id][0]
        check_object_ids([item], objects, f"{layout_file}, scene {item.scene_id},", phrases=True)
        if not all(objects.classes[row] for row in objects.rows(item.target_ids)):
            raise InputError(
                f"{path}: the target of {item.text!r} is a wall, floor or ceiling, which are not "
                'detected. To detect it, give its object a "class"'
            )
    return descriptions


def _yaws(records: list[dict[str, Any]]) -> np.ndarray:
    if (abs(yaws := record_yaws(records)) > 2 * np.pi + 0.01).any():
        raise InputError(f"a yaw of {abs(yaws).max():g} must be in degrees. Give it in radians")
    return yaws


def _roomy(objects: Objects) -> Objects:
    return replace(objects, boxes=objects.boxes + np.repeat([0, _SLACK], 3))


def _check_boxes(points: Points, objects: Objects, targets: set[int]) -> None:
    if lost := targets.intersection(empty_boxes(points, _roomy(objects))):
        raise InputError(f"the box of target {min(lost)} holds no point of the scan")


def _owners(points: Points, objects: Objects) -> np.ndarray:
    """Return the id of the smallest box around each point, or -1."""
    rows = points.owners(_roomy(objects))
    return np.where(rows >= 0, objects.ids[rows], -1)
