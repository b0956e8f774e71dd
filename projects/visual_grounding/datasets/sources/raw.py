"""ScanNet as downloaded: a folder per scan."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError, reading
from ...io.files import parse_id, read_json
from ...io.scans import read_alignment, read_ply
from ...structures import Scene
from .scan import Scan, make_objects

_SUFFIXES = ("_vh_clean_2.ply", ".txt", ".aggregation.json", "_vh_clean_2.0.010000.segs.json")


def find_raw(root: Path) -> list[Scan]:
    """Accept ScanNet's top folder, its `scans` or `scans_test`, or one scan's folder."""
    folders = [root.resolve(), *root.glob("*"), *root.glob("scans/*"), *root.glob("scans_test/*")]
    scans = []
    for folder in folders:
        files = [folder / f"{folder.name}{suffix}" for suffix in _SUFFIXES]
        if any(file.is_file() for file in files):
            scans.append(Scan(folder.name, files, partial(_read, folder.name, files)))
    return scans


def _read(scene_id: str, files: list[Path], label_map: Callable[[], dict[str, int]]) -> Scene:
    mesh, info, aggregation, segments = files
    points, alignment = read_ply(mesh), read_alignment(info) if info.exists() else None
    if not aggregation.exists():
        return Scene(scene_id, points).moved(np.eye(4) if alignment is None else alignment)
    if alignment is None:
        raise InputError(f"{info}: a labelled scan needs this file, with its axisAlignment")

    object_ids, labels, aliases = _read_instances(aggregation, segments, len(points))
    points = replace(points.moved(alignment), object_ids=object_ids)
    nyu40_ids = {id_: label_map().get(label, 0) for id_, label in labels.items()}
    objects = make_objects(points.fit_boxes(), nyu40_ids, labels)
    if aliases:
        objects = replace(objects, aliases=tuple(aliases.get(i, ()) for i in objects.ids.tolist()))
    return Scene(scene_id, points, objects, alignment)


def _read_instances(
    aggregation: Path, segments: Path, num_points: int
) -> tuple[np.ndarray, dict[int, str], dict[int, tuple[int, ...]]]:
    """Return each point's object id, and the objects' labels and aliases.

    A group that repeats an earlier one's label and segments is an alias of it. Otherwise a segment
    in several groups goes to the last, as in ScanNet's own export.
    """
    segmentation, groups = read_json(segments, dict), read_json(aggregation, dict)
    with reading(segments):
        segment_ids, point_segments = np.unique(
            _segments(segmentation, "segIndices"), return_inverse=True
        )
        if len(point_segments) != num_points:
            raise InputError(f"{len(point_segments)} entries for a mesh of {num_points} vertices")
    owners, labels = np.full(len(segment_ids), -1), {}
    first_ids, aliases = dict[tuple[str, bytes], int](), dict[int, tuple[int, ...]]()
    with reading(aggregation):
        for group in groups["segGroups"]:
            object_id = parse_id(group["objectId"])
            group_segments = np.unique(_segments(group, "segments"))
            labels[object_id] = label = str(group["label"])
            first = (
                first_ids.setdefault((label, group_segments.tobytes()), object_id)
                if len(group_segments)
                else object_id
            )
            if first != object_id:
                aliases[first] = (*aliases.get(first, ()), object_id)
            owners[np.isin(segment_ids, group_segments)] = first
    return owners[point_segments], labels, aliases


def _segments(record: dict[str, Any], name: str) -> np.ndarray:
    """Read segment ids as integers. As strings they would not match those of the other file."""
    with reading(name):
        if (segments := np.array(record[name], np.int64)).ndim != 1:
            raise InputError("expected a list of numbers")
    return segments
