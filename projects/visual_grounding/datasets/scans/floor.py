"""Finds the floor of a scan that stands roughly upright."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ...structures.vectors import affine
from .rotations import levelling
from .surface import Surface

# More than this share of the surface under a plane cannot be reflections, so it is no floor.
_MAX_BENEATH = 0.07
_LEAST_AREA = 0.02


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
    height = np.quantile(heights, 0.97) - np.quantile(heights, 0.04)
    reach, patches = 0.02 * height, surface.xyz[surface.level]
    levels = np.sort(patches[:, 2])
    areas = levels.searchsorted(levels + reach) - levels.searchsorted(levels - reach)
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
