"""Samples a condition on a group of objects, and says exactly which of them meet it.

Unlike a cue, a condition may be met by none. Where people would disagree, there is no condition.
"""

import cmath
from dataclasses import dataclass
from random import Random

import numpy as np

from .colors import clear_color_names
from .cues import Cue
from .relations import RoomRelations

_DIRECTIONS = {"front": 1, "left": 1j, "behind": -1, "right": -1j}
_COLORS = "red", "blue", "green", "yellow", "black", "white", "brown", "orange", "pink", "purple"


@dataclass
class ConditionFinder:
    """Each public method returns a `Cue`, whose `fits` may be empty, or None if it is unclear."""

    room: RoomRelations
    group: list[int]
    rng: Random

    def related(self, kind: str, unmet: bool) -> Cue | None:
        """Relate the group to all the objects of some label, as in "on the bed"."""
        room, holds = self.room, self.room.holds[kind]
        weights = room.salience * (1 if unmet else holds[self.group].any(0))
        weights[self.group] = 0
        if not weights.any():
            return None
        (anchor,) = self.rng.choices(range(len(weights)), weights.tolist())
        pairs = np.ix_(self.group, room.same_class[anchor])
        gaps, met = room.gaps[pairs].min(1), holds[pairs].any(1)
        if kind == "near":
            fits = self._best(-gaps, none_below=-1.5, enough=-1.1, sure=-0.45, margin=0.35)
        else:
            doubtful = ~met & (gaps < 0.3) & (kind != "on" or room.holds["above"][pairs].any(1))
            fits = None if doubtful.any() else self._where(met)
        return None if fits is None else Cue(kind, fits, ([anchor],))

    def ranked(self, kind: str, count: int) -> Cue | None:
        """Take the `count` nearest to, or farthest from, an object that is alone of its label."""
        room = self.room
        weights = room.salience * [len(rows) == 1 for rows in room.same_class]
        weights[self.group] = 0
        if not weights.any():
            return None
        (anchor,) = self.rng.choices(range(len(weights)), weights.tolist())
        distances = room.gaps[self.group, anchor] + 0.5 * abs(room.offsets[self.group, anchor])
        fits = self._first(distances if kind == "nearest" else -distances, count)
        return None if fits is None else Cue(kind, fits, ([anchor],))

    def colored(self, unmet: bool) -> Cue | None:
        if self.room.rgb is None:
            return None
        likely, possible = clear_color_names(self.room.rgb[self.group])
        color = self.rng.choice(_COLORS if unmet else likely)
        met = [name == color for name in likely]
        if any(color in names and not flag for names, flag in zip(possible, met, strict=True)):
            return None
        return Cue("color", self._where(met), value=color)

    def from_speaker(self, kind: str, position: complex, facing: complex, count: int) -> Cue | None:
        """Place the group relative to someone at `position`, in the room's centred frame."""
        offsets, sizes = self.room.positions[self.group] - position, self.room.sizes[self.group]
        outside = (abs(np.c_[offsets.real, offsets.imag]) - sizes[:, :2] / 2).clip(0)
        gaps = np.linalg.norm(outside, axis=1)
        if kind in _DIRECTIONS:
            cosines = np.cos(np.angle(offsets) - cmath.phase(facing * _DIRECTIONS[kind]))
            fits = self._best(cosines, none_below=-0.15, enough=0.2, sure=0.6, margin=0.35)
        elif kind == "near":
            fits = self._best(-gaps, none_below=-2.2, enough=-1.5, sure=-0.8, margin=0.5)
        else:
            distances = gaps / 2 + abs(offsets)
            fits = self._first(distances if kind == "nearest" else -distances, count)
        return None if fits is None else Cue(kind, fits)

    def _best(
        self, scores: np.ndarray, none_below: float, enough: float, sure: float, margin: float
    ) -> list[int] | None:
        """Take those that score `sure`, or else the best if it scores `enough`."""
        if scores.max() < enough:
            return [] if scores.max() < none_below else None
        met = scores >= min(sure, scores.max())
        return self._where(met) if (scores[~met] < scores[met].min() - margin).all() else None

    def _first(self, values: np.ndarray, count: int) -> list[int] | None:
        order = values.argsort()
        if len(order) > count and values[order[count]] - values[order[count - 1]] < 0.2:
            return None
        return [self.group[index] for index in order[:count]] if len(order) >= count else None

    def _where(self, flags: np.ndarray | list[bool]) -> list[int]:
        return [row for row, flag in zip(self.group, flags, strict=True) if flag]
