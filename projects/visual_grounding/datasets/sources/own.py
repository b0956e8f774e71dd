"""A user's folder of scans with boxes and sentences."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np
from tqdm import tqdm

from ...errors import InputError, reading
from ...io.detections import empty_boxes
from ...io.objects import UserObjects, find_objects, fit_layout, read_layouts, settle
from ...io.outputs import own_file
from ...io.scans import FORMATS, Frame, FrameOptions, load_scan, scan_files
from ...structures import Description, Objects, Points, Scene
from ..annotations import check_object_ids
from ..readers import SentenceReader
from ..store import SceneStore
from .complete import complete

STRUCTURAL_LABELS = "wall", "floor", "ceiling"
_MAX_POINTS, _MAX_NOTES_BYTES = 200_000, 2**13
_BOX_MARGIN = 0.04  # metres added to an annotated box, so that it holds its noisy surface


class OwnData(NamedTuple):
    """What a config needs to know of the prepared folder."""

    scenes: Path
    sentences: dict[str, Path]  # by split
    mean_sizes: dict[str, list[float]]  # by class
    num_training_sentences: int
    has_phrases: bool
    has_scans: bool
    training_scenes: Path  # lists all but those that only the validation sentences are about


def prepare_own(
    root: Path,
    out_dir: Path,
    max_points: int | None = None,
    classes: str | None = None,
    min_score: float | None = None,
    box_origin: str | None = None,
    boxes_suffice: bool = False,
    **frame_options: Any,
) -> OwnData:
    """Check the annotations, then store each scan in the frame that the inferencer would use.

    Args:
        boxes_suffice: The folder needs neither `scans` nor `train.json`.
        frame_options: `up_axis`, and `unit` or `room_height`, for every scan.
    """
    if (layout_file := find_objects(root)) is None:
        raise InputError(f"{root} needs objects.json, objects.csv, or a folder named objects")
    store, given = SceneStore(out_dir / "scenes"), read_layouts(layout_file, classes, min_score)
    layouts = {}
    for name, own in given.items():
        with reading(own.name):
            layouts[name] = _with_classes(own.with_ids(own.objects))
    has_scans = not boxes_suffice or (root / "scans").exists()
    files = _find_scans(root / "scans", list(layouts), layout_file) if has_scans else {}
    paths = {split: root / f"{split}.json" for split in ("train", "val")}
    needed = () if boxes_suffice else ("train",)
    paths = {split: path for split, path in paths.items() if split in needed or path.exists()}
    sentences = {split: _sentences(path, layouts, layout_file) for split, path in paths.items()}
    train, val = (sentences.get(split, []) for split in ("train", "val"))
    targets = {(item.scene_id, id_) for item in chain(train, val) for id_ in item.target_ids}
    held_out = {item.scene_id for item in val} - {item.scene_id for item in train}
    if not (training := [name for name, own in layouts.items() if own and name not in held_out]):
        raise InputError(
            f"{root}: every scene is empty or only in val.json, so none is left to train on"
        )

    sizes = defaultdict(list)
    with store.preparing():
        for name, own in tqdm(given.items(), "Preparing", unit="scan"):
            if has_scans:
                scene, frame = _load(name, files[name], max_points, frame_options)
                points = scene.require_points()
                with reading(own.name):
                    boxes = _fitted_boxes(settle(own, frame, box_origin), frame, points)
                    objects = replace(layouts[name], boxes=boxes)
                    _check_boxes(points, objects, {i for owner, i in targets if owner == name})
                    points = replace(points, object_ids=_point_object_ids(points, objects))
                store.save(replace(scene, points=points, objects=objects))
            else:
                with reading(own.name):
                    placed, frame = fit_layout(own, FrameOptions.of(**frame_options), box_origin)
                objects = replace(layouts[name], boxes=placed.in_frame(frame).boxes)
                store.save(Scene(name, None, objects, frame.matrix))
            for class_name, box in zip(objects.classes, objects.boxes, strict=True):
                sizes[class_name].append(box[3:])

    names = sorted(name for name in sizes if name is not None)
    means = {name: np.mean(sizes[name], 0).clip(min=0.05).round(3).tolist() for name in names}
    with own_file(scan_list := out_dir / "training_scenes.txt") as partial:
        partial.write_text("".join(f"{name}\n" for name in training), "utf-8")
    has_phrases = any(item.phrases for item in train)
    return OwnData(store.root, paths, means, len(train), has_phrases, has_scans, scan_list)


def _load(
    name: str, file: Path, max_points: int | None, options: dict[str, Any]
) -> tuple[Scene, Frame]:
    points, frame = load_scan(file, **options)
    # Normals are always estimated, so that scans with and without faces look alike.
    scene = Scene(name, replace(points, normals=None), None, frame.matrix)
    return complete(scene, max_points or _MAX_POINTS), frame


def _with_classes(objects: Objects) -> Objects:
    """Default each object's class to its label. Walls, floors and ceilings get none."""
    named = [None if name in STRUCTURAL_LABELS else name for name in objects.labels]
    classes = tuple(own or name for own, name in zip(objects.classes, named, strict=True))
    return replace(objects, classes=classes, scores=None)


