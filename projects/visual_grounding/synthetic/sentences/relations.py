"""Defines the spatial relations, by measuring a room once for all the sentences about it.

Places on the floor are complex numbers.
"""

from collections import defaultdict

import numpy as np

from ...structures import Objects
from ...structures.boxes import pair_offsets
from .colors import color_names
from .lexicon import LANDMARKS, UNNAMED, plain


class Survey:
    """Matrices are indexed by the object that is described, and then by its anchor.

    Args:
        exact: Name colours reliably, and count a comparison only if it holds by a wide margin.
    """

    def __init__(self, objects: Objects, rng: np.random.Generator, exact: bool = False) -> None:
        self.exact, self.extra_margin = exact, 0.75 * exact  # metres
        self.labels, self.ids = list(map(plain, objects.labels)), objects.ids.tolist()
        groups = defaultdict(list)
        for row, label in enumerate(self.labels):
            groups[label].append(row)
        self.kin = [groups[label] for label in self.labels]
        self.colors = (
            None if objects.colors is None else color_names(objects.colors, None if exact else rng)
        )
        self.lightness = None if objects.colors is None else objects.colors.mean(1)
        self._measure(objects.boxes)
        self.sight = self._lines_of_sight(rng)
        self.salience = self._salience()
        self.holds = self._vertical() | self._horizontal()

    def _measure(self, boxes: np.ndarray) -> None:
        self.sizes = sizes = boxes[:, 3:] + 0.02
        low, high = (boxes[:, :3] - sizes / 2).min(0), (boxes[:, :3] + sizes / 2).max(0)
        centers = boxes[:, :3] - [*(low + high)[:2] / 2, low[2]]
        self.places, self.heights = centers[:, 0] + 1j * centers[:, 1], centers[:, 2]
        self.bottoms, self.tops = self.heights - sizes[:, 2] / 2, self.heights + sizes[:, 2] / 2
        self.wall_gaps = ((high - low - sizes) / 2 - abs(centers))[:, :2]
        self.apart = pair_offsets(centers.T, sizes.T)[1].transpose(1, 2, 0)
        self.gaps = np.linalg.norm(self.apart.clip(0), axis=2)
        self.offsets = self.places[:, None] - self.places
        self.volumes = sizes.prod(1)

    def _named(self, *endings: str) -> np.ndarray:
        return np.array([label.endswith(endings) for label in self.labels])

    def _lines_of_sight(self, rng: np.random.Generator) -> np.ndarray:
        """Return the direction in which someone looks who faces each object."""
        flatness = 0.5 * np.log(self.sizes[:, :2]) * ~self._named("bed", "toilet")[:, None]
        along_x = (self.wall_gaps + flatness).argmin(1) == 0
        wall = np.where(along_x, np.sign(self.places.real), 1j * np.sign(self.places.imag))
        viewer = complex(*rng.normal(0, 0.3, 2))
        radial = np.exp(1j * np.angle(self.places - viewer))
        free = (self.wall_gaps.min(1) > 0.6) & (self.sizes[:, :2].min(1) > 0.3)
        return np.exp(
            1j * np.angle(np.where(free, 0.4, 1) * wall + np.where(free, 1, 0.2) * radial)
        )

    def _salience(self) -> np.ndarray:
        """Say how likely each object is to be named as an anchor."""
        fame = [(x not in UNNAMED) * (2.5 if x in LANDMARKS else 1) for x in self.labels]
        counts = np.array([len(kin) for kin in self.kin])
        return fame * self.sizes.max(1).clip(0.15, 1.2) / counts**0.8

    def _vertical(self) -> dict[str, np.ndarray]:
        sides = self.sizes[:, :2]
        shared = np.minimum(-self.apart[..., :2], np.minimum(sides[:, None], sides)).clip(0)
        cover, bottoms = shared.prod(2) / sides.prod(1)[:, None], self.bottoms[:, None]
        rise, clear = self.heights[:, None] - self.heights, bottoms - self.tops
        holds_things = self._named("bed", "couch", "sofa", "chair", "shelf", "shelves", "desk")
        sunk = holds_things & (bottoms > np.maximum(self.bottoms, 0.3)) & (clear < 0)
        smaller = self.volumes[:, None] < self.volumes * np.where(sunk, 0.3, 1.5)
        on = (cover > 0.5) & smaller & (sunk | ((abs(clear) < 0.15) & (rise > 0.03)))
        above = (self.apart[..., :2].max(2) < 0.1) & (clear > -0.1) & (rise > 0.25) & ~on
        tucked = (cover > 0.5) & (rise < -0.15) & (self.tops[:, None] < self.tops) & ~on
        return {"on": on, "carrying": on.T, "above": above, "under": above.T | tucked}

    def _horizontal(self) -> dict[str, np.ndarray]:
        seen = self.offsets / self.sight
        depth, left = seen.real, seen.imag
        level = (self.apart[..., 2] < 0.5) & (abs(self.offsets) > 0.15)
        close, touching = level & (self.gaps < 1.0), self.gaps < 0.4
        seats, tables = self._named("chair", "stool", "bench"), self._named("table", "desk")
        length, breadth = self.sizes[:, :2].max(1), self.sizes[:, :2].min(1)
        along_x = self.sizes[:, 0] > self.sizes[:, 1]
        along = abs(np.where(along_x, self.offsets.real, self.offsets.imag))
        facing, walled = (self.sight[:, None] / self.sight).real, self.wall_gaps.min(1) < 0.4
        at = touching & seats[:, None] & tables
        return {
            "near": level & (self.gaps < 0.55),
            "left": close & (left > 0.7 * abs(depth)),
            "right": close & (-left > 0.7 * abs(depth)),
            "front": (close & (-depth > abs(left))) | at | at.T,
            "behind": close & (depth > abs(left)) & ~at.T,
            "at": at,
            "end": touching & level & (breadth > 0.6) & (length > 1.3 * breadth)
            & (along > 0.48 * length),
            "across": (facing < -0.7) & (abs(left) < 1) & (self.gaps > 0.6),
            "same wall": (facing > 0.8) & (abs(depth) < 0.5) & walled & walled[:, None],
        }  # fmt: skip
