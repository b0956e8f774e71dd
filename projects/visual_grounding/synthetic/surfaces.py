"""Builds and paints the surfaces of a furnished room."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from .arrange import Interior
from .catalogue import PALETTES, PLAIN_COLORS
from .placing import Piece
from .presets import Preset
from .shapes import SHAPES
from .shapes.solids import box

Part = tuple[np.ndarray, np.ndarray]  # (Q, 4, 3) quadrilaterals, and their RGB
_BEYOND_THE_DOOR = 0.7  # metres of floor
# The palettes of a simple room's walls and floor. Its objects should have the only bright colours.
_MUTED = "wood", "cloth", "white", "dark", "metal", "glass", "floor", "paint"


class Surfaces(NamedTuple):
    """All of a room's Q quadrilaterals."""

    quads: np.ndarray  # (Q, 4, 3)
    owners: np.ndarray  # (Q,) rows of `labels`
    paints: np.ndarray  # (Q, 3) RGB
    labels: list[str]  # the pieces in order, then the floor, the walls and any ceiling


def build_surfaces(room: Interior) -> Surfaces:
    styles: dict[int, list[Part]] = {}
    by_owner = []
    for piece in room.pieces:
        if piece.style not in styles:
            styles[piece.style] = _unit_parts(piece, room.preset)
        by_owner.append([(_in_room(quads, piece), paint) for quads, paint in styles[piece.style]])
    shell = _plain_shell(room) if room.preset.simple else _shell(room)
    by_owner += ([part] for _, part in shell)
    parts = [(owner, *part) for owner, owner_parts in enumerate(by_owner) for part in owner_parts]
    owners, quads, paints = zip(*parts, strict=True)
    counts = list(map(len, quads))
    labels = [*(piece.kind.label for piece in room.pieces), *(label for label, _ in shell)]
    return Surfaces(
        np.concatenate(quads), np.repeat(owners, counts), np.repeat(paints, counts, 0), labels
    )


def _paint(palette: str, rng: Random, others: Sequence[str] = tuple(PALETTES)) -> np.ndarray:
    base = rng.choice(PALETTES[palette if rng.random() < 0.8 else rng.choice(others)])
    return np.multiply(base, rng.lognormvariate(0, 0.15)) + [rng.gauss(0, 4) for _ in "rgb"]


def _unit_parts(piece: Piece, preset: Preset) -> list[Part]:
    rng, kind = Random(piece.style), piece.kind
    if preset.simple:
        paint = np.array(PLAIN_COLORS[rng.choice(kind.palette.split())], float)
        return [(part, paint) for part in SHAPES[kind.shapes[0]](rng)]
    paint, meshes = _paint(kind.palette, rng), preset.meshes.get(piece.name, ())
    # A kind with few meshes uses them seldom, so that no one shape is common.
    if rng.random() < 0.5 * len(meshes) / (len(meshes) + 4):
        return [(rng.choice(meshes), paint)]
    shape = rng.choice(kind.shapes)
    # A part, such as a book or a blanket, may have a colour of its own.
    chance = 0.6 if shape.endswith(("shelves", "spines", "heap", "mattress")) else 0.1
    return [
        (part, _paint("cloth", rng) if index and rng.random() < chance else paint)
        for index, part in enumerate(SHAPES[shape](rng))
    ]


def _in_room(quads: np.ndarray, piece: Piece) -> np.ndarray:
    cos, sin = piece.turn.real, piece.turn.imag
    linear = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) * np.c_[list(piece.size)]
    return ((quads.reshape(-1, 3) - 0.5) @ linear + piece.bounds.mean(0)).reshape(-1, 4, 3)


def _plain_shell(room: Interior) -> list[tuple[str, Part]]:
    """Return the floor and the four walls of a simple room, all facing inwards."""
    x, y = ((-side / 2, side / 2) for side in room.plan.size)
    walls = box(x, y, (0, room.rng.uniform(2.4, 3.0)))[1:, None, ::-1]
    paint = _paint("paint", room.rng, _MUTED)
    floor = box(x, y, (0, 0))[:1], _paint("floor", room.rng, _MUTED)
    return [("floor", floor), *(("wall", (wall, paint)) for wall in walls)]


def _shell(room: Interior) -> list[tuple[str, Part]]:
    rng = room.rng
    height, paint = rng.uniform(2.4, 3.1), _paint("paint", rng)
    x, y = ((-side / 2 - _BEYOND_THE_DOOR, side / 2 + _BEYOND_THE_DOOR) for side in room.plan.size)
    walls = [
        np.array([[(p.real, p.imag, z) for p, z in ((a, 0), (b, 0), (b, height), (a, height))]])
        for a, b in room.plan.edges
    ]
    return [
        ("floor", (box(x, y, (0, 0))[:1], _paint("floor", rng))),
        *(("wall", (wall, paint)) for wall in walls),
        ("ceiling", (box(x, y, (0, height))[:1], _paint("white", rng))),
    ]
