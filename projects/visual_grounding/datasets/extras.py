"""Optional data from other files: detections, 2D features, predicted labels and candidates."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..structures import Scene
from .candidates import with_candidates
from .multiview import check_multiview, with_multiview
from .predicted_labels import PredictedLabels
from .store import SceneStore
from .views import draw_views


class Extras:
    """Attaches the optional data to prepared scenes. `GroundingDataset` documents the arguments."""

    def __init__(
        self,
        detections: str | None,
        views: str | None,
        multiview: str | None,
        predicted_labels: str | None,
        candidates: str | None,
    ) -> None:
        self.detections = None if detections is None else SceneStore(detections)
        self.candidates = None if candidates is None else Path(candidates)
        self.views = None if views is None else Path(views)
        self.multiview = None if multiview is None else Path(multiview)
        self.label_file = predicted_labels

    @property
    def has_detections(self) -> bool:
        return self.detections is not None or self.candidates is not None

    @cached_property
    def labels(self) -> PredictedLabels | None:
        return None if self.label_file is None else PredictedLabels(self.label_file)

    def check(self, scene: Scene) -> None:
        """Require that every configured source has data for this scene."""
        if self.detections is not None:
            self.detections.check_finished()
            if scene.id not in self.detections:
                raise InputError(f"{self.detections.root} has no detections for {scene.id}")
        if self.views is not None and not (self.views / f"{scene.id}.npy").is_file():
            raise InputError(f"{self.views} has no 2D features for {scene.id}")
        if self.candidates is not None and not (self.candidates / f"{scene.id}.npz").is_file():
            raise InputError(f"{self.candidates} has no candidates for {scene.id}")
        if self.multiview is not None:
            check_multiview(scene, self.multiview)
        if self.labels is not None and scene.objects:
            self.labels.attach(scene.objects, scene.id)

    def join(self, scene: Scene, rng: np.random.Generator) -> Scene:
        """Return the scene with the data of every configured source attached."""
        if self.candidates is not None:
            scene = with_candidates(scene, self.candidates / f"{scene.id}.npz")
        objects, points = scene.objects, scene.points
        if self.detections is not None:
            scene = replace(scene, detections=self.detections.load(scene.id).objects)
        if self.views is not None and objects:
            objects = draw_views(objects, self.views / f"{scene.id}.npy", rng)
        if self.labels is not None and objects:
            objects = self.labels.attach(objects, scene.id)
        if self.multiview is not None and points:
            points = with_multiview(points, scene.id, self.multiview)
        return replace(scene, objects=objects, points=points)
