"""Copy-and-paste augmentation, with objects from the other training scans."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from ...errors import InputError
from ...registry import DATASETS, TRANSFORMS
from ...structures import Objects, Points
from ..store import SceneStore
from .instances import InstanceTransform, is_structure

_MIN_POINTS, _PLACES_TRIED = 30, 8


@TRANSFORMS.register_module()
class PasteObjects(InstanceTransform):
    """Add objects at their own height, turned and stretched, where the room has space.

    Rare labels are oversampled. Pasting can make a scene's sentences false, so use it only to
    train a detector, or before a step that generates the sentences.

    Args:
        scenes: The folder of prepared scenes.
        annotations: A reader's config. Objects come from the prepared scenes that it names.
        count: Objects to add to each scan.
    """

    def __init__(self, scenes: str, annotations: dict[str, Any], count: int = 6) -> None:
        self.store, self.count = SceneStore(scenes), count
        self.sources: list[tuple[str, int]] = []
        labels = []
        for name in sorted({item.scene_id for item in DATASETS.build(annotations).read()}):
            scene = self.store.load(name) if name in self.store else None
            if scene and scene.objects and scene.points and scene.points.object_ids is not None:
                rows = scene.objects.rows(scene.points.object_ids)
                sizes = np.bincount(rows + 1, minlength=len(scene.objects) + 1)[1:]
                for row in np.flatnonzero((sizes >= _MIN_POINTS) & ~is_structure(scene.objects)):
                    self.sources.append((name, int(row)))
                    labels.append(scene.objects.labels[row])
        if not labels:
            raise InputError(f"PasteObjects found no labelled points in {scenes}")
        counts = Counter(labels)
        weights = np.array([max(counts[label], 5) ** -0.5 for label in labels])
        self.chances = weights / weights.sum()

    def change(
        self, points: Points, objects: Objects, rng: np.random.Generator
    ) -> tuple[Points, Objects]:
        parts, room = [points], points.xyz[::50, :2]
        floor = points.floor()
        for source in rng.choice(len(self.sources), self.count, p=self.chances):
            cloud, pasted = self._load(source, rng)
            places = rng.uniform(room.min(0), room.max(0), (_PLACES_TRIED, 2))
            shift = np.eye(4)
            shift[:3, 3] = [*_emptiest_place(places, pasted.boxes[0], objects), floor]
            new_id = objects.ids.max() + 1
            parts.append(replace(cloud.moved(shift), object_ids=np.full(len(cloud), new_id)))
            objects = objects.joined(replace(pasted.moved(shift), ids=np.array([new_id])))
        return Points.joined(parts), objects

    def _load(self, source: int, rng: np.random.Generator) -> tuple[Points, Objects]:
        """Load one object, randomly rotated and scaled, centred in x and y with the floor at 0."""
        name, row = self.sources[source]
        scene = self.store.load(name)
        points = scene.require_points()
        pasted = scene.require_objects().take(np.array([row]))
        cloud = points.take(np.flatnonzero(points.object_ids == pasted.ids[0]))
        angle = rng.uniform(0, 360) if rng.random() < 0.5 else 90 * rng.integers(4)
        matrix = np.eye(4)
        matrix[:3, :3] = Rotation.from_euler("z", angle, degrees=True).as_matrix()
        matrix[:3] *= np.exp(rng.uniform(-0.15, 0.15, (3, 1)))
        matrix[:3, 3] = matrix[:3, :3] @ -np.r_[pasted.boxes[0, :2], points.floor()]
        cloud = cloud.moved(matrix)
        return replace(cloud, heights=cloud.xyz[:, 2]), pasted.moved(matrix)


def _emptiest_place(places: np.ndarray, box: np.ndarray, objects: Objects) -> np.ndarray:
    """Choose among (n, 2) places the one where the box overlaps the objects least."""
    others = objects.boxes[~is_structure(objects)]
    centers = np.c_[places, np.full(len(places), box[2])]
    overlaps = (others[:, 3:] + box[3:]) / 2 - abs(centers[:, None] - others[:, :3])
    return places[overlaps.clip(0).prod(2).sum(1).argmin()]
