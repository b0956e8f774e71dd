"""The input of the voxel model, which takes points, boxes or both."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...errors import InputError
from ...registry import MODELS
from ...structures import Objects, Points, Queries, Sample, Scene, SceneBatch
from ..interfaces import ModelInputs
from .base import Preprocessor
from .given import LayoutPreprocessor
from .scan import point_objects
from .selection import CandidateSelection


@MODELS.register_module()
class VoxelPreprocessor(LayoutPreprocessor):
    """Passes on all of a scan's points, each with its height and any colour.

    The model detects objects unless the scene gives it some. A batch may mix both kinds of scene.
    The classes are the commonest raw labels of the training scenes.

    Args:
        num_labels: The most labels to classify. Objects with rarer ones are still detected.
    """

    needs = ()
    features = ("height",)
    reads_labels = True

    def __init__(self, num_labels: int = 200) -> None:
        super().__init__(num_labels)

    def forward(self, data: Sequence[Sample], training: bool = False) -> ModelInputs:
        scenes = self._hide_truth_at_test(data, training)
        boxes, classes = self._objects(scenes)
        to_detect = np.zeros(classes.shape, bool)
        for flags, scene in zip(to_detect, scenes, strict=True):
            if objects := scene.objects:
                flags[: len(objects)] = [name is not None for name in objects.classes]

        clouds = [_cloud(sample.scene) for sample in data]
        shape = len(data), max(map(len, clouds))
        xyz, columns = np.zeros((*shape, 3), np.float32), np.full((*shape, 4), np.nan, np.float32)
        owners = np.full(shape, -1)
        for row, (cloud, scene) in enumerate(zip(clouds, scenes, strict=True)):
            valid = slice(len(cloud))
            xyz[row, valid], owners[row, valid] = cloud.xyz, point_objects(cloud, scene)
            if cloud.colors is not None:
                columns[row, valid, :3] = cloud.colors / np.float32(255)
            columns[row, valid, 3] = cloud.with_heights().heights

        selection, given = self._select(data), None
        if selection.mask.any():
            given = self._given(
                selection,
                **self._object_fields(data, selection.objects, selection.unpadded_masks()),
            )
        features = self._tensor(columns, np.float32)
        batch = SceneBatch(
            xyz=self._tensor(xyz, np.float32),
            features=features,
            appearance=features[..., :3],
            point_objects=self._tensor(owners, np.int64),
            boxes=boxes,
            classes=classes,
            given=given,
            point_mask=self._tensor(np.arange(shape[1]) < np.c_[list(map(len, clouds))], bool),
            to_detect=self._tensor(to_detect, bool),
            class_names=self.classes,
        )
        return {"scenes": batch, "queries": self._queries(data, scenes, boxes.shape[1])}

    def _select(self, samples: Sequence[Sample]) -> CandidateSelection:
        return CandidateSelection.of(samples, [_given(sample.scene) for sample in samples])

    def _queries(self, samples: Sequence[Sample], scenes: list[Scene], slots: int) -> Queries:
        queries = replace(Preprocessor._queries(self, samples, scenes, slots), by_scene=False)
        if all(len(_given(sample.scene)) for sample in samples):
            return self._with_contexts(queries, samples)
        return queries


def _cloud(scene: Scene) -> Points:
    """Return the points, or one dummy point, so that no layer gets an empty tensor."""
    if scene.points is None and not scene.given:
        raise InputError(f"scene {scene.id} has neither points nor objects")
    return scene.points or Points(np.zeros((1, 3), np.float32), object_ids=np.array([-1]))


def _given(scene: Scene) -> Objects:
    """Return the objects to choose among. They are empty if the model is to detect its own."""
    is_given = scene.points is None or scene.detections is not None or scene.gives_objects
    return (is_given and scene.given) or Objects(np.zeros(0, int), (), (), np.zeros((0, 6)))
