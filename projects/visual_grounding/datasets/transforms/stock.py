"""Runs MMDetection3D's transforms, which take a dict of points and boxes, on a `Sample`."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
import torch

from ...errors import InputError, reading
from ...structures import Points, Sample, Scene, to_depth_boxes
from .base import SampleTransform
from .geometry import keep_sentences_true

# Four marker boxes, at the origin and on each axis. Their new centres give the transform's matrix.
_MARKERS = np.c_[np.eye(4, 3, -1), np.ones((4, 3))]
# Stock transforms that cannot work here, by the start of their names.
_REFUSED = {
    ("Load", "Pack", "Normalize", "GlobalAlignment"): (
        "A sample is already loaded and aligned, and the preprocessor normalises and packs it"
    ),
    ("Object",): "Moving, adding or removing single objects would make the sentences false",
    ("MultiScale", "TestTimeAug"): "There is no test-time augmentation, so list its steps directly",
}


class StockTransform(SampleTransform):
    """Wraps a stock transform, so that normals, detections and "left" and "right" stay correct.

    The transform gets `points`, whose columns are xyz, RGB and a row index, `gt_bboxes_3d`, and
    `gt_labels_3d`, which holds the boxes' indices. The indices show what it dropped or shuffled.
    """

    needs_all_points = True

    def __init__(self, transform: Any) -> None:
        self.transform = transform
        if type(transform).__module__.startswith(("mmdet3d.", "mmcv.")):
            for prefixes, reason in _REFUSED.items():
                if self.name.startswith(prefixes):
                    raise InputError(f"leave {self.name} out of the pipeline. {reason}")

    @property
    def name(self) -> str:
        return type(self.transform).__name__

    def __call__(self, sample: Sample) -> Sample:
        inputs = _to_dict(sample.scene)
        try:
            with seeded_globally(sample.rng):
                outputs = self.transform(inputs)
        except KeyError as error:
            raise InputError(f"{self.name} needs {error}, which a sample lacks") from error
        except AttributeError as error:
            if error.obj is not inputs:
                raise
            raise InputError(
                f"{self.name} inherits from BaseTransform, so it gets a dict. "
                "To get a Sample, inherit from SampleTransform"
            ) from error
        if not isinstance(outputs, dict):
            raise InputError(f"{self.name} must return the dict that it was given")
        with reading(self.name):
            scene, matrix = _from_dict(outputs, sample.scene)
        return keep_sentences_true(sample, replace(sample, scene=scene), matrix[:3, :3])


@contextmanager
def seeded_globally(rng: np.random.Generator) -> Iterator[None]:
    """Seed the global generators, which stock transforms use, so that resuming is exact."""
    numpy_state, python_state = np.random.get_state(), random.getstate()
    seed = int(rng.integers(2**32))
    with torch.random.fork_rng(devices=[]):
        np.random.seed(seed)
        random.seed(seed)
        torch.default_generator.manual_seed(seed)
        try:
            yield
        finally:
            np.random.set_state(numpy_state)
            random.setstate(python_state)


def _to_dict(scene: Scene) -> dict[str, Any]:
    from mmdet3d.structures import Box3DMode, DepthInstance3DBoxes, DepthPoints

    # Flips and rotations need some point to work on, even in a scene of boxes alone.
    points = scene.points or Points(np.zeros((1, 3)))
    if len(points) > 2**24:
        raise InputError(f"scene {scene.id} has too many points for MMDetection3D's transforms")
    colors = np.zeros_like(points.xyz) if points.colors is None else points.colors
    table = np.column_stack([points.xyz, colors, np.arange(len(points))]).astype(np.float32)
    boxes = _MARKERS if scene.objects is None else np.vstack([scene.objects.boxes, _MARKERS])
    return dict(
        points=DepthPoints(table, table.shape[1], attribute_dims=dict(color=[3, 4, 5])),
        gt_bboxes_3d=to_depth_boxes(torch.tensor(boxes)),
        gt_labels_3d=np.arange(len(boxes)),
        box_type_3d=DepthInstance3DBoxes,
        box_mode_3d=Box3DMode.DEPTH,
    )


def _from_dict(results: dict[str, Any], scene: Scene) -> tuple[Scene, np.ndarray]:
    """Return the changed scene, and the 4x4 matrix by which it was moved as a whole."""
    stock_boxes, rows = results["gt_bboxes_3d"], np.asarray(results["gt_labels_3d"])
    boxes = torch.cat([stock_boxes.gravity_center, stock_boxes.dims], 1).double().numpy()
    is_object, matrix = rows < len(scene.objects or ()), np.eye(4)
    # A filter may drop markers, but it moves nothing.
    if len(markers := boxes[~is_object, :3][rows[~is_object].argsort()]) == len(_MARKERS):
        matrix[:3, :3], matrix[:3, 3] = (markers[1:] - markers[0]).T, markers[0]
    if scene.points is not None:
        table = results["points"].numpy()
        scene = replace(scene, points=scene.points.take(table[:, 6].round().astype(np.int64)))
    scene = scene.moved(matrix)
    points, objects = scene.points, scene.objects
    if points is not None:
        points = points.placed(table[:, :3].copy())
        if points.colors is not None:
            if 0 < table[:, 3:6].max() <= 1 < points.colors.max():
                raise InputError("colours must stay from 0 to 255. The preprocessor scales them")
            points = replace(points, colors=table[:, 3:6].round().clip(0, 255).astype(np.uint8))
    if objects is not None:
        objects = replace(objects.take(rows[is_object]), boxes=boxes[is_object])
    return replace(scene, points=points, objects=objects), matrix
