"""Samples a cue: one true statement about a target, such as "on the table" or "the largest".

An anchor is the object that a cue refers to. A distractor is another object of the target's class.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from .relations import RoomRelations


class Cue(NamedTuple):
    kind: str  # a key of the grammar
    fits: list[int]  # the target, and the distractors that the cue does not rule out
    anchors: tuple[list[int], ...] = ()  # each is one object, or several named together
    value: str = ""  # a colour, "middle", or a side and a rank from 0, such as "left 1"
    needs_qualifier: bool = False  # the anchor must be told apart from others of its class


@dataclass
class CueFinder:
    """Each public method returns a cue of one kind, or None if none is true of the target."""

    room: RoomRelations
    group: list[int]  # the target, and then its distractors
    rng: Random

    def related(self, kind: str) -> Cue | None:
        """Relate the target to an anchor, as in "on the table"."""
        holds, target = self.room.holds[kind], self.group[0]
        weights = self.room.salience * holds[target] / (self.room.gaps[target] + 0.3)
        if (anchor := self._draw(weights)) is None:
            return None
        qualify = len(self.room.same_class[anchor]) > 1 and self.rng.random() < 0.3
        anchor_class = [anchor] if qualify else self.room.same_class[anchor]
        fits = self._where(holds[self.group][:, anchor_class].sum(1) > 0)
        return Cue(kind, fits, ([anchor],), needs_qualifier=qualify)

    def unrelated(self, kind: str) -> Cue | None:
        """Deny a relation that holds for a distractor, as in "not near the door"."""
        holds, target = self.room.holds[kind], self.group[0]
        if (anchor := self._draw(self.room.salience * holds[self.group[1:]].any(0))) is None:
            return None
        flags = holds[self.group][:, self.room.same_class[anchor]].sum(1) == 0
        if not flags[0] or anchor in self.room.same_class[target]:
            return None
        return Cue(f"not {kind}", self._where(flags), ([anchor],))

    def by_distance(self, kind: str) -> Cue | None:
        """Find an anchor to which the target is clearly nearest, second nearest or farthest."""
        room, sign = self.room, -1 if kind == "farthest" else 1
        values = sign * (room.gaps[self.group] + 0.3 * abs(room.offsets[self.group]))
        ahead, tied = values[1:] < values[0], abs(values[1:] - values[0]) < 0.25 + room.extra_margin
        usable = (ahead.sum(0) == (kind == "second nearest")) & ~tied.any(0)
        weights = self._landmarks() * usable / (1 if sign < 0 else values[0] + 0.5)
        if (
            len(self.group) < 2 + (kind == "second nearest")
            or (anchor := self._draw(weights)) is None
        ):
            return None
        anchor_class = room.same_class[anchor]
        if (sign * (sign * values[:, anchor_class]).min(1)).argmin() == values[:, anchor].argmin():
            together = sign < 0 or self.rng.random() < 0.25
            return Cue(kind, self.group[:1], (anchor_class if together else [anchor],))
        return Cue(kind, self.group[:1], ([anchor],), needs_qualifier=True)

    def between(self) -> Cue | None:
        """Find two anchors on opposite sides of the target."""
        room, target = self.room, self.group[0]
        weights = room.salience * (room.gaps[target] < 1.3) * (abs(room.offsets[target]) > 0.2)
        if (first := self._draw(weights)) is None:
            return None
        offsets = room.offsets[self.group]
        cosines = np.cos(np.angle(offsets) - np.angle(offsets[:, first, None]))
        opposite = cosines < -0.65
        if (second := self._draw(weights * opposite[0])) is None:
            return None
        fits = self._where((cosines < 0 if room.exact else opposite)[:, second])
        if second in room.same_class[first]:
            return Cue("amid", fits, ([first, second],))
        return Cue("between", fits, ([first], [second]))

    def in_view(self, kind: str) -> Cue | None:
        """Rank the target from left to right, for someone who faces its group or a landmark."""
        room, anchors = self.room, [self.group]
        if kind != "in a row":
            weights = self._landmarks() / (room.gaps[self.group[0]] + 1)
            if kind == "entering":
                weights = weights * [label.startswith("door") for label in room.labels]
            if (anchor := self._draw(weights)) is None:
                return None
            anchors = [room.same_class[anchor]]
        view_directions = room.view_directions[anchors[0]].mean()
        if kind == "in a row":
            middle = room.positions[self.group].mean()
            view_directions += 0.5 * middle / (abs(middle) + 0.3)
        if abs(view_directions) < 0.6:
            return None
        turn = -1 if kind in ("entering", "back to") else 1
        return self._ordered(
            kind, (room.positions[self.group] / view_directions * turn).imag, tuple(anchors)
        )

    def extreme(self, high: str, low: str) -> Cue | None:
        """Find a superlative, such as "largest" or "smallest", that holds by a clear margin."""
        room = self.room
        values, margin = {
            "largest": (np.log(room.volumes), 0.35),
            "tallest": (np.log(room.sizes[:, 2]), 0.2),
            "longest": (np.log(room.sizes[:, :2].max(1)), 0.2),
            "highest": (room.heights, 0.12),
            "lightest": (room.lightness, 25),
            "outermost": (abs(room.positions), 0.5),
            "most open": (room.wall_gaps.min(1), 0.3),
            "least cornered": (room.wall_gaps.sum(1), 0.5),
        }[high]
        if values is None or len(self.group) < 2:
            return None
        differences = values[self.group[0]] - values[self.group[1:]]
        kind = high if differences.min() > margin else low if differences.max() < -margin else None
        if kind is None and high == "highest" and abs(differences).max() > 0.4:
            # One of a row, as in "the top left picture".
            kind = (
                high if differences.min() > -margin else low if differences.max() < margin else None
            )
            return None if kind is None else Cue(kind, self._where([1, *(abs(differences) < 0.25)]))
        return None if kind is None else Cue(kind, self.group[:1])

    def color(self) -> Cue | None:
        if (colors := self.room.colors) is None:
            return None
        color = colors[self.group[0]]
        return Cue("color", [row for row in self.group if colors[row] == color], value=color)

    def placed(self, kind: str) -> Cue | None:
        """Check a property that needs no anchor, such as "corner" or "square"."""
        room, rows = self.room, self.group
        walls, bottoms, sides = room.wall_gaps[rows], room.bottoms[rows], room.sizes[rows, :2]
        nearest_same_class = np.sort(room.gaps[rows][:, room.same_class[rows[0]]], 1)[:, 1:2].sum(1)
        flags = {
            "corner": lambda: walls.max(1) < 0.55,
            "mid-room": lambda: (walls.min(1) > 0.7) & (abs(room.positions[rows]) < 1.3),
            "against wall": lambda: (walls.min(1) < 0.35) & (bottoms < 0.5),
            "on wall": lambda: (bottoms > 0.6) & (sides.min(1) < 0.4) & (walls.min(1) < 0.4),
            "on floor": lambda: bottoms < 0.2,
            "alone": lambda: nearest_same_class > 1,
            "in company": lambda: (nearest_same_class < 0.35) & (len(room.same_class[rows[0]]) > 1),
            "square": lambda: sides.max(1) < 1.2 * sides.min(1),
            "oblong": lambda: sides.max(1) > 1.5 * sides.min(1),
        }[kind]()
        return Cue(kind, self._where(flags)) if flags[0] else None

    def _ordered(
        self, kind: str, leftwards: np.ndarray, anchors: tuple[list[int], ...]
    ) -> Cue | None:
        """Rank the target from one side, given each group member's offset to the left."""
        differences = leftwards[0] - leftwards[1:]
        if not len(differences) or abs(differences).min() < 0.15 + self.room.extra_margin:
            return None
        counts = {"left": int((differences < 0).sum()), "right": int((differences > 0).sum())}
        side = min(counts, key=lambda name: counts[name] + 1.2 * self.rng.random())
        if counts["left"] == counts["right"] and self.rng.random() < 0.75:
            return Cue(kind, self.group[:1], anchors, "middle")
        if counts[side] > 3:
            return None
        return Cue(kind, self.group[:1], anchors, f"{side} {counts[side]}")

    def _landmarks(self) -> np.ndarray:
        """Weight each object as an anchor: unique ones most, and the target's class not at all."""
        weights = self.room.salience * [
            0.2 + (len(same_class) == 1) for same_class in self.room.same_class
        ]
        weights[self.room.same_class[self.group[0]]] = 0
        return weights

    def _draw(self, weights: np.ndarray) -> int | None:
        """Sample a row by weight, or return None if all the weights are zero."""
        totals = weights.cumsum()
        if totals[-1] <= 0:
            return None
        return int(totals.searchsorted(self.rng.random() * totals[-1], "right"))

    def _where(self, flags: np.ndarray | list[int]) -> list[int]:
        return [row for row, flag in zip(self.group, flags, strict=True) if flag]