def scans_by_name(folder: Path, expected: Container[str] = ()) -> dict[str, list[Path]]:
    """Group a folder's scans by name, leaving out the files that scans link to.

    A short `.txt` file is taken for notes, unless its name is `expected`.
    """
    with reading(folder):
        files = sorted(f for f in folder.iterdir() if f.suffix.lower() in FORMATS and f.is_file())
    files = [file for file in files if not file.name.startswith(".")]
    files = [
        file for file in files if normalize("NFC", file.stem) in expected or not _is_notes(file)
    ]
    # A glTF's .bin buffer and ScanNet's .txt alignment look like scans.
    parts = {linked.resolve() for file in files for linked in scan_files(file)[1:]}
    scans = defaultdict(list)
    for file in (file for file in files if file.resolve() not in parts):
        scans[normalize("NFC", file.stem)].append(file)
    # A .txt beside a scan of the same name is longer notes, or a copy.
    return {
        name: [f for f in own if f.suffix.lower() != ".txt"] or own for name, own in scans.items()
    }


def _find_scans(folder: Path, names: list[str], layout_file: Path) -> dict[str, Path]:
    """Pair scans with layouts by name. A scan or a layout without its partner is an error."""
    scans = scans_by_name(folder, names)
    for name in names:
        if (count := len(scans.get(name, ()))) != 1:
            raise InputError(
                f"{folder} must have one scan named {name} plus a suffix, and has {count}"
            )
    for name, (file, *_) in scans.items():
        if name not in names:
            raise InputError(
                f"{layout_file} has no boxes for {file}. Add them as scene {name}, or move the scan"
            )
    return {name: scans[name][0] for name in names}


def _is_notes(file: Path) -> bool:
    return file.suffix.lower() == ".txt" and file.stat().st_size < _MAX_NOTES_BYTES


def _sentences(path: Path, layouts: dict[str, Objects], layout_file: Path) -> list[Description]:
    if not (descriptions := SentenceReader(str(path)).read()):
        raise InputError(f"{path}: it has no sentences")
    for item in descriptions:
        if item.scene_id not in layouts:
            raise InputError(f"{layout_file} has no scene {item.scene_id}, which {path} names")
        objects = layouts[item.scene_id]
        check_object_ids([item], objects, f"{layout_file}, scene {item.scene_id},", phrases=True)
        if not all(objects.classes[row] for row in objects.rows(item.target_ids)):
            raise InputError(
                f"{path}: the target of {item.text!r} is a wall, floor or ceiling, which are not "
                'detected. To detect it, give its object a "class"'
            )
    return descriptions


def _fitted_boxes(given: UserObjects, frame: Frame, points: Points) -> np.ndarray:
    """Return axis-aligned boxes. A rotated box is tightened to the points inside it."""
    objects, (sizes, rotations) = given.in_frame(frame), given.geometry(frame.upright)
    boxes, sizes = objects.boxes.copy(), sizes * frame.metres_per_unit
    owners = points.owners(_with_margin(objects).boxes)
    for row, (box, size, axes) in enumerate(
        zip(boxes, sizes, frame.rotation @ rotations, strict=True)
    ):
        if abs(axes).max(0).min() > np.cos(np.radians(3)):
            continue
        # Leave out floor points, which would fill any box from corner to corner.
        xyz = points.xyz[(owners == row) & (points.xyz[:, 2] > 2 * _BOX_MARGIN)]
        xy = xyz[(abs((xyz - box[:3]) @ axes) <= (size + _BOX_MARGIN) / 2).all(1), :2]
        # Too few points would show only a part of the object.
        if len(xy) >= 20 and np.ptp(xy, axis=0).prod() * box[5] > 0.25 * size.prod():
            box[:2], box[3:5] = (xy.min(0) + xy.max(0)) / 2, np.ptp(xy, axis=0)
    return boxes


def _with_margin(objects: Objects) -> Objects:
    return replace(objects, boxes=objects.boxes + np.repeat([0, _BOX_MARGIN], 3))


def _check_boxes(points: Points, objects: Objects, targets: set[int]) -> None:
    empty = set(empty_boxes(points, _with_margin(objects)))
    if empty_targets := [id_ for id_ in targets if id_ in empty]:
        raise InputError(f"the box of target {min(empty_targets)} holds no point of the scan")


def _point_object_ids(points: Points, objects: Objects) -> np.ndarray:
    """Return the id of the smallest box around each point, or -1."""
    rows = points.owners(_with_margin(objects).boxes)
    return np.where(rows >= 0, objects.ids[rows], -1)
