"""Separates a room from the outliers around it, in any orientation and at any scale."""

from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...ops.normals import fit_planes
from ...structures.points import affine
from .voxels import Voxels, components

_VOXELS_PER_RADIUS, _MIN_DENSITY = 36, 20
# Below this share of the usual density, points are noise and not a surface.
_SPARSE = 0.1
# A connected part with this share of the points belongs to the room, and shapes its frame.
_MAIN_PART = 0.08
# A part with less than this share may be something that was seen through a window.
_STRAY_PART = 0.04
# In a cloud with fewer points, a small object cannot be told from noise.
_FEW_POINTS = 20_000


class VoxelClusters(NamedTuple):
    """A cloud's voxels, classified by local density and by connected component."""

    voxels: Voxels
    voxel_size: float
    dense: np.ndarray  # (V,) on a surface
    main: np.ndarray  # (V,) on a large connected surface
    shares: np.ndarray  # (V,) the share of all points that is in the voxel's component

    @staticmethod
    def of(xyz: np.ndarray) -> VoxelClusters:
        sample = xyz[:: len(xyz) // 20_000 + 1]
        middle = np.median(sample, 0)
        with np.errstate(over="ignore"):
            radius = np.quantile(np.linalg.norm(sample - middle, axis=1), 0.95, method="lower")
        if not 1e-12 < radius < 1e12:
            raise InputError("its points are all in one place, or impossibly far apart")
        # A sparse cloud needs larger voxels, for its surfaces to hold together.
        size = float(radius * max(1 / _VOXELS_PER_RADIUS, 6 / np.sqrt(len(xyz))))
        voxels, pairs, density, typical = _neighborhoods(xyz, middle, size)
        if typical < _MIN_DENSITY:
            # Most points are in one spot, as under a scanner, and the room is sparser.
            size *= float(np.sqrt(2 * _MIN_DENSITY / typical))
            voxels, pairs, density, typical = _neighborhoods(xyz, middle, size)
        counts = voxels.counts
        dense = density >= _SPARSE * typical
        component_ids = components(len(counts), pairs[dense[pairs[:, 0]] & dense[pairs[:, 1]]])
        shares = np.bincount(component_ids, counts * dense)[component_ids] / len(xyz)
        # A scan without its floor is in pieces, and smaller ones then have to count.
        choices = (shares >= _MAIN_PART, shares >= _STRAY_PART)
        main = next((rows for rows in choices if counts[rows].sum() > 0.6 * len(xyz)), dense)
        return VoxelClusters(voxels, size, dense, main, shares)

    def in_room(self, rotation: np.ndarray) -> np.ndarray:
        """Mark the points to keep, given the rotation that aligns the room with the axes."""
        centroids, sparse_planes = affine(self.voxels.centroids, rotation), self._sparse_planes()
        room = np.vstack([centroids[self.main], centroids[sparse_planes]])
        low, high = room.min(0), room.max(0)
        outside = np.maximum(low - centroids, centroids - high).max(1)
        # A door or a shelf may be detached, but is not far from the rest.
        keep = self.dense & ((outside < 0.3 * (high - low).max()) | (self.shares >= _STRAY_PART))
        if len(sparse_planes) or len(self.voxels.of_point) < _FEW_POINTS:
            keep |= outside < self.voxel_size
        return keep[self.voxels.of_point]

    def _sparse_planes(self) -> np.ndarray:
        """Return sparse voxels on planes, such as walls far from a scanner, if there are many."""
        sparse = np.flatnonzero(~self.dense)
        if len(sparse) < 100:
            return sparse[:0]
        rows, centroids = sparse[:: len(sparse) // 2000 + 1], self.voxels.centroids
        flat = fit_patches(centroids[sparse], centroids[rows], 10)[1] > 0.5
        return rows[flat] if flat.mean() > 0.15 else sparse[:0]


def _neighborhoods(
    xyz: np.ndarray, middle: np.ndarray, size: float
) -> tuple[Voxels, np.ndarray, np.ndarray, float]:
    """Return voxels, adjacent pairs, each neighbourhood's point count, and the typical count."""
    voxels = Voxels.of(xyz, middle, size)
    counts, pairs = voxels.counts, voxels.touching()
    density = counts.astype(float)
    for own, other in (pairs.T, pairs.T[::-1]):
        density += np.bincount(own, counts[other], len(counts))
    # An unweighted median would follow the noise; one weighted by count, the spot near a scanner.
    typical = np.quantile(density, 0.5, weights=np.sqrt(counts), method="inverted_cdf")
    return voxels, pairs, density, float(typical)


def trim_outliers(values: np.ndarray) -> np.ndarray:
    """Sort one coordinate of a room's points, and trim the few that lie beyond a gap."""
    ordered, tail = np.sort(values), int(_MAIN_PART * len(values))
    gap = 0.04 * (ordered[-1 - tail] - ordered[tail])
    before = np.flatnonzero(np.diff(ordered[: tail + 1]) > gap)
    after = np.flatnonzero(np.diff(ordered[len(values) - tail - 1 :]) > gap)
    return ordered[before.max(initial=-1) + 1 : len(values) - tail + after.min(initial=tail)]


def fit_patches(
    support: np.ndarray, queries: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the normal and flatness (0 to 1) of the `count` nearest neighbours of each query."""
    normals, neighbors = fit_planes(support, queries, count)
    offsets = support[neighbors] - queries[:, None]
    across = np.square(np.einsum("nkc,nc->nk", offsets, normals)).sum(1)
    spread = np.einsum("nkc,nkc->n", offsets, offsets) + 1e-300
    return normals, np.exp(-30 * across / spread)
