"""A scan and its objects, as arrays. Lengths are metres and z points up."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..errors import InputError
from .points import Points


@dataclass(frozen=True, eq=False)
class Objects:
    """Every instance of a scene, walls and floors too."""

    ids: np.ndarray  # (K,) the data set's own ids
    labels: tuple[str, ...]  # raw labels, such as "office chair"
    classes: tuple[str | None, ...]  # None for what is not to be detected, such as a wall
    boxes: np.ndarray  # (K, 6) gravity centre and size, axis-aligned
    colors: np.ndarray | None = None  # (K, 3) mean RGB, 0-255
    scores: np.ndarray | None = None  # (K,) a detector's confidence
    views: np.ndarray | None = None  # (K, F + 16) an image's features and geometry, in training
    predicted_labels: tuple[str, ...] | None = None  # what a model reads in place of `labels`
    aliases: tuple[tuple[int, ...], ...] | None = None  # other ids of an object labelled twice
    features: np.ndarray | None = None  # (K, F) a detector's, from its cached candidates

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def shown_labels(self) -> tuple[str, ...]:
        return self.predicted_labels or self.labels

    def rows(self, ids: np.ndarray | tuple[int, ...]) -> np.ndarray:
        """Return the row of each id, or -1 for an id that no object has."""
        wanted = np.asarray(ids, np.int64)
        if not len(self):
            return np.full(wanted.shape, -1)
        if wanted.size > self.ids.max() and self.ids.min() >= 0:
            # For a scan's points, a table is many times quicker than a search.
            table = np.full(self.ids.max() + 2, -1)
            table[self.ids] = np.arange(len(self))
            return table[wanted.clip(-1, len(table) - 1)]
        order = np.argsort(self.ids)
        rows = order[np.searchsorted(self.ids[order], wanted).clip(max=len(self) - 1)]
        return np.where(self.ids[rows] == wanted, rows, -1)

    def take(self, rows: np.ndarray) -> Objects:
        def take(values: Any) -> Any:
            return tuple(values[row] for row in rows) if isinstance(values, tuple) else values[rows]

        return replace(self, **{k: take(v) for k, v in vars(self).items() if v is not None})

    def joined(self, others: Objects) -> Objects:
        """Append objects. The optional fields are dropped."""
        return Objects(
            np.r_[self.ids, others.ids],
            self.labels + others.labels,
            self.classes + others.classes,
            np.vstack([self.boxes, others.boxes]),
        )

    def moved(self, matrix: np.ndarray) -> Objects:
        """Apply a 4x4 affine map. Each new box encloses the moved one."""
        linear = matrix[:3, :3]
        centers = self.boxes[:, :3] @ linear.T + matrix[:3, 3]
        return replace(self, boxes=np.hstack([centers, self.boxes[:, 3:] @ np.abs(linear).T]))

    def turned(self, yaws: np.ndarray) -> Objects:
        """Rotate each box about its own vertical axis, and take the axis-aligned box around it."""
        boxes, sides = self.boxes.copy(), self.boxes[:, 3:5]
        boxes[:, 3:5] = (
            abs(np.cos(yaws))[:, None] * sides + abs(np.sin(yaws))[:, None] * sides[:, ::-1]
        )
        return replace(self, boxes=boxes)


@dataclass(frozen=True, eq=False)
class Scene:
    """A room in its aligned frame. A layout has no points; a test scan has no objects."""

    id: str
    points: Points | None = None
    objects: Objects | None = None
    alignment: np.ndarray = field(default_factory=lambda: np.eye(4))  # source frame to this one
    estimated_normals: bool = False  # true if the source had neither normals nor faces
    detections: Objects | None = None  # what a model of given objects sees, if not the true ones
    moves: np.ndarray = field(default_factory=lambda: np.eye(4))  # prepared frame to this one
    gives_objects: bool = False  # give the true objects to a model that could detect its own
    has_fitted_boxes: bool = False  # some true boxes were fitted to a subsample, so are too small

    def require_points(self) -> Points:
        if self.points is None:
            raise InputError(f"scene {self.id} has no points, which this model needs")
        return self.points

    def require_objects(self) -> Objects:
        if self.objects is None:
            raise InputError(f"scene {self.id} has no labels")
        return self.objects

    @property
    def given(self) -> Objects | None:
        return self.objects if self.detections is None else self.detections

    def moved(self, matrix: np.ndarray) -> Scene:
        return replace(
            self,
            points=None if self.points is None else self.points.moved(matrix),
            objects=None if self.objects is None else self.objects.moved(matrix),
            detections=None if self.detections is None else self.detections.moved(matrix),
            alignment=matrix @ self.alignment,
            moves=matrix @ self.moves,
        )
