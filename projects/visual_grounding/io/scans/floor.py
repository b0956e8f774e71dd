"""Finds the floor of a scan that stands roughly upright."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ...structures.points import affine
from .rotations import levelling
from .surface import Surface

# A plane with more than this share of the surface under it is not the floor.
_MAX_SHARE_BELOW = 0.07
_MIN_AREA = 0.02
# The share of the floor plan that must end at one height. Incomplete walls end less evenly.
_MIN_STANDING_SHARE = 0.12


class Floor(NamedTuple):
    normal: np.ndarray  # (3,) pointing up
    point: np.ndarray  # (3,) in its middle
    room_height: float  # approximate; sets the tolerances in a scan of unknown scale

    def reflections(self, xyz: np.ndarray, surface: Surface) -> np.ndarray:
        """Return the rows of the points that lie under the floor, and so cannot be real."""
        rotation, thickness = levelling(self.normal), 0.05 * self.room_height
        plane = self.point @ self.normal
        rows = np.flatnonzero(xyz @ self.normal < plane - thickness)
        # Floors sag and have steps, so each point is compared with the floor that is nearest.
        level = surface.turned(rotation)
        heights = level.xyz[:, 2] - plane
        patches = level.xyz[level.level & (heights < thickness) & (heights > -3 * thickness)]
        if not len(rows) or len(patches) < 4:
            return rows
        under = affine(xyz[rows], rotation)
        nearest = KDTree(patches[:, :2]).query(under[:, :2], 4)[1]
        return rows[under[:, 2] < patches[nearest, 2].max(1) - thickness]


def find_floor(surface: Surface) -> Floor | None:
    """Fit the largest horizontal plane that has almost no points under it."""
    heights = surface.xyz[surface.main, 2]
    height = _room_height(heights)
    tolerance, patches = 0.02 * height, surface.xyz[surface.level]
    levels = np.sort(patches[:, 2])
    areas = _count_within(levels, tolerance)
    areas[levels - 2.5 * tolerance > np.quantile(heights, _MAX_SHARE_BELOW)] = 0
    if areas.max(initial=0) < max(_MIN_AREA * len(surface.xyz), 10):
        return None

    point, slope = np.array([0, 0, levels[areas.argmax()]]), np.zeros(2)
    for _ in range(6):
        offsets = patches - point
        weights = np.exp(
            -0.5 * np.square((offsets[:, 2] - offsets[:, :2] @ slope) / (2 * tolerance))
        )
        point = weights @ patches / weights.sum()
        moments = ((patches - point).T * weights) @ (patches - point) / weights.sum()
        # Regularise the slope: for a small patch of floor, the walls' estimate is more reliable.
        slope = np.linalg.solve(moments[:2, :2] + np.eye(2) * (0.1 * height) ** 2, moments[:2, 2])
    normal = np.append(-slope, 1)
    return Floor(normal / np.linalg.norm(normal), point, height)


def lowest_real_height(xyz: np.ndarray) -> float:
    """Return the height below which points are reflections, in an upright scan with no floor."""
    x, y, z = xyz.T
    height = _room_height(z)
    if not height > 1e-3 * max(np.ptp(x), np.ptp(y)):
        return -np.inf
    cells = np.floor((xyz[:, :2] - xyz[:, :2].min(0)) / (0.08 * height)).astype(np.int64)
    order = z.argsort()
    bottoms = np.sort(z[order][np.unique(cells[order] @ [2**20, 1], return_index=True)[1]])
    tolerance = 0.02 * height
    counts = _count_within(bottoms, tolerance) * (
        bottoms - tolerance <= np.quantile(z, _MAX_SHARE_BELOW)
    )
    best = counts.argmax()
    # A reflection reaches far down. What dips only a little is an uneven end of the walls.
    is_deep = bottoms[0] < bottoms[best] - 0.12 * height
    if not is_deep or counts[best] < max(_MIN_STANDING_SHARE * len(bottoms), 10):
        return -np.inf
    return float(bottoms[best] - 0.05 * height)


def _room_height(heights: np.ndarray) -> float:
    """Estimate the room's height without the extremes, which may be reflections or noise."""
    return np.quantile(heights, 0.97) - np.quantile(heights, 0.04)


def _count_within(values: np.ndarray, tolerance: float) -> np.ndarray:
    """For each sorted value, count the values within `tolerance` of it."""
    return values.searchsorted(values + tolerance) - values.searchsorted(values - tolerance)
