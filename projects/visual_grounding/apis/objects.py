"""Reads the objects that a user gives the model to choose among."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..datasets.detections import is_prediction, prediction_records
from ..datasets.files import read_json
from ..datasets.layouts import objects_from_records, record_yaws
from ..errors import InputError, reading
from ..structures import Objects, Points
from .frame import Frame, describe_box

MAX_OBJECTS = 1000


@dataclass(frozen=True, eq=False)
class UserObjects:
    """Objects in the user's own frame and unit."""

    name: str  # for error messages
    objects: Objects
    yaws: np.ndarray  # (K,) about the up axis
    ids: list[int | str]

    def extent(self) -> Points:
        """Return the boxes' ends, which stand in for a scan when a frame is fitted."""
        centers, halves = self.objects.boxes[:, :3], self.objects.boxes[:, 3:] / 2
        return Points(np.vstack([centers - halves, centers + halves]))

    def in_frame(self, frame: Frame) -> Objects:
        return self.objects.moved(frame.matrix).turned(self.yaws)

    def describe(self, row: int, frame: Frame) -> dict[str, Any]:
        """Give one back as it came."""
        box = describe_box(self.objects.boxes[row], self.yaws[row], frame.upright)
        label = self.objects.labels[row]
        return {"id": self.ids[row], **box} | ({"label": label} if label else {})


def load_objects(
    source: Any, labelled: bool, classes: str | Sequence[str] | None, min_score: float | None
) -> UserObjects:
    """Read a path or its content: records, a layout of one scene, or MMDetection3D's prediction."""
    name = "objects"
    if isinstance(source, str | os.PathLike):
        name, source = str(source), read_json(Path(source).expanduser(), object)
    with reading(name):
        records = _records(source, classes, min_score)
        if not 1 <= len(records) <= MAX_OBJECTS:
            raise InputError(f"there must be from 1 to {MAX_OBJECTS} objects, not {len(records)}")
        ids = [record.get("id", row) for row, record in enumerate(records)]
        ids = [id_ if isinstance(id_, str) else int(id_) for id_ in ids]
        if len(set(ids)) < len(ids):
            raise InputError("two objects share an id")
        objects = objects_from_records([{"label": "", **r, "id": i} for i, r in enumerate(records)])
        labels = tuple(_label(record, row, labelled) for row, record in enumerate(records))
        return UserObjects(name, replace(objects, labels=labels), record_yaws(records), ids)


def check_overlap(points: Points, objects: Objects, name: str) -> None:
    empty = sum(not len(points.within(box)) for box in objects.boxes)
    if 2 * empty > len(objects):
        raise InputError(
            f"{name}: {empty} of {len(objects)} boxes hold no point of the scan. "
            "Give both in the same frame and unit"
        )


def _records(content: Any, classes: str | Sequence[str] | None, min_score: float | None) -> Any:
    if is_prediction(content):
        return prediction_records(content, classes, min_score)
    if isinstance(content, Mapping) and all(isinstance(value, list) for value in content.values()):
        if len(content) != 1:
            raise InputError(f"it holds {len(content)} scenes. Give the objects of one")
        (content,) = content.values()
    if not isinstance(content, list | tuple) or not all(isinstance(r, Mapping) for r in content):
        raise InputError("expected a list of objects, each with a label, a center and a size")
    return content


def _label(record: Mapping[str, Any], row: int, required: bool) -> str:
    label = record.get("label")
    if isinstance(label, str) and any(map(str.isalpha, label)):
        return label
    if required:
        raise InputError(f"the label of object {row} must be a name, not {label!r}")
    return ""
