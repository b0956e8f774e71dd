"""What the sources have in common."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...structures import Objects, Points, Scene
from ..scannet_classes import class_of, coarse_label


class Scan(NamedTuple):
    """A scan that has been found but not read.

    `read` takes the label map, which it calls if it needs it, and returns the aligned scene. If
    the source labels points but has no true boxes, the scene has `object_ids` and no `objects`.
    """

    id: str
    files: list[Path]
    read: Callable[[Callable[[], dict[str, int]]], Scene]
    is_aligned: bool = False  # even if it has no labels


def fit_boxes(points: Points) -> dict[int, np.ndarray]:
    """Return the centre and size of the points of each object id."""
    assert points.object_ids is not None
    order = np.argsort(points.object_ids, kind="stable")
    ids, starts = np.unique(points.object_ids[order], return_index=True)
    lows, highs = (ufunc.reduceat(points.xyz[order], starts) for ufunc in (np.minimum, np.maximum))
    boxes = np.hstack([(lows + highs) / 2, highs - lows])
    return {int(id_): box for id_, box in zip(ids, boxes, strict=True) if id_ >= 0}


def make_objects(
    boxes: Mapping[int, np.ndarray],
    nyu40_ids: Mapping[int, int],
    labels: Mapping[int, str] | None = None,
) -> Objects:
    """Gather objects from values by id. Without raw labels, an object is named by its class."""
    return Objects(
        ids=np.array(list(boxes), np.int64),
        labels=tuple(labels[i] if labels else coarse_label(nyu40_ids[i]) for i in boxes),
        classes=tuple(class_of(nyu40_ids[i]) for i in boxes),
        boxes=np.array(list(boxes.values()), float).reshape(-1, 6),
    )
