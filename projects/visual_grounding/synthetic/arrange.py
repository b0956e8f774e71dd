"""Furnishes a room from the catalogue. Horizontal positions are complex numbers, x + iy."""

import cmath
import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

import numpy as np

from .presets import Preset

_TRIES, _MAX_PIECES = 8, 56
# How far two pieces may overlap, and in a simple room how far apart they stand, in metres.
_OVERLAP, _CLEARANCE = 0.025, 0.3
# The height of the surface that things lie on, as a share of the whole.
_SURFACES = {"bed": 0.66, "couch": 0.54}


@dataclass(frozen=True, eq=False)
class Piece:
    kind: str
    size: tuple[float, float, float]
    style: int  # pieces of one style are alike in shape and colour
    place: complex = 0
    turn: complex = 1  # its yaw, as a unit complex number
    bottom: float = 0.0

    @cached_property
    def bounds(self) -> np.ndarray:
        """(2, 3) the lowest and the highest corner."""
        (width, depth, height), cos, sin = self.size, abs(self.turn.real), abs(self.turn.imag)
        half_size = np.array([cos * width + sin * depth, sin * width + cos * depth, height]) / 2
        center = np.array([self.place.real, self.place.imag, self.bottom + height / 2])
        return np.stack([center - half_size, center + half_size])

    def at(self, x: float, y: float) -> complex:
        """Convert a position from this piece's frame to the room's."""
        return self.place + self.turn * complex(x, y)


@dataclass
class Interior:
    """A rectangle centred on the origin, with the floor at z = 0."""

    preset: Preset
    size: tuple[float, float]
    rng: Random
    pieces: list[Piece] = field(default_factory=list)
    last: dict[str, Piece] = field(default_factory=dict)

    def add(self, kind: str, host: Piece | None = None, where: str = "") -> None:
        """Add a piece and its companions, if there is space."""
        unplaced = self._sample_piece(kind)
        for _ in range(_TRIES * (len(self.pieces) < _MAX_PIECES)):
            piece = (
                self._place_alone(unplaced)
                if host is None
                else self._place_by(unplaced, host, where)
            )
            if self._fits(piece, host):
                self.pieces.append(piece)
                for companion, place, counts in self.preset.companions.get(kind, ()):
                    for _ in range(self.rng.choice(counts)):
                        self.add(companion, piece, place)
                return

    def _sample_piece(self, kind: str) -> Piece:
        """Sample a size and style. Most pieces copy the last of their kind, so that they match."""
        rng, entry = self.rng, self.preset.kinds[kind]
        if self.preset.simple or kind not in self.last or kind == "object" or rng.random() < 0.3:
            spreads = entry.stretch, min(entry.stretch, 0.14), 0.25 if kind == "cabinet" else 0.07
            x, y, z = (
                s * rng.lognormvariate(0, d) for s, d in zip(entry.size, spreads, strict=True)
            )
            self.last[kind] = Piece(kind, (x, y, z), rng.getrandbits(32))
        return self.last[kind]

    def _place_alone(self, piece: Piece) -> Piece:
        """Stand or hang it at a wall, or in the open."""
        rng, entry, side = self.rng, self.preset.kinds[piece.kind], self.rng.randrange(4)
        (length, across), turn = self.size[:: -1 if side % 2 else 1], 1j**side
        x, y = (length - piece.size[0]) / 2, (across - piece.size[1]) / 2
        x *= max(-1, min(1, rng.uniform(-1.15, 1.15)))
        is_free = rng.random() < {"free": 0.8, "wall": 0.25 * (piece.kind == "couch")}.get(
            entry.place, 0
        )
        place = turn * complex(x, y * rng.uniform(-0.7, 0.7) if is_free else y)
        if self.preset.simple:
            return replace(piece, place=place, turn=turn, bottom=entry.lift)
        if is_free and rng.random() < (0.7 if piece.size[0] < 1 else 0.15):
            turn *= cmath.exp(1j * rng.uniform(-1, 1))
        if piece.kind == "door" and rng.random() < 0.3:
            swing = cmath.exp(-1j * rng.uniform(0.3, 1.6))
            place, turn = place + turn * (swing - 1) * piece.size[0] / 2, turn * swing
        return replace(piece, place=place, turn=turn, bottom=entry.lift * rng.uniform(0.85, 1.15))

    def _place_by(self, piece: Piece, host: Piece, where: str) -> Piece:
        """Put a companion on, above, beside or around its host."""
        rng, (width, depth, height) = self.rng, host.size
        spare_x, spare_y = max(width - piece.size[0], 0) / 2, max(depth - piece.size[1], 0) / 2
        x, y, bottom, angle = rng.uniform(-spare_x, spare_x), spare_y, 0.0, 0.0
        if where == "on":
            y *= rng.uniform(-1 if piece.kind == "object" else 0.4, 0.9)
            bottom = host.bottom + height * _SURFACES.get(host.kind, 1)
            angle = 0 if self.preset.simple else rng.gauss(0, 0.2)
        elif where == "sunk":
            y, bottom = 0, height - piece.size[2] + 0.04
        elif where == "above":
            bottom = max(self.preset.kinds[piece.kind].lift, height + 0.1)
        elif where == "beside":
            x = rng.choice((-1, 1)) * ((width + piece.size[0]) / 2 + rng.uniform(0.01, 0.12))
            y = (depth - piece.size[1]) / 2
        elif where == "ahead":
            y = -(depth + piece.size[1]) / 2 - rng.uniform(0.3, 0.6)
        else:
            side = 0 if where == "at" else rng.choice((0, 0, 0, 2, 2, 2, 1, 3))
            along, across = (depth, width) if side % 2 else (width, depth)
            offset = complex(rng.uniform(-0.4, 0.4) * along, -across / 2 - rng.uniform(-0.05, 0.4))
            x, y = (offset * 1j**side).real, (offset * 1j**side).imag
            angle = math.pi * (1 + side / 2) + rng.gauss(0, 0.6 if where == "at" else 0.2)
        return replace(
            piece, place=host.at(x, y), turn=host.turn * cmath.exp(1j * angle), bottom=bottom
        )

    def _fits(self, piece: Piece, host: Piece | None) -> bool:
        """Whether the piece is inside the room, and collides with nothing but its host."""
        if (abs(piece.bounds[:, :2]) > np.add(self.size, 0.1) / 2).any():
            return False
        others = np.reshape(
            [other.bounds for other in self.pieces if other is not host], (-1, 2, 3)
        )
        overlaps = np.minimum(others[:, 1], piece.bounds[1]) - np.maximum(
            others[:, 0], piece.bounds[0]
        )
        if self.preset.simple:
            return not (overlaps[:, :2] > (-_CLEARANCE if host is None else 0)).all(1).any()
        return not (overlaps > _OVERLAP).all(1).any()


def arrange(preset: Preset, rng: Random) -> Interior:
    size, kinds = preset.plan(rng)
    room = Interior(preset, size, rng)
    for kind in kinds:
        room.add(kind)
    return room
