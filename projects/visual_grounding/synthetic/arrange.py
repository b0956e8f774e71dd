"""Furnishes a room: samples each piece, and tries places for it until one is free."""

from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from .floor_plan import FloorPlan
from .placing import Piece, place_alone, place_by
from .presets import Preset

_TRIES, _MAX_PIECES = 8, 90
# In metres: how far two pieces may overlap, how far apart they stand in a simple room, and the
# space that is kept free in front of a door.
_OVERLAP, _CLEARANCE, _DOORWAY = 0.045, 0.3, 0.45
# These come in many sizes within one room. Other pieces mostly copy the last of their kind.
_VARIED = {"object", "box", "books", "book", "bag", "clothes", "bottle", "plant", "picture"}


@dataclass
class Interior:
    """A furnished room, with the floor at z = 0."""

    preset: Preset
    plan: FloorPlan
    rng: Random
    pieces: list[Piece] = field(default_factory=list)
    last: dict[str, Piece] = field(default_factory=dict)
    taken: np.ndarray = field(default_factory=lambda: np.zeros((0, 2, 3)))  # each piece's bounds

    def add(self, name: str, host: Piece | None = None, where: str = "") -> None:
        """Add a piece and its companions, if there is space."""
        unplaced, rng, tidy = self._sample_piece(name, where), self.rng, self.preset.simple
        for _ in range(_TRIES * (len(self.pieces) < _MAX_PIECES)):
            if host is None:
                piece = place_alone(unplaced, self.plan, rng, tidy)
            else:
                piece = place_by(unplaced, host, where, rng, tidy)
            if self._is_free(piece) and self._is_inside(piece):
                self.pieces.append(piece)
                self.taken = np.concatenate([self.taken, [_space_needed(piece)]])
                # Chairs around a table are not also put in a row.
                if where not in ("at", "around"):
                    self._add_companions(piece)
                return

    def _add_companions(self, piece: Piece) -> None:
        for kinds, where, counts in self.preset.companions.get(piece.name, ()):
            name = ""
            for _ in range(self.rng.choice(counts)):
                # The seats around a table match.
                if not name or where != "around":
                    name = self.rng.choice(kinds) if len(kinds) > 1 else kinds[0]
                self.add(name, piece, where)

    def _sample_piece(self, name: str, where: str) -> Piece:
        rng, kind = self.rng, self.preset.kinds[name]
        novelty = 0.04 if where in ("next", "around") else 0.9 if name in _VARIED else 0.35
        if self.preset.simple or name not in self.last or rng.random() < novelty:
            size = [
                median * rng.lognormvariate(0, spread)
                for median, spread in zip(kind.size, kind.spreads, strict=True)
            ]
            if kind.size[0] == kind.size[1] and not self.preset.simple:
                size[1] = size[0]
            self.last[name] = Piece(name, kind, tuple(size), rng.getrandbits(32))
        return self.last[name]

    def _is_inside(self, piece: Piece) -> bool:
        x, y = (max(side / 2 - 0.05, 0) for side in piece.size[:2])
        if piece.kind.place == "inset":
            return all(self.plan.contains(piece.at(side, -y - 0.15)) for side in (-x, x))
        corners = (piece.at(along, across) for along in (-x, 0, x) for across in (-y, y))
        return all(map(self.plan.contains, corners))

    def _is_free(self, piece: Piece) -> bool:
        """Whether the piece collides with nothing but its hosts."""
        low, high = _space_needed(piece)
        overlaps = np.minimum(self.taken[:, 1], high) - np.maximum(self.taken[:, 0], low)
        if self.preset.simple:
            collides = (overlaps[:, :2] > (0 if piece.hosts else -_CLEARANCE)).all(1)
        else:
            # Small things must not overlap by much of their size.
            collides = (overlaps > np.minimum(_OVERLAP, (high - low) / 4)).all(1)
        return all(self.pieces[row] in piece.hosts for row in collides.nonzero()[0])


def _space_needed(piece: Piece) -> np.ndarray:
    """Return the (2, 3) bounds of a piece, with some space in front of a door or a window."""
    if piece.kind.place != "inset":
        return piece.bounds
    (width, depth, height), extra = piece.size, 0.1 if piece.kind.lift else _DOORWAY
    return replace(piece, place=piece.at(0, -extra / 2), size=(width, depth + extra, height)).bounds


def arrange(preset: Preset, rng: Random) -> Interior:
    plan, names = preset.plan(rng)
    room = Interior(preset, plan, rng)
    for name in names:
        room.add(name)
    return room
