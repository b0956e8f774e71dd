"""Defines the spatial relations, by measuring a room once for all the sentences about it.

Horizontal positions and directions are complex numbers, x + iy.
"""

from collections import defaultdict

import numpy as np

from ...structures import Objects
from ...structures.boxes import pair_offsets
from .colors import color_names
from .lexicon import LANDMARKS, UNNAMED, plain


class RoomRelations:
    """The geometry of a room's K objects, and the relations that hold between them.

    `holds[relation]` and the other (K, K) matrices are indexed by the object that is described, and
    then by its anchor. `same_class[row]` lists the rows with that object's label, itself included.

    Args:
        exact: Name colours reliably, and count a comparison only if it holds by a wide margin.
    """

    def __init__(self, objects: Objects, rng: np.random.Generator, exact: bool = False) -> None:
        self.exact, self.extra_margin = exact, 0.75 * exact  # metres
        self.labels, self.ids = list(map(plain, objects.labels)), objects.ids.tolist()
        groups = defaultdict(list)
        for row, label in enumerate(self.labels):
            groups[label].append(row)
        self.same_class = [groups[label] for label in self.labels]
        self.colors = (
            None if objects.colors is None else color_names(objects.colors, None if exact else rng)
        )
        self.rgb = objects.colors
        self.lightness = None if objects.colors is None else objects.colors.mean(1)
        self._measure(objects.boxes)
        self.view_directions = self._lines_of_sight(rng)
        self.salience = self._salience()
        self.holds = self._vertical() | self._horizontal()

    def _measure(self, boxes: np.ndarray) -> None:
        self.sizes = sizes = boxes[:, 3:] + 0.02
        low, high = (boxes[:, :3] - sizes / 2).min(0), (boxes[:, :3] + sizes / 2).max(0)
        centers = boxes[:, :3] - [*(low + high)[:2] / 2, low[2]]
        self.middle = complex(*(low + high)[:2] / 2)
        self.positions, self.heights = centers[:, 0] + 1j * centers[:, 1], centers[:, 2]
        self.bottoms, self.tops = self.heights - sizes[:, 2] / 2, self.heights + sizes[:, 2] / 2
        self.wall_gaps = ((high - low - sizes) / 2 - abs(centers))[:, :2]
        self.axis_gaps = pair_offsets(centers.T, sizes.T)[1].transpose(1, 2, 0)
        self.gaps = np.linalg.norm(self.axis_gaps.clip(0), axis=2)
        self.offsets = self.positions[:, None] - self.positions
        self.volumes = sizes.prod(1)

    def _label_ends_with(self, *endings: str) -> np.ndarray:
        return np.array([label.endswith(endings) for label in self.labels])

    def _lines_of_sight(self, rng: np.random.Generator) -> np.ndarray:
        """Return the (K,) unit direction in which a speaker looks when facing each object."""
        flatness = (
            0.5 * np.log(self.sizes[:, :2]) * ~self._label_ends_with("bed", "toilet")[:, None]
        )
        along_x = (self.wall_gaps + flatness).argmin(1) == 0
        wall = np.where(along_x, np.sign(self.positions.real), 1j * np.sign(self.positions.imag))
        viewer = complex(*rng.normal(0, 0.3, 2))
        radial = np.exp(1j * np.angle(self.positions - viewer))
        free = (self.wall_gaps.min(1) > 0.6) & (self.sizes[:, :2].min(1) > 0.3)
        return np.exp(
            1j * np.angle(np.where(free, 0.4, 1) * wall + np.where(free, 1, 0.2) * radial)
        )

    def _salience(self) -> np.ndarray:
        """Return (K,) weights for choosing an anchor. Large, unique landmarks weigh most."""
        label_weights = [(x not in UNNAMED) * (2.5 if x in LANDMARKS else 1) for x in self.labels]
        counts = np.array([len(same_class) for same_class in self.same_class])
        return label_weights * self.sizes.max(1).clip(0.15, 1.2) / counts**0.8

    def _vertical(self) -> dict[str, np.ndarray]:
        sides = self.sizes[:, :2]
        shared = np.minimum(-self.axis_gaps[..., :2], np.minimum(sides[:, None], sides)).clip(0)
        covered_share, bottoms = shared.prod(2) / sides.prod(1)[:, None], self.bottoms[:, None]
        dz, clearance = self.heights[:, None] - self.heights, bottoms - self.tops
        holds_things = self._label_ends_with(
            "bed", "couch", "sofa", "chair", "shelf", "shelves", "desk"
        )
        sunk = holds_things & (bottoms > np.maximum(self.bottoms, 0.3)) & (clearance < 0)
        smaller = self.volumes[:, None] < self.volumes * np.where(sunk, 0.3, 1.5)
        on = (covered_share > 0.5) & smaller & (sunk | ((abs(clearance) < 0.15) & (dz > 0.03)))
        above = (self.axis_gaps[..., :2].max(2) < 0.1) & (clearance > -0.1) & (dz > 0.25) & ~on
        tucked = (covered_share > 0.5) & (dz < -0.15) & (self.tops[:, None] < self.tops) & ~on
        return {"on": on, "carrying": on.T, "above": above, "under": above.T | tucked}

    def _horizontal(self) -> dict[str, np.ndarray]:
        in_view = self.offsets / self.view_directions
        depth, left = in_view.real, in_view.imag
        level = (self.axis_gaps[..., 2] < 0.5) & (abs(self.offsets) > 0.15)
        close, touching = level & (self.gaps < 1.0), self.gaps < 0.4
        seats, tables = (
            self._label_ends_with("chair", "stool", "bench"),
            self._label_ends_with("table", "desk"),
        )
        length, breadth = self.sizes[:, :2].max(1), self.sizes[:, :2].min(1)
        along_x = self.sizes[:, 0] > self.sizes[:, 1]
        along = abs(np.where(along_x, self.offsets.real, self.offsets.imag))
        facing, at_wall = (
            (self.view_directions[:, None] / self.view_directions).real,
            self.wall_gaps.min(1) < 0.4,
        )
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
            "same wall": (facing > 0.8) & (abs(depth) < 0.5) & at_wall & at_wall[:, None],
        }  # fmt: skip
