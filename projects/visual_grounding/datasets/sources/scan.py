"""The `Scan` record and the helpers that all sources share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...structures import Objects, Scene
from ..scannet_classes import class_of, coarse_label


class Scan(NamedTuple):
    """A scan that has been found but not read.

    `read` takes a function that loads the label map, and returns the aligned scene. If
    the source labels points but has no true boxes, the scene has `object_ids` and no `objects`.
    """

    id: str
    files: list[Path]
    read: Callable[[Callable[[], dict[str, int]]], Scene]
    is_aligned: bool = False  # even if it has no labels


def make_objects(
    boxes: Mapping[int, np.ndarray],
    nyu40_ids: Mapping[int, int],
    labels: Mapping[int, str] | None = None,
) -> Objects:
    """Build `Objects` from values keyed by id. Without raw labels, the class is the label."""
    return Objects(
        ids=np.array(list(boxes), np.int64),
        labels=tuple(labels[i] if labels else coarse_label(nyu40_ids[i]) for i in boxes),
        classes=tuple(class_of(nyu40_ids[i]) for i in boxes),
        boxes=np.array(list(boxes.values()), float).reshape(-1, 6),
    )