def _each(method: Callable[..., Cue | None], weights: dict[str, tuple[float, float]]) -> list:
    return [(partial(method, kind=kind), *pair) for kind, pair in weights.items()]


# Each kind of cue, with two sampling weights: to identify an object (as in Nr3D), and to describe
# one (as in ScanRefer).
_ATTEMPTS = [
    *_each(CueFinder.related, {
        "near": (9, 7), "on": (12, 14), "carrying": (5, 3), "above": (6, 8), "under": (6, 7),
        "left": (1.5, 7), "right": (1.5, 7), "front": (2, 4), "behind": (1.5, 2), "at": (3, 7),
        "end": (3, 3), "across": (1, 0.6), "same wall": (0.7, 0.1),
    }),
    *_each(CueFinder.unrelated, {"near": (0.5, 0), "on": (0.7, 0), "carrying": (0.7, 0)}),
    *_each(CueFinder.by_distance, {
        "nearest": (9, 1), "farthest": (3, 0.15), "second nearest": (0.5, 0.05),
    }),
    *_each(CueFinder.in_view, {
        "in a row": (8, 4), "facing": (3.5, 0.2), "entering": (0.8, 0.15), "back to": (0.3, 0),
    }),
    *_each(CueFinder.placed, {
        "corner": (4, 4), "mid-room": (2.5, 2), "against wall": (1, 1.5), "on wall": (1.5, 3),
        "on floor": (1.5, 0.4), "alone": (1.2, 0.1), "in company": (0.5, 0.4),
        "square": (0.6, 0), "oblong": (0.4, 0),
    }),
    *(
        (partial(CueFinder.extreme, high=high, low=low), weight, weight / 6)
        for high, low, weight in (
            ("largest", "smallest", 3), ("tallest", "shortest", 0.8), ("longest", "narrowest", 0.7),
            ("highest", "lowest", 4), ("lightest", "darkest", 0.5), ("outermost", "innermost", 0.3),
            ("most open", "nearest wall", 0.4), ("least cornered", "nearest corner", 0.5),
        )
    ),
    (CueFinder.between, 2.5, 3),
    (CueFinder.color, 3, 0),
]  # fmt: skip
_METHODS = [attempt[0] for attempt in _ATTEMPTS]
_TOTALS = [np.cumsum([attempt[column] for attempt in _ATTEMPTS]).tolist() for column in (1, 2)]


def sample_cue(room: RoomRelations, group: list[int], describing: bool, rng: Random) -> Cue | None:
    """Try one random kind of cue. `group` is the target's row, and then its distractors'."""
    (method,) = rng.choices(_METHODS, cum_weights=_TOTALS[describing])
    return method(CueFinder(room, group, rng))
