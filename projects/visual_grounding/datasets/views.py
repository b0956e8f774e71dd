"""SAT's 2D features: for each object, a few views from a detector run on the scan's frames."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ..errors import InputError, reading
from ..io.pickles import load_pickled_npy
from ..structures import Objects

_IMAGE_SIZE = np.array([1296, 968, 1296, 968])  # to normalise (x1, y1, x2, y2) boxes


def draw_views(objects: Objects, path: Path, rng: np.random.Generator) -> Objects:
    """Give each object one of its views at random, or slot 0 if it has none."""
    content = load_pickled_npy(path)
    with reading(path, AttributeError):
        arrays, rows = content.item(), objects.ids + 1
        if rows.max() >= len(arrays["obj_feat"]):
            raise InputError(f"it has no row for object {rows.max() - 1}")
        counts = (arrays["instance_id"][rows].reshape(len(rows), -1) != 0).sum(1)
        picks = rows, rng.integers(counts.clip(min=1))
        pose = arrays["camera_pose"][picks].reshape(len(rows), -1)[:, :12]
        views = np.hstack(
            [arrays["obj_feat"][picks], arrays["obj_coord"][picks] / _IMAGE_SIZE, pose]
        )
    # ScanNet marks the pose of a frame in which tracking was lost with infinities.
    return replace(objects, views=np.nan_to_num(views, posinf=0, neginf=0).astype(np.float32))
