"""Scores how much a scan looks like a room that stands upright."""

from typing import NamedTuple

import numpy as np

from .surface import Surface, squareness

GRID = 10


class RoomView(NamedTuple):
    """The patches within the room, for one guess at up, with the walls along x and y."""

    surface: Surface
    positions: np.ndarray  # (N, 3) normalised to 0-1 across the room
    sides: np.ndarray  # (3,) in the scan's unit

    @staticmethod
    def of(surface: Surface) -> RoomView:
        columns = np.ascontiguousarray(surface.xyz[surface.main].T)
        low, above_reflections, high = np.percentile(columns, [0.5, 4, 99.5], -1)
        low[2] = above_reflections[2]
        sides = np.maximum(high - low, 1e-3 * (high - low).max() + 1e-300)
        positions = (surface.xyz - low) / sides
        within = (abs(positions - 0.5) < 0.55).all(1)
        return RoomView(surface.take(within), positions[within].clip(0, 0.999), sides)

    def plan(self, rows: np.ndarray | slice = slice(None), grid: int = GRID) -> np.ndarray:
        """Mark the cells of the floor plan that have any of these patches."""
        cells = (self.positions[rows, :2] * grid).astype(int) @ [grid, 1]
        return np.bincount(cells, minlength=grid**2) > 0

    def cover(self, rows: np.ndarray) -> float:
        """Return the share of the floor plan that these patches cover."""
        return float(self.plan(rows).sum() / self.plan().sum())

    def mid_room(self) -> np.ndarray:
        """Mark the patches that are clear of the floor, the ceiling and the outer walls."""
        return (abs(self.positions - 0.5) < [0.38, 0.38, 0.42]).all(1)

    def wall_shares(self) -> np.ndarray:
        """Return the share of the patches that is on each of the four outer walls."""
        positions, facing = self.positions[:, :2], abs(self.surface.normals[:, :2]) > 0.9
        return np.append(
            ((positions < 0.12) & facing).mean(0), ((positions > 0.88) & facing).mean(0)
        )

    def upper_floor(self, least_cover: float) -> float | None:
        """Return the normalised height of a second floor: a slab halfway up, above the first."""
        heights, level = self.positions[:, 2], self.surface.level
        halfway = np.sort(heights[level & (abs(heights - 0.52) < 0.18)])
        if not len(halfway):
            return None
        slab_height = halfway[
            (halfway.searchsorted(halfway + 0.03) - np.arange(len(halfway))).argmax()
        ]
        slab, ground = level & (abs(heights - slab_height - 0.015) < 0.03), level & (heights < 0.06)
        # Rule out beds: no floor is visible under one, and little stands on it.
        layers = self.plan(slab) & self.plan(ground)
        if (
            layers.sum() < least_cover * self.plan().sum()
            or (heights > slab_height + 0.08).mean() < 0.2
        ):
            return None
        return float(slab_height)


def uprightness(view: RoomView, metres_per_unit: float) -> float:
    """Return the log odds, up to a constant, that z is up.

    The weights are a rounded logistic regression on ScanNet's training rooms, also with ceilings
    added and joined into flats. The cues in metres are weak enough for a scale that is 50% off.
    """
    surface, heights = view.surface, view.positions[:, 2]
    height, level, flatness = view.sides[2] * metres_per_unit, surface.level, surface.flatness
    slopes, between = abs(surface.normals[:, 2]), abs(heights - 0.5) < 0.42
    mid_room = view.mid_room()
    upright, clutter = slopes < 0.3, (1 - flatness) * between
    high_walls, walls = (
        view.plan(r, 2 * GRID).sum() for r in (upright & (heights > 0.85), upright)
    )
    ceiling = view.cover(level & (heights > 0.88))
    return float(
        # A floor lies under the whole plan.
        6 * view.cover(heights < 0.1)
        # Furniture stands on it, in the lower half of the room. Desks have a known height.
        + 2.5 * np.log((mid_room & (abs(heights - 0.285) < 0.165)).mean() + 0.003)
        + 18 * (0.5 - heights[mid_room]).sum() / (mid_room.sum() + 20)
        + 9.5 * np.sqrt((level & (abs(heights * height - 0.81) < 0.14)).mean())
        # Small things are on top of the furniture.
        + 10 * (heights - 0.5) @ clutter / (clutter.sum() + 5)
        # Chairs, doors and curtains are turned about the vertical. Leaning things are flat.
        - 10.5 * np.log(1.02 - squareness(surface, np.eye(3)[2:])[0])
        - 14 * np.log((~upright & (slopes < 0.9)).mean() + 0.01)
        + 6 * np.log((flatness * (slopes > 0.2) * (slopes < 0.95)).mean() + 0.003)
        # Little reaches the top of a room. On its side, the floor and all that is on it would.
        - 5 * high_walls / (walls + 1)
        # Rooms are wider than they are high, and seldom over 2.7 m.
        - 5 * np.log(view.sides[2] / np.sqrt(view.sides[0] * view.sides[1]))
        - 5 * max(np.log(height / 2.7), 0)
        # A ceiling is high enough to stand under, and whoever scans it has scanned the walls.
        + ceiling * (3 * (2.2 < height < 3.2) - 13 * np.clip(np.log(2.2 / height), 0, 0.6))
        - 2.5 * ceiling * (view.wall_shares().min() < 0.01)
    )
