"""A scan and its objects, as arrays. Lengths are metres and z points up."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from .vectors import affine, percentiles, rows_within, unit_vectors

NUM_MULTIVIEW = 128


@dataclass(frozen=True, eq=False)
class Points:
    """A point cloud. Every array has one row per point."""

    xyz: np.ndarray  # (N, 3)
    colors: np.ndarray | None = None  # (N, 3) uint8
    normals: np.ndarray | None = None  # (N, 3) unit length, or zero where unknown
    object_ids: np.ndarray | None = None  # (N,) -1 where unlabelled
    source_rows: np.ndarray | None = None  # (N,) each point's row in the source file
    heights: np.ndarray | None = None  # (N,) above the floor
    multiview: np.ndarray | None = None  # (N, 128) image features, projected onto the points

    def __len__(self) -> int:
        return len(self.xyz)

    def arrays(self) -> dict[str, np.ndarray]:
        return {name: array for name, array in vars(self).items() if array is not None}

    def take(self, rows: np.ndarray) -> Points:
        return Points(**{name: array.take(rows, 0) for name, array in self.arrays().items()})

    @staticmethod
    def joined(parts: Sequence[Points]) -> Points:
        """Concatenate the arrays that all the parts have."""
        arrays = [part.arrays() for part in parts]
        shared = set.intersection(*map(set, arrays))
        return Points(**{name: np.concatenate([own[name] for own in arrays]) for name in shared})

    def placed(self, xyz: np.ndarray) -> Points:
        """Move the points to positions nearby. Their heights follow, and their normals stay."""
        heights = None if self.heights is None else self.heights + (xyz[:, 2] - self.xyz[:, 2])
        return replace(self, xyz=xyz, heights=heights)

    def bounds_by_group(self, groups: np.ndarray, num_groups: int) -> np.ndarray:
        """Return the (2, groups, 3) minima and maxima. They are infinite for an empty group."""
        bounds = np.full((2, 3, num_groups), [[[np.inf]], [[-np.inf]]], self.xyz.dtype)
        for axis, values in enumerate(self.xyz.T):
            np.minimum.at(bounds[0, axis], groups, values)
            np.maximum.at(bounds[1, axis], groups, values)
        return bounds.mT

    def within(self, box: np.ndarray) -> np.ndarray:
        """Return the rows of the points in a box, give or take its rounding."""
        return rows_within(self.xyz, box[:3], box[3:] / 2 + 1e-3)

    def owners(self, objects: Objects) -> np.ndarray:
        """Return the row of the smallest box around each point, or -1."""
        rows = np.full(len(self), -1)
        # Some thickness, so that a flat wall does not count as smaller than what hangs on it.
        for row in np.argsort(-(objects.boxes[:, 3:] + 0.05).prod(1), kind="stable"):
            rows[self.within(objects.boxes[row])] = row
        return rows

    def floor(self) -> float:
        if self.heights is not None:
            return float(np.mean(self.xyz[::50, 2] - self.heights[::50]))
        # The 0.99th percentile, as in VoteNet: the lowest points are noise.
        return float(percentiles(self.xyz[:, 2], [0.99])[0])

    def with_heights(self) -> Points:
        """Measure heights, unless they were measured before an augmentation tilted the floor."""
        if self.heights is not None:
            return self
        return replace(self, heights=self.xyz[:, 2] - self.floor())

    def moved(self, matrix: np.ndarray) -> Points:
        """Apply a 4x4 affine map to positions, normals and heights."""
        linear, normals, heights = matrix[:3, :3], self.normals, self.heights
        if normals is not None:
            normals = unit_vectors(affine(normals, np.linalg.inv(linear).T))
        if heights is not None:
            heights = heights * float(np.linalg.norm(linear[2]))
        xyz = affine(self.xyz, linear, matrix[:3, 3])
        return replace(self, xyz=xyz, normals=normals, heights=heights)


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
    aliases: tuple[tuple[int, ...], ...] | None = None  # more ids of one that was labelled twice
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
        """Append objects. Only the fields that every object has remain."""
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
        """Turn each box about its own vertical axis, and enclose it."""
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
    gives_objects: bool = False  # a model that can also detect is to choose among the true objects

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
