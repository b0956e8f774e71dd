"""Tells a room from the stray points around it, in any orientation and at any scale."""

from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...ops.normals import fit_planes
from ...structures.points import affine
from .voxels import Voxels, components

_VOXELS_PER_RADIUS, _LEAST_AROUND = 36, 20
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
    def of(xyz: np.ndarray) -> Parts:
        sample = xyz[:: len(xyz) // 20_000 + 1]
        middle = np.median(sample, 0)
        with np.errstate(over="ignore"):
            radius = np.quantile(np.linalg.norm(sample - middle, axis=1), 0.95, method="lower")
        if not 1e-12 < radius < 1e12:
            raise InputError("its points are all in one place, or impossibly far apart")
        # A sparse cloud needs larger voxels, for its surfaces to hold together.
        size = float(radius * max(1 / _VOXELS_PER_RADIUS, 6 / np.sqrt(len(xyz))))
        voxels, pairs, around, usual = _neighborhoods(xyz, middle, size)
        if usual < _LEAST_AROUND:
            # Most points are in one spot, as under a scanner, and the room is sparser.
            size *= float(np.sqrt(2 * _LEAST_AROUND / usual))
            voxels, pairs, around, usual = _neighborhoods(xyz, middle, size)
        counts = voxels.counts
        dense = around >= _SPARSE * usual
        names = components(len(counts), pairs[dense[pairs[:, 0]] & dense[pairs[:, 1]]])
        shares = np.bincount(names, counts * dense)[names] / len(xyz)
        # A scan without its floor is in pieces, and smaller ones then have to count.
        choices = (shares >= _MAIN_PART, shares >= _STRAY_PART)
        main = next((rows for rows in choices if counts[rows].sum() > 0.6 * len(xyz)), dense)
        return Parts(voxels, size, dense, main, shares)

    def in_room(self, rotation: np.ndarray) -> np.ndarray:
        """Mark the points to keep, given the rotation that sets the room square with the axes."""
        centroids, faint = affine(self.voxels.centroids, rotation), self._faint_surfaces()
        room = np.vstack([centroids[self.main], centroids[faint]])
        low, high = room.min(0), room.max(0)
        outside = np.maximum(low - centroids, centroids - high).max(1)
        # A door or a shelf may be detached, but is not far from the rest.
        keep = self.dense & ((outside < 0.3 * (high - low).max()) | (self.shares >= _STRAY_PART))
        if len(faint) or len(self.voxels.of_point) < _FEW_POINTS:
            keep |= outside < self.voxel_size
        return keep[self.voxels.of_point]

    def _faint_surfaces(self) -> np.ndarray:
        """Return the sparse voxels that lie flat, if many do, as far from a laser scanner."""
        sparse = np.flatnonzero(~self.dense)
        if len(sparse) < 100:
            return sparse[:0]
        rows, centroids = sparse[:: len(sparse) // 2000 + 1], self.voxels.centroids
        flat = fit_patches(centroids[sparse], centroids[rows], 10)[1] > 0.5
        return rows[flat] if flat.mean() > 0.15 else sparse[:0]


def _neighborhoods(
    xyz: np.ndarray, middle: np.ndarray, size: float
) -> tuple[Voxels, np.ndarray, np.ndarray, float]:
    """Return voxels, the pairs that touch, the points in and around each, and the usual number."""
    voxels = Voxels.of(xyz, middle, size)
    counts, pairs = voxels.counts, voxels.touching()
    around = counts.astype(float)
    for own, other in (pairs.T, pairs.T[::-1]):
        around += np.bincount(own, counts[other], len(counts))
    # By voxel, scatter would set the usual density. By point, the spot near a scanner would.
    usual = np.quantile(around, 0.5, weights=np.sqrt(counts), method="inverted_cdf")
    return voxels, pairs, around, float(usual)


def unbroken(values: np.ndarray) -> np.ndarray:
    """Sort one coordinate of a room's points, and cut off the few that lie beyond a gap."""
    ordered, tail = np.sort(values), int(_MAIN_PART * len(values))
    gap = 0.04 * (ordered[-1 - tail] - ordered[tail])
    before = np.flatnonzero(np.diff(ordered[: tail + 1]) > gap)
    after = np.flatnonzero(np.diff(ordered[len(values) - tail - 1 :]) > gap)
    return ordered[before.max(initial=-1) + 1 : len(values) - tail + after.min(initial=tail)]


def fit_patches(support: np.ndarray, at: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the normal and the flatness, from 0 to 1, of the `count` points nearest each place."""
    normals, neighbors = fit_planes(support, at, count)
    offsets = support[neighbors] - at[:, None]
    across = np.square(np.einsum("nkc,nc->nk", offsets, normals)).sum(1)
    spread = np.einsum("nkc,nkc->n", offsets, offsets) + 1e-300
    return normals, np.exp(-30 * across / spread)
