"""Augmentation that changes a scan object by object. A scene without points passes unchanged."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

import numpy as np

from ...registry import TRANSFORMS
from ...structures import Objects, Points, Sample
from .base import SampleTransform

# A box was fitted to the full mesh, which reaches about this much further than its thinned points.
_BOX_MARGIN = 0.007


class InstanceTransform(SampleTransform, ABC):
    """A transform that needs instance ids. Points without ids get those of the enclosing boxes."""

    def __call__(self, sample: Sample) -> Sample:
        points, objects = sample.scene.points, sample.scene.objects
        if points is None or not objects:
            return sample
        if points.object_ids is None:
            points = replace(
                points, object_ids=np.r_[objects.ids, -1][points.owners(objects.boxes)]
            )
        points, objects = self.change(points, objects, sample.rng)
        return replace(sample, scene=replace(sample.scene, points=points, objects=objects))

    @abstractmethod
    def change(
        self, points: Points, objects: Objects, rng: np.random.Generator
    ) -> tuple[Points, Objects]: ...


def owner_rows(points: Points, objects: Objects) -> np.ndarray:
    """Return each point's row among the objects, or -1."""
    assert points.object_ids is not None
    return objects.rows(points.object_ids)


def is_structure(objects: Objects) -> np.ndarray:
    """Return a mask of the walls, floors and ceilings, which have no detection class."""
    return np.array([name is None for name in objects.classes])


@TRANSFORMS.register_module()
@dataclass
class ThinPoints(InstanceTransform):
    """Subsample each object at its own random rate, so that point density carries no signal.

    Args:
        min_share: Each object keeps between this share of its points and all.
        drop_object, drop_floor: The chance that an object, or the floor, loses all its points.
    """

    min_share: float = 0.4
    drop_object: float = 0.05
    drop_floor: float = 0.5

    def change(
        self, points: Points, objects: Objects, rng: np.random.Generator
    ) -> tuple[Points, Objects]:
        # The last entry is for unlabelled points.
        shares = rng.uniform(self.min_share, 1, len(objects) + 1) ** (rng.random() < 0.8)
        shares *= rng.uniform(0.6, 1.2) * (rng.random(len(shares)) >= self.drop_object)
        if rng.random() < self.drop_floor:
            shares[:-1][np.array(objects.labels) == "floor"] = 0
        kept = np.flatnonzero(
            rng.random(len(points), np.float32) < shares[owner_rows(points, objects)]
        )
        return points.take(kept) if len(kept) > 1 else points, objects


@TRANSFORMS.register_module()
@dataclass
class JitterObjects(InstanceTransform):
    """Stretch objects about their base, and slide them a little. Walls and floors stay.

    Args:
        probability: The probability of changing each object.
        max_log_scale: Each axis is scaled by exp(u), with u uniform within this bound.
        shift: The slide's standard deviation, relative to the object's size (capped at 1 m).
    """

    probability: float = 0.5
    max_log_scale: float = 0.15
    shift: float = 0.08

    def change(
        self, points: Points, objects: Objects, rng: np.random.Generator
    ) -> tuple[Points, Objects]:
        moves = ((rng.random(len(objects)) < self.probability) & ~is_structure(objects))[:, None]
        centers, sizes = np.hsplit(objects.boxes, 2)
        scales = np.exp(rng.uniform(-1, 1, sizes.shape) * self.max_log_scale * moves)
        slides = rng.normal(0, self.shift, sizes.shape) * sizes.clip(max=1) * [1, 1, 0] * moves
        shifts = (centers - sizes * [0, 0, 0.5]) * (1 - scales) + slides
        rows = owner_rows(points, objects)
        point_scales = np.vstack([scales, np.ones(3)], dtype=np.float32).take(rows, 0)
        point_shifts = np.vstack([shifts, np.zeros(3)], dtype=np.float32).take(rows, 0)
        moved = points.placed(points.xyz * point_scales + point_shifts)
        return moved, replace(objects, boxes=np.hstack([centers * scales + shifts, sizes * scales]))


@TRANSFORMS.register_module()
class FitBoxes(InstanceTransform):
    """Fit each box to its object's points again, and remove the objects that have none."""

    def change(
        self, points: Points, objects: Objects, rng: np.random.Generator
    ) -> tuple[Points, Objects]:
        rows = owner_rows(points, objects)
        if rows.max() < 0:
            return points, objects
        lows, highs = points.bounds_by_group(rows + 1, len(objects) + 1)[:, 1:]
        seen = np.flatnonzero(np.isfinite(lows[:, 0]))
        lows, highs = lows[seen] - _BOX_MARGIN, highs[seen] + _BOX_MARGIN
        boxes = np.hstack([(lows + highs) / 2, highs - lows], dtype=float)
        return points, replace(objects.take(seen), boxes=boxes)
