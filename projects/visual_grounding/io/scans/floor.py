"""Finds the floor of a scan that stands roughly upright."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ...structures.points import affine
from .rotations import levelling
from .surface import Surface

# More than this share of the surface under a plane cannot be reflections, so it is no floor.
_MAX_BENEATH = 0.07
_LEAST_AREA = 0.02
# Of the plan. Walls whose lower parts were only missed by the scanner end more raggedly.
_LEAST_STANDING = 0.12


class Floor(NamedTuple):
    normal: np.ndarray  # (3,) pointing up
    point: np.ndarray  # (3,) in its middle
    room_height: float  # roughly, as a yardstick in a scan of unknown scale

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
    """Fit the largest level plane that has next to nothing under it."""
    heights = surface.xyz[surface.main, 2]
    height = _room_height(heights)
    reach, patches = 0.02 * height, surface.xyz[surface.level]
    levels = np.sort(patches[:, 2])
    areas = _count_within(levels, reach)
    areas[levels - 2.5 * reach > np.quantile(heights, _MAX_BENEATH)] = 0
    if areas.max(initial=0) < max(_LEAST_AREA * len(surface.xyz), 10):
        return None

    point, slope = np.array([0, 0, levels[areas.argmax()]]), np.zeros(2)
    for _ in range(6):
        offsets = patches - point
        weights = np.exp(-0.5 * np.square((offsets[:, 2] - offsets[:, :2] @ slope) / (2 * reach)))
        point = weights @ patches / weights.sum()
        moments = ((patches - point).T * weights) @ (patches - point) / weights.sum()
        # A small patch of floor says less about the slope than the walls have said.
        slope = np.linalg.solve(moments[:2, :2] + np.eye(2) * (0.1 * height) ** 2, moments[:2, 2])
    normal = np.append(-slope, 1)
    return Floor(normal / np.linalg.norm(normal), point, height)


def lowest_real_height(xyz: np.ndarray) -> float:
    """In an upright scan without a floor, reflections lie under where walls and furniture end."""
    x, y, z = xyz.T
    height = _room_height(z)
    if not height > 1e-3 * max(np.ptp(x), np.ptp(y)):
        return -np.inf
    cells = np.floor((xyz[:, :2] - xyz[:, :2].min(0)) / (0.08 * height)).astype(np.int64)
    order = z.argsort()
    bottoms = np.sort(z[order][np.unique(cells[order] @ [2**20, 1], return_index=True)[1]])
    reach = 0.02 * height
    counts = _count_within(bottoms, reach) * (bottoms - reach <= np.quantile(z, _MAX_BENEATH))
    best = counts.argmax()
    # A reflection reaches far down. What dips only a little is an uneven end of the walls.
    is_deep = bottoms[0] < bottoms[best] - 0.12 * height
    if not is_deep or counts[best] < max(_LEAST_STANDING * len(bottoms), 10):
        return -np.inf
    return float(bottoms[best] - 0.05 * height)


def _room_height(heights: np.ndarray) -> float:
    """Leave out the extremes, which may be reflections or noise."""
    return np.quantile(heights, 0.97) - np.quantile(heights, 0.04)


def _count_within(values: np.ndarray, reach: float) -> np.ndarray:
    """For each of some sorted values, count those that are near it."""
    return values.searchsorted(values + reach) - values.searchsorted(values - reach)
