"""Tells a room from the stray points around it, in any orientation and at any scale."""

from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...structures.vectors import affine
from .voxels import Voxels, components

_VOXELS_PER_RADIUS = 36
# Below this share of the usual density, points are scatter and not a surface.
_SPARSE = 0.1
# A connected part with this share of the points belongs to the room, and shapes its frame.
_MAIN_PART = 0.08
# A part with less than this share may be something that was seen through a window.
_STRAY_PART = 0.04
# In a cloud with fewer points, a small object cannot be told from scatter.
_FEW_POINTS = 20_000


class Parts(NamedTuple):
    """A cloud's voxels, sorted by how surely they belong to the room."""

    voxels: Voxels
    voxel_size: float
    dense: np.ndarray  # (V,) on a surface
    main: np.ndarray  # (V,) on a large connected surface
    shares: np.ndarray  # (V,) of all points, in the connected surface that the voxel is on

    @staticmethod
    def of(xyz: np.ndarray) -> "Parts":
        sample = xyz[:: len(xyz) // 20_000 + 1]
        middle = np.median(sample, 0)
        with np.errstate(over="ignore"):
            radius = np.quantile(np.linalg.norm(sample - middle, axis=1), 0.95, method="lower")
        if not 1e-12 < radius < 1e12:
            raise InputError("its points are all in one place, or impossibly far apart")
        # A sparse cloud needs larger voxels, for its surfaces to hold together.
        size = float(radius * max(1 / _VOXELS_PER_RADIUS, 6 / np.sqrt(len(xyz))))
        voxels = Voxels.of(xyz, middle, size)
        counts, pairs = voxels.counts, voxels.touching()
        around = counts + sum(
            np.bincount(pairs[:, side], counts[pairs[:, 1 - side]], len(counts)) for side in (0, 1)
        )
        # By voxel, scatter would set the usual density. By point, the spot near a scanner would.
        usual = np.quantile(around, 0.5, weights=np.sqrt(counts), method="inverted_cdf")
        dense = around >= _SPARSE * usual
        names = components(len(counts), pairs[dense[pairs[:, 0]] & dense[pairs[:, 1]]])
        shares = np.bincount(names, counts * dense)[names] / len(xyz)
        # A scan without its floor is in pieces, and smaller ones then have to count.
        choices = (shares >= _MAIN_PART, shares >= _STRAY_PART)
        main = next((rows for rows in choices if counts[rows].sum() > 0.6 * len(xyz)), dense)
        return Parts(voxels, size, dense, main, shares)

    def in_room(self, rotation: np.ndarray) -> np.ndarray:
        """Mark the points to keep, given the rotation that sets the room square with the axes."""
        centroids = affine(self.voxels.centroids, rotation)
        low, high = centroids[self.main].min(0), centroids[self.main].max(0)
        outside = np.maximum(low - centroids, centroids - high).max(1)
        # A door or a shelf may be detached, but is not far from the rest.
        keep = self.dense & ((outside < 0.3 * (high - low).max()) | (self.shares >= _STRAY_PART))
        if len(self.voxels.of_point) < _FEW_POINTS:
            keep |= outside < self.voxel_size
        return keep[self.voxels.of_point]
