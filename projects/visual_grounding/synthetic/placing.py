"""Proposes a place for a piece of furniture. Horizontal positions are complex numbers, x + iy."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

import numpy as np

from .catalogue import Kind
from .floor_plan import FloorPlan

_FREE_CHANCES = {"free": 0.8, "either": 0.35, "overhead": 1}
# The height of the surface that things lie on, as a share of the whole, where it is not the top.
_SURFACES = {"couch": 0.52, "armchair": 0.52, "kitchen counter": 0.3, "counter": 0.3}
MATTRESS_HEIGHT = 0.6


@dataclass(frozen=True, eq=False)
class Piece:
    name: str  # its key among the preset's kinds
    kind: Kind
    size: tuple[float, ...]
    style: int  # pieces of one style are alike in shape and colour
    place: complex = 0
    turn: complex = 1  # its yaw, as a unit complex number; its back is towards its own +y
    bottom: float = 0.0
    hosts: tuple[Piece, ...] = ()  # those that it may overlap, such as the desk that it is under
    is_sunk: bool = False  # in a hole in its hosts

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


def place_alone(piece: Piece, plan: FloorPlan, rng: Random, tidy: bool) -> Piece:
    """Stand or hang it at a wall, or in the open."""
    kind, (width, depth, _) = piece.kind, piece.size
    wall = rng.choice([wall for wall in plan.walls if wall.length > 0.9 * width] or plan.walls)
    # Some are pushed into a corner.
    along, turn = max(-1, min(1, rng.uniform(-1.15, 1.15))), wall.turn
    if is_free := rng.random() < _FREE_CHANCES.get(kind.place, 0):
        length, across = plan.size[:: 1 if abs(turn.real) > 0.5 else -1]
        reach = 1 if tidy else rng.uniform(0.5, 1)
        x, y = along * reach * (length - width), (across - depth) * rng.uniform(-0.7, 0.7)
        place = turn * complex(x, y) / 2
    else:
        y = -depth / 2
        if kind.place == "inset":
            y += depth - rng.uniform(0.01, 0.04)
        elif kind.place != "hung" and not tidy:
            y -= rng.uniform(0, 0.4) ** 2
        place = wall.middle + turn * complex(along * (wall.length - width) / 2, y)
    if tidy:
        return replace(piece, place=place, turn=turn, bottom=kind.lift)
    if is_free and rng.random() < (0.7 if width < 1 else 0.15):
        turn *= cmath.exp(1j * rng.uniform(-1, 1))
    elif kind.place not in ("hung", "inset") and width < 0.7:
        turn *= cmath.exp(1j * rng.gauss(0, 0.15))
    return replace(piece, place=place, turn=turn, bottom=_lift(kind, rng))


def place_by(piece: Piece, host: Piece, where: str, rng: Random, tidy: bool) -> Piece:
    """Put a companion on, in, under, above, beside or around its host."""
    (width, depth, height), (own_width, own_depth, own_height) = host.size, piece.size
    spare_x, spare_y = max(width - own_width, 0) / 2, max(depth - own_depth, 0) / 2
    # By default, its back is in line with the host's.
    x, y, angle, bottom = rng.uniform(-spare_x, spare_x), (depth - own_depth) / 2, 0.0, 0.0
    top = host.bottom + height * _SURFACES.get(host.kind.label, 1)
    wall_y = -depth / 2 if host.kind.place == "inset" else depth / 2
    match where:
        case "on" | "front":
            y = spare_y * (rng.uniform(0.4, 0.9) if where == "on" else rng.uniform(-0.9, 0.5))
            angle = 0 if tidy else rng.gauss(0, 0.2 if where == "on" else 0.5)
            bottom = min(top, MATTRESS_HEIGHT) if host.name.startswith("bed") else top
            y -= 0.15 * (host.kind.label in ("couch", "armchair"))
        case "in":
            levels = 5 if "five-shelves" in host.kind.shapes else 3
            bottom = host.bottom + height * (0.02 + rng.randrange(levels) * 0.98 / levels)
            y = -spare_y * rng.random()
        case "cover":
            piece = replace(piece, size=(width + 0.02, depth + 0.02, own_height))
            x, y, bottom = 0, -0.012, top
        case "sunk":
            piece, y, bottom = replace(piece, is_sunk=True), -0.02, top - 0.7 * own_height
        case "under":
            y = spare_y * rng.random()
        case "above":
            bottom = max(_lift(piece.kind, rng), host.bottom + height + 0.05)
        case "below":
            y, bottom = wall_y - own_depth / 2 - 0.02, piece.kind.lift
        case "before":
            x = rng.uniform(-1, 1) * abs(width - own_width) / 2
            y, bottom = -(depth + own_depth) / 2 - 0.01, _lift(piece.kind, rng)
        case "beside" | "next":
            gap = rng.uniform(0.01, 0.15) * (1 if where == "beside" or host.bottom > 0.5 else 0.3)
            x = rng.choice((-1, 1)) * ((width + own_width) / 2 + gap)
            bottom = _lift(piece.kind, rng) if where == "beside" else host.bottom
        case "hinged":
            side, swing = rng.choice((-1, 1)), rng.choice((rng.uniform(0.15, 1.7), 1.55))
            angle, bottom = side * swing, piece.kind.lift
            x = side * (width - own_width * math.cos(swing)) / 2 - 0.05 * side
            y = -(depth + own_width * math.sin(swing) + own_depth) / 2
        case "ahead":
            y = -(depth + own_depth) / 2 - rng.uniform(0.25, 0.6)
        case "at" | "around":
            side = 0 if where == "at" else rng.choice((0, 0, 0, 2, 2, 2, 1, 3))
            along, across = (depth, width) if side % 2 else (width, depth)
            slide = rng.uniform(-1, 1) * max(along - own_width, 0.1) / 2
            offset = complex(slide, -across / 2 - rng.uniform(-0.1, 0.4)) * 1j**side
            x, y = offset.real, offset.imag
            spread = 0.6 if where == "at" else rng.choice((0.05, 0.15, 0.5))
            angle = math.pi * (1 + side / 2) + rng.gauss(0, spread)
    turn, hosts = host.turn * cmath.exp(1j * angle), (host, *host.hosts[: 2 * (where == "sunk")])
    return replace(piece, place=host.at(x, y), turn=turn, bottom=bottom, hosts=hosts)


def _lift(kind: Kind, rng: Random) -> float:
    return kind.lift * rng.uniform(0.85, 1.15)
