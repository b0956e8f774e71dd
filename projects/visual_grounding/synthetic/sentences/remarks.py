"""Draws one true thing to say about a target, and finds which of its rivals it also fits."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from .relations import Survey


class Remark(NamedTuple):
    kind: str  # a key of the grammar
    fits: list[int]  # the target, and the rivals that it leaves
    anchors: tuple[list[int], ...] = ()  # each is one object, or several named together
    value: str = ""  # a colour, a side, or an ordinal
    singled_out: bool = False  # the anchor has to be told from its namesakes


@dataclass
class Observer:
    """Each method returns a remark, or None if there is none of its kind to make."""

    room: Survey
    group: list[int]  # the target, and then its rivals
    rng: Random

    def related(self, kind: str) -> Remark | None:
        holds, target = self.room.holds[kind], self.group[0]
        weights = self.room.salience * holds[target] / (self.room.gaps[target] + 0.3)
        if (anchor := self._draw(weights)) is None:
            return None
        special = len(self.room.kin[anchor]) > 1 and self.rng.random() < 0.3
        namesakes = [anchor] if special else self.room.kin[anchor]
        fits = self._where(holds[self.group][:, namesakes].sum(1) > 0)
        return Remark(kind, fits, ([anchor],), singled_out=special)

    def unrelated(self, kind: str) -> Remark | None:
        holds, target = self.room.holds[kind], self.group[0]
        if (anchor := self._draw(self.room.salience * holds[self.group[1:]].any(0))) is None:
            return None
        flags = holds[self.group][:, self.room.kin[anchor]].sum(1) == 0
        if not flags[0] or anchor in self.room.kin[target]:
            return None
        return Remark(f"not {kind}", self._where(flags), ([anchor],))

    def by_distance(self, kind: str) -> Remark | None:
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
        namesakes = room.kin[anchor]
        if (sign * (sign * values[:, namesakes]).min(1)).argmin() == values[:, anchor].argmin():
            together = sign < 0 or self.rng.random() < 0.25
            return Remark(kind, self.group[:1], (namesakes if together else [anchor],))
        return Remark(kind, self.group[:1], ([anchor],), singled_out=True)

    def between(self) -> Remark | None:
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
        if second in room.kin[first]:
            return Remark("amid", fits, ([first, second],))
        return Remark("between", fits, ([first], [second]))

    def in_view(self, kind: str) -> Remark | None:
        """Place the target from left to right, for someone who faces its group or a landmark."""
        room, anchors = self.room, [self.group]
        if kind != "in a row":
            weights = self._landmarks() / (room.gaps[self.group[0]] + 1)
            if kind == "entering":
                weights = weights * [label.startswith("door") for label in room.labels]
            if (anchor := self._draw(weights)) is None:
                return None
            anchors = [room.kin[anchor]]
        sight = room.sight[anchors[0]].mean()
        if kind == "in a row":
            middle = room.places[self.group].mean()
            sight += 0.5 * middle / (abs(middle) + 0.3)
        if abs(sight) < 0.6:
            return None
        turn = -1 if kind in ("entering", "back to") else 1
        return self._ordered(kind, (room.places[self.group] / sight * turn).imag, tuple(anchors))

    def extreme(self, high: str, low: str) -> Remark | None:
        room = self.room
        values, margin = {
            "largest": (np.log(room.volumes), 0.35),
            "tallest": (np.log(room.sizes[:, 2]), 0.2),
            "longest": (np.log(room.sizes[:, :2].max(1)), 0.2),
            "highest": (room.heights, 0.12),
            "lightest": (room.lightness, 25),
            "outermost": (abs(room.places), 0.5),
            "most open": (room.wall_gaps.min(1), 0.3),
            "least cornered": (room.wall_gaps.sum(1), 0.5),
        }[high]
        if values is None or len(self.group) < 2:
            return None
        leads = values[self.group[0]] - values[self.group[1:]]
        kind = high if leads.min() > margin else low if leads.max() < -margin else None
        if kind is None and high == "highest" and abs(leads).max() > 0.4:
            # One of a row, as in "the top left picture".
            kind = high if leads.min() > -margin else low if leads.max() < margin else None
            return None if kind is None else Remark(kind, self._where([1, *(abs(leads) < 0.25)]))
        return None if kind is None else Remark(kind, self.group[:1])

    def color(self) -> Remark | None:
        if (colors := self.room.colors) is None:
            return None
        own = colors[self.group[0]]
        return Remark("color", [row for row in self.group if colors[row] == own], value=own)

    def placed(self, kind: str) -> Remark | None:
        room, rows = self.room, self.group
        walls, bottoms, sides = room.wall_gaps[rows], room.bottoms[rows], room.sizes[rows, :2]
        company = np.sort(room.gaps[rows][:, room.kin[rows[0]]], 1)[:, 1:2].sum(1)
        flags = {
            "corner": lambda: walls.max(1) < 0.55,
            "mid-room": lambda: (walls.min(1) > 0.7) & (abs(room.places[rows]) < 1.3),
            "against wall": lambda: (walls.min(1) < 0.35) & (bottoms < 0.5),
            "on wall": lambda: (bottoms > 0.6) & (sides.min(1) < 0.4) & (walls.min(1) < 0.4),
            "on floor": lambda: bottoms < 0.2,
            "alone": lambda: company > 1,
            "in company": lambda: (company < 0.35) & (len(room.kin[rows[0]]) > 1),
            "square": lambda: sides.max(1) < 1.2 * sides.min(1),
            "oblong": lambda: sides.max(1) > 1.5 * sides.min(1),
        }[kind]()
        return Remark(kind, self._where(flags)) if flags[0] else None

    def _ordered(
        self, kind: str, leftwards: np.ndarray, anchors: tuple[list[int], ...]
    ) -> Remark | None:
        leads = leftwards[0] - leftwards[1:]
        if not len(leads) or abs(leads).min() < 0.15 + self.room.extra_margin:
            return None
        counts = {"left": int((leads < 0).sum()), "right": int((leads > 0).sum())}
        side = min(counts, key=lambda name: counts[name] + 1.2 * self.rng.random())
        if counts["left"] == counts["right"] and self.rng.random() < 0.75:
            return Remark(kind, self.group[:1], anchors, "middle")
        if counts[side] > 3:
            return None
        return Remark(kind, self.group[:1], anchors, f"{side} {counts[side]}")

    def _landmarks(self) -> np.ndarray:
        weights = self.room.salience * [0.2 + (len(kin) == 1) for kin in self.room.kin]
        weights[self.room.kin[self.group[0]]] = 0
        return weights

    def _draw(self, weights: np.ndarray) -> int | None:
        totals = weights.cumsum()
        if totals[-1] <= 0:
            return None
        return int(totals.searchsorted(self.rng.random() * totals[-1], "right"))

    def _where(self, flags: np.ndarray | list[int]) -> list[int]:
        return [row for row, flag in zip(self.group, flags, strict=True) if flag]


def _each(method: Callable[..., Remark | None], weights: dict[str, tuple[float, float]]) -> list:
    return [(partial(method, kind=kind), *pair) for kind, pair in weights.items()]


# How often each is tried: to pick an object out from its kind, and to describe one.
_ATTEMPTS = [
    *_each(Observer.related, {
        "near": (9, 7), "on": (12, 14), "carrying": (5, 3), "above": (6, 8), "under": (6, 7),
        "left": (1.5, 7), "right": (1.5, 7), "front": (2, 4), "behind": (1.5, 2), "at": (3, 7),
        "end": (3, 3), "across": (1, 0.6), "same wall": (0.7, 0.1),
    }),
    *_each(Observer.unrelated, {"near": (0.5, 0), "on": (0.7, 0), "carrying": (0.7, 0)}),
    *_each(Observer.by_distance, {
        "nearest": (9, 1), "farthest": (3, 0.15), "second nearest": (0.5, 0.05),
    }),
    *_each(Observer.in_view, {
        "in a row": (8, 4), "facing": (3.5, 0.2), "entering": (0.8, 0.15), "back to": (0.3, 0),
    }),
    *_each(Observer.placed, {
        "corner": (4, 4), "mid-room": (2.5, 2), "against wall": (1, 1.5), "on wall": (1.5, 3),
        "on floor": (1.5, 0.4), "alone": (1.2, 0.1), "in company": (0.5, 0.4),
        "square": (0.6, 0), "oblong": (0.4, 0),
    }),
    *(
        (partial(Observer.extreme, high=high, low=low), weight, weight / 6)
        for high, low, weight in (
            ("largest", "smallest", 3), ("tallest", "shortest", 0.8), ("longest", "narrowest", 0.7),
            ("highest", "lowest", 4), ("lightest", "darkest", 0.5), ("outermost", "innermost", 0.3),
            ("most open", "nearest wall", 0.4), ("least cornered", "nearest corner", 0.5),
        )
    ),
    (Observer.between, 2.5, 3),
    (Observer.color, 3, 0),
]  # fmt: skip
_METHODS = [attempt[0] for attempt in _ATTEMPTS]
_TOTALS = [np.cumsum([attempt[column] for attempt in _ATTEMPTS]).tolist() for column in (1, 2)]


def draw_remark(room: Survey, group: list[int], describing: bool, rng: Random) -> Remark | None:
    (method,) = rng.choices(_METHODS, cum_weights=_TOTALS[describing])
    return method(Observer(room, group, rng))
