"""Checks a scene, and fills in what its source lacks: raw labels, boxes and normals."""

from dataclasses import replace
from typing import Any

import numpy as np

from ...errors import InputError
from ...io.detections import empty_boxes
from ...io.layouts import objects_from_records
from ...ops.normals import estimate_normals
from ...structures import Objects, Points, Scene
from ..aliases import main_ids
from ..scannet_classes import class_of

# Layout files round their boxes.
_BOX_TOLERANCE = 0.01


def join_layout(scene: Scene, records: list[dict[str, Any]], label_map: dict[str, int]) -> Scene:
    """Take raw labels from a layout, and the boxes that the scene does not have."""
    layout = objects_from_records(records)
    classes = tuple(class_of(label_map.get(label, 0)) for label in layout.labels)
    layout = replace(layout, classes=classes)

    _check_boxes(scene.require_points(), layout)
    if scene.objects is not None and not scene.has_fitted_boxes:
        rows = layout.rows(scene.objects.ids)
        if (rows < 0).any():
            raise InputError(f"it lacks object {scene.objects.ids[rows < 0][0]}")
        layout.boxes[rows] = scene.objects.boxes
        if duplicate_ids := list(main_ids(scene.objects)):
            aliases = dict(
                zip(scene.objects.ids.tolist(), scene.objects.aliases or (), strict=True)
            )
            layout = replace(layout, aliases=tuple(aliases.get(i, ()) for i in layout.ids.tolist()))
            layout = layout.take(np.flatnonzero(~np.isin(layout.ids, duplicate_ids)))
    return replace(scene, objects=layout, has_fitted_boxes=False)


def complete(scene: Scene, max_points: int | None) -> Scene:
    """Check the scene, subsample its points, and estimate normals if it has none."""
    cloud = scene.require_points()
    if not np.isfinite(cloud.xyz).all():
        raise InputError("some coordinates are not finite")
    if cloud.object_ids is not None and scene.objects is None:
        raise InputError(
            "the source has no boxes with ids, and boxes fitted to a subsample would be wrong; "
            "give --objects a layout file that has this scene"
        )
    if scene.objects is not None:
        _check_boxes(cloud, scene.objects)
    rows = np.arange(len(cloud)) if cloud.source_rows is None else cloud.source_rows
    points = replace(cloud, source_rows=rows)
    if max_points is not None and len(cloud) > max_points:
        points = points.take(
            np.sort(np.random.default_rng(0).choice(len(cloud), max_points, False))
        )
    if points.normals is None:
        points = replace(points, normals=estimate_normals(cloud, points.xyz))
    return replace(scene, points=points, estimated_normals=cloud.normals is None)


def _check_boxes(points: Points, objects: Objects) -> None:
    if points.object_ids is None:
        empty_boxes(points, objects)
        return
    rows = objects.rows(points.object_ids)
    boxes, xyz = objects.boxes[rows[rows >= 0]], points.xyz[rows >= 0]
    inside = (np.abs(xyz - boxes[:, :3]) <= boxes[:, 3:] / 2 + _BOX_TOLERANCE).all(1)
    if inside.sum() < 0.9 * len(inside):
        raise InputError(
            "the boxes do not hold the points with their ids: the frames or ids differ"
        )
