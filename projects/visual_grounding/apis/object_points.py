"""Finds the points of a scan that belong to an answer's object."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.spatial import KDTree

from ..io.scans import points_from_columns, read_scan
from ..models import Grounder
from ..structures import Points
from ..structures.points import unit_vectors
from .cache import Encoded
from .sentences import as_sample

_MARGIN = 0.01  # metres, so that a point on a box's face counts as inside


def add_point_indices(
    model: Grounder, encoded: Encoded, source: Any, objects: Sequence[dict[str, Any]]
) -> None:
    """Give each of a result's objects its `point_indices`, which are rows of the input."""
    # The encoded scan was cleaned and thinned, so the input is read again, whole.
    is_file = isinstance(source, str | os.PathLike)
    scan = (
        read_scan(Path(source).expanduser()) if is_file else points_from_columns(np.asarray(source))
    )
    source_rows = np.arange(len(scan)) if scan.source_rows is None else scan.source_rows
    corners = [encoded.frame.enter(np.array(item["corners"])) for item in objects]
    found = object_rows(model, encoded, corners, encoded.frame.enter(scan.xyz))
    for item, rows in zip(objects, found, strict=True):
        item["point_indices"] = np.unique(source_rows[rows]).tolist()


@torch.inference_mode()
def object_rows(
    model: Grounder, encoded: Encoded, corners: Sequence[np.ndarray], xyz: np.ndarray
) -> list[np.ndarray]:
    """Return each object's rows of `xyz`. Everything is in the model's frame.

    They are the points in its box, less those that the model, if it can, finds to be on something
    else, such as the floor or a table.
    """
    # Several sentences and phrases often have the same answer.
    distinct, places = np.unique(np.array(corners), axis=0, return_inverse=True)
    low, high = distinct.min(1), distinct.max(1)
    boxes = np.hstack([(low + high) / 2, high - low])
    # Sorted along x, each box has only a strip of the scan to search.
    order = xyz[:, 0].argsort()
    along_x, found = xyz.take(order, 0), []
    reach: np.ndarray = np.c_[low[:, 0] - 2 * _MARGIN, high[:, 0] + 2 * _MARGIN]
    strips = along_x[:, 0].searchsorted(reach)
    for box_corners, box, (start, end) in zip(distinct, boxes, strips, strict=True):
        rows = _inside(box_corners, box, Points(along_x[start:end]))
        found.append(np.sort(order[start + rows]))
    if model.proposer.supports_masks:
        scenes = model.data_preprocessor([as_sample(encoded.scene)], False)["scenes"]
        masks = model.proposer.segment(model.backbone(scenes), torch.tensor(boxes).to(scenes.xyz))
        for index, (voxels, on_object) in enumerate(masks):
            # A box that someone drew around nothing that the model recognises keeps its points.
            if on_object.any():
                nearest = KDTree(voxels.cpu().numpy()).query(xyz[found[index]])[1]
                found[index] = found[index][on_object.cpu().numpy()[nearest]]
    return [found[place] for place in places]


def _inside(corners: np.ndarray, enclosing: np.ndarray, points: Points) -> np.ndarray:
    """Return the rows of the points in a box that may be turned."""
    rows = points.within(enclosing + np.repeat([0, 2 * _MARGIN], 3))
    edges = corners[[4, 2, 1]] - corners[0]
    lengths = np.linalg.norm(edges, axis=1)
    # The shortest edge of a flat door has no direction, but the other two give it one.
    edges[lengths.argmin()] = np.cross(*edges[lengths.argsort(stable=True)[1:]])
    along = (points.xyz[rows] - corners.mean(0)) @ unit_vectors(edges).T
    return rows[(abs(along) <= lengths / 2 + _MARGIN).all(1)]
