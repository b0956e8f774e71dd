"""Reads the objects that a user gives the model to choose among."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..datasets.detections import check_labels, is_prediction, scene_records
from ..datasets.files import read_json
from ..datasets.layouts import objects_from_records, record_yaws
from ..datasets.scans import Frame, describe_box
from ..errors import InputError, reading
from ..structures import Objects, Points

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
        return frame.place(self.objects, self.yaws)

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
        records = scene_records(_one_scene(source), classes, min_score)
        if not 1 <= len(records) <= MAX_OBJECTS:
            raise InputError(f"there must be from 1 to {MAX_OBJECTS} objects, not {len(records)}")
        ids = [r["id"] if isinstance(r["id"], str) else int(r["id"]) for r in records]
        if len(set(ids)) < len(ids):
            raise InputError("two objects share an id")
        if labelled:
            check_labels(records)
        numbered = [r | dict(id=row, label=r.get("label") or "") for row, r in enumerate(records)]
        return UserObjects(name, objects_from_records(numbered), record_yaws(records), ids)


def _one_scene(content: Any) -> Any:
    """Unwrap a layout of one scene, or the result of MMDetection3D's inferencer for one scan."""
    if not isinstance(content, Mapping) or is_prediction(content):
        return content
    scenes = content.get("predictions", list(content.values()))
    if not all(isinstance(scene, list) or is_prediction(scene) for scene in scenes):
        return content
    if len(scenes) != 1:
        raise InputError(f"it holds {len(scenes)} scenes. Give the objects of one")
    return scenes[0]
