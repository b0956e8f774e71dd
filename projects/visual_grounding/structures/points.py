"""A point cloud, as arrays. Lengths are metres and z points up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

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
        return Points(
            **{
                name: np.concatenate([part_arrays[name] for part_arrays in arrays])
                for name in shared
            }
        )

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

    def fit_boxes(self) -> dict[int, np.ndarray]:
        """Return the centre and size of the points of each object id."""
        if self.object_ids is None:
            return {}
        ids, groups = np.unique(self.object_ids, return_inverse=True)
        lows, highs = self.bounds_by_group(groups, len(ids))
        boxes = np.hstack([(lows + highs) / 2, highs - lows])
        return {int(id_): box for id_, box in zip(ids, boxes, strict=True) if id_ >= 0}

    def within(self, box: np.ndarray) -> np.ndarray:
        """Return the rows of the points in a box, with 1 mm of tolerance."""
        center, half_size = box[:3].astype(float), box[3:] / 2 + 1e-3
        # Testing x alone first is several times quicker than testing whole rows.
        rows = np.flatnonzero(abs(self.xyz[:, 0] - center[0]) <= half_size[0])
        return rows[(abs(self.xyz[rows] - center) <= half_size).all(1)]

    def owners(self, boxes: np.ndarray) -> np.ndarray:
        """For each point, return the row of the smallest of the (K, 6) boxes around it, or -1."""
        rows = np.full(len(self), -1)
        # Some thickness, so that a flat wall does not count as smaller than what hangs on it.
        for row in np.argsort(-(boxes[:, 3:] + 0.05).prod(1), kind="stable"):
            rows[self.within(boxes[row])] = row
        return rows

    def floor(self) -> float:
        if self.heights is not None:
            return float(np.mean(self.xyz[::50, 2] - self.heights[::50]))
        # The 0.99th percentile, as in VoteNet: the lowest points are noise.
        return float(np.percentile(self.xyz[:, 2], 0.99))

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


def affine(vectors: np.ndarray, linear: np.ndarray, shift: np.ndarray | float = 0.0) -> np.ndarray:
    """Map (N, 3) vectors. Float32 stays float32, although the matrix is float64."""
    dtype = np.result_type(vectors, np.float32)
    return vectors @ linear.T.astype(dtype) + np.asarray(shift, dtype)


def unit_vectors(vectors: np.ndarray) -> np.ndarray:
    """Normalise (N, 3) vectors. Zero vectors stay zero."""
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-20)
