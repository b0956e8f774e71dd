"""What is fixed to a room: doors, windows, curtains, boards and plumbing."""

from itertools import pairwise
from random import Random

import numpy as np

from .solids import (
    Parts,
    Shape,
    box,
    either_way,
    lathe,
    mesh_grid,
    on_edge,
    patch,
    ripples,
    rod,
    rounded,
    within,
)


def _frame(width: float, height: float) -> Parts:
    """Two jambs and a lintel."""
    lintel = patch(*mesh_grid(2, 2), 1 - height)
    return [np.concatenate([box((0, width)), box((1 - width, 1)), box(z=(1 - height, 1)), lintel])]


def _shut_door(rng: Random) -> Parts:
    front = rng.choice((rng.uniform(0.1, 0.3), rng.uniform(0.5, 0.9)))
    handle = box((0.1, rng.uniform(0.16, 0.26)), (front - 0.45, front), (0.46, 0.485))
    leaf = box((0.03, 0.97), (front, 1), (0.005, 0.98))
    return either_way([leaf, *_frame(rng.uniform(0.03, 0.08), 0.03), handle], rng)


def _recess(rng: Random) -> Parts:
    """A window. A scanner sees its glass only where there is dirt or a blind."""
    back, sill = rng.uniform(0.6, 0.9), box(y=(-rng.uniform(0, 0.3), 1), z=(0, 0.03))
    uprights = np.linspace(0.02, 0.94, rng.randint(2, 4))
    bars = [box((x, x + 0.04), (back, 1)) for x in uprights]
    bars += [box(y=(back, 1), z=(z, z + 0.05)) for z in (0.02, rng.choice((0.02, 0.3, 0.5)), 0.93)]
    u, v = mesh_grid(9, 9)
    pane = patch(u, back + 0.2 * rng.random() * ripples(rng, u, v, 8, 8), v)
    seen = ripples(rng, *mesh_grid(8, 8), 4, 4).ravel() <= rng.choice((0, 0.4, 0.7, 1, 1))
    blind = box((0.02, 0.98), (back / 2, back / 2 + 0.05), (rng.uniform(0, 0.7), 1))
    extras = [blind] * (rng.random() < 0.4)
    return [pane[seen], sill, *_frame(0.015, 0.015), np.concatenate(bars), *extras]


def _drape(rng: Random) -> Parts:
    across, up = mesh_grid(40, 5)
    folds = ripples(rng, across, up, rng.uniform(12, 40), 1.2)
    x = 0.5 + (across - 0.5) * (1 - rng.uniform(0, 0.25) * ripples(rng, 0 * across, up, 0, 3))
    return [patch(x, folds * (1 - 0.3 * up), up)]


def _panel(rng: Random) -> Parts:
    edge = rng.uniform(0.03, 0.1)
    return [box(y=(rng.uniform(0, 0.4), 1)), *_frame(edge, edge), box(z=(0, edge))]


def _mirror(rng: Random) -> Parts:
    """A depth camera leaves a hole in most mirrors."""
    u, v = mesh_grid(7, 7)
    seen = ripples(rng, *mesh_grid(6, 6), 4, 4).ravel() <= rng.choice((0, 0.3, 0.6, 1))
    return [patch(u, 0.4, v)[seen], *_frame(0.06, 0.06), box(z=(0, 0.07))]


def _heater(rng: Random) -> Parts:
    edges = np.linspace(0, 1, rng.randint(8, 22))
    ribs = [box((start, start + 0.6 * (end - start)), z=(0.1, 1)) for start, end in pairwise(edges)]
    casing = box(z=(0.08, 1))
    casing[..., 2] -= rng.uniform(0, 0.15) * (casing[..., 1] < 0.5) * (casing[..., 2] > 0.5)
    return rng.choice(([np.concatenate([*ribs, box(y=(0.3, 1), z=(0.15, 0.92))])], [casing]))


def _sink(rng: Random) -> Parts:
    rim, squareness = rng.uniform(0.38, 0.46), rng.choice((0, 0.3, 0.7, 0.9))
    profile = (0.4, 0.3), (0.5, 0.7), (rim, 0.72), (rim - 0.08, 0.15), (0, 0)
    tap = [
        box((0.46, 0.54), (0.86, 0.96), (0.7, 1.05)),
        box((0.47, 0.53), (0.62, 0.9), (0.95, 1.1)),
    ]
    return [lathe(*profile, squareness=squareness), *tap]


def _pan(rng: Random) -> Parts:
    """A toilet's bowl, with its lid up or down."""
    top = rng.choice((((0, 1),), ((0.33, 1), (0.25, 0.6), (0, 0.5))))
    bowl = lathe((0.3, 0), (0.28, 0.4), (0.48, 0.8), (0.5, 0.97), *top, squareness=0.2)
    return [within(bowl, y=(0, 0.8)), box((0.25, 0.75), (0.6, 1), (0, 0.92))]


def _toilet(rng: Random) -> Parts:
    seat = rng.uniform(0.52, 0.6)
    tank = rounded(y=(rng.uniform(0.68, 0.76), 1), z=(seat - 0.08, 1), softness=0.2)
    lid = rounded((0.12, 0.88), (0.62, 0.7), (seat, 1.05), 0.6)
    bowl = [within(part, (0.08, 0.92), (0, 0.88), (0, seat)) for part in _pan(rng)]
    return [*bowl, tank, *[lid] * (rng.random() < 0.3)]


def _bathtub(rng: Random) -> Parts:
    inside = lathe((0.5, 1), (0.43, 0.98), (0.36, 0.2), (0, 0.12), squareness=rng.uniform(0.6, 0.9))
    return [inside, box()[1:]]


SHAPES: dict[str, Shape] = {
    "shut-door": _shut_door,
    "leaf": lambda rng: either_way(
        [box(y=(0.25, 0.75)), box((0.05, 0.18), (-0.3, 1.3), (0.47, 0.49))], rng
    ),
    "sliding": lambda rng: [
        box((0, 0.52), (0.2, 0.5)),
        box((0.5, 1), (0.6, 1)),
        *_frame(0.03, 0.03),
    ],
    "doorway": lambda rng: _frame(rng.uniform(0.05, 0.11), 0.04),
    "recess": _recess,
    "slats": lambda rng: [box(y=(0.3, 0.7)), box(z=(0.95, 1))],
    "drape": _drape,
    "panel": _panel,
    "mirror": _mirror,
    "board": lambda rng: [box(y=(0.65, 1)), box(z=(0, 0.025))],
    "dial": lambda rng: [on_edge(lathe((0.5, 0), (0.5, 1), (0, 1)))],
    "heater": _heater,
    "pillar": lambda rng: [lathe((0.5, 0), (0.5, 1), squareness=rng.choice((0, 1)))],
    "rail": lambda rng: [box(y=(0, 0.4)), *(rod((x, 0, 0.5), (x, 1, 0.5)) for x in (0, 1))],
    "bowl-sink": _sink,
    "pedestal": lambda rng: [
        *(within(part, z=(0.72, 1)) for part in _sink(rng)),
        within(lathe((0.5, 0), (0.4, 1)), (0.3, 0.7), (0.4, 0.9), (0, 0.78)),
    ],
    "pan": _pan,
    "cistern": _toilet,
    "urinal": lambda rng: [within(_pan(rng)[0], z=(0, 0.4)), rounded(y=(0.55, 1))],
    "tub-bath": _bathtub,
    "cubicle": lambda rng: [
        box((0, 0.03), z=(0.1, 1)),
        box((0.97, 1), z=(0.1, 1)),
        box((0.85, 1), (0, 0.03)),
    ],
}
