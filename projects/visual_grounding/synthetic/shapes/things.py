"""Loose things: screens, lamps, bins, bags, plants and the like."""

from itertools import pairwise
from random import Random

import numpy as np

from .solids import (
    Parts,
    Shape,
    box,
    cone,
    lathe,
    mesh_grid,
    on_edge,
    patch,
    ripples,
    rod,
    rounded,
    within,
)


def _lumpy(rng: Random, softness: float, roughness: float) -> np.ndarray:
    part = rounded(softness=softness)
    x, y, z = np.moveaxis(part, 2, 0)
    return 0.5 + (part - 0.5) * (1 - roughness * ripples(rng, x + z, y - z, 4, 4))[..., None]


def _heap(rng: Random) -> Parts:
    starts = ([rng.uniform(0, 0.5) for _ in "xyz"] for _ in range(2))
    lumps = (rounded(softness=rng.random()) / 2 + start for start in starts)
    return [within(_lumpy(rng, 0.6, 0.3), z=(-0.1, 0.8)), *lumps]


def _crumpled(rng: Random) -> Parts:
    u, v = mesh_grid(11, 11)
    dome = (np.sin(np.pi * u) * np.sin(np.pi * v)).clip(0) ** 0.5
    x, y = (w + 0.3 * (0.5 - w) * ripples(rng, u, v, 5, 5) for w in (u, v))
    return [patch(x, y, dome * (0.4 + 0.6 * ripples(rng, u, v, 9, 9)))]


def _leaning(rng: Random) -> Parts:
    pillow = rounded(y=(0, 0.55), softness=rng.uniform(0.4, 0.7))
    pillow[..., 1] += 0.45 * pillow[..., 2]
    return [pillow]


def _garments(rng: Random) -> Parts:
    edges = np.linspace(0, 1, rng.randint(2, 5))
    return [
        within(_lumpy(rng, 0.6, 0.3), (left - 0.05, right + 0.05), z=(rng.uniform(0, 0.3), 1))
        for left, right in pairwise(edges)
    ]


def _container(rng: Random, squareness: float) -> Parts:
    """A bin, which may be lidded, or partly full."""
    level = rng.uniform(0.1, 0.9)
    lid, contents = ((0.45, 0.97), (0, 1)), ((0.45, 1), (0.4, level), (0, level))
    top = lid if rng.random() < 0.3 else contents
    return [lathe((rng.uniform(0.36, 0.5), 0), (0.5, 0.93), *top, squareness=squareness)]


def _display(rng: Random) -> Parts:
    low, front = rng.uniform(0.12, 0.32), rng.uniform(0.15, 0.4)
    screen = box(y=(front, front + rng.uniform(0.12, 0.3)), z=(low, 1))
    screen[..., 1] += rng.uniform(0, 0.25) * (screen[..., 2] - 0.6)
    return [screen, box((0.44, 0.56), (0.55, 0.75), (0, 0.6)), box((0.3, 0.7), z=(0, 0.03))]


def _lamp(rng: Random, low: float, stem: float) -> Parts:
    base = lathe((0.28, 0), (0.05, 0.04), (stem, low / 2), (0.04, low))
    return [cone((low, 1), (0.5, rng.uniform(0.25, 0.5))), base]


def _spines(rng: Random) -> Parts:
    edges = [0, *sorted(rng.random() for _ in range(6)), 1]
    return [box(x, (rng.uniform(0, 0.25), 1), (0, rng.uniform(0.7, 1))) for x in pairwise(edges)]


def _foliage(rng: Random) -> Parts:
    pot, count = rng.uniform(0.2, 0.4), rng.randint(25, 90)
    numbers = np.random.default_rng(rng.getrandbits(32))
    centers = numbers.normal([0.5, 0.5, (1 + pot) / 2], [0.19, 0.19, (1 - pot) / 4.5], (count, 3))
    u, v = numbers.normal(0, 0.05, (2, count, 3))
    leaves = (centers[:, None] + np.stack([u, v, -u, -v], 1)).clip(0, 1)
    return [leaves, lathe((0.16, 0), (0.24, pot), (0, pot)), rod((0.5, 0.5, pot), (0.5, 0.5, 0.8))]


def _carton(rng: Random) -> Parts:
    level = rng.uniform(0.2, 0.8)
    return [box()[1:], box(z=(level, level))[:1]]


def _bike(rng: Random) -> Parts:
    wheel = on_edge(lathe((0.5, 0), (0.42, 1)))
    joints = [
        (0.2, 0.5, 0.32),
        (0.35, 0.5, 0.85),
        (0.45, 0.5, 0.3),
        (0.75, 0.5, 0.9),
        (0.8, 0.5, 0.3),
    ]
    tubes = [rod(*ends) for ends in pairwise(joints)]
    wheels = [within(wheel, x, (0.46, 0.54), (0, 0.65)) for x in ((0, 0.4), (0.6, 1))]
    return [
        *wheels,
        *tubes,
        box((0.72, 0.76), z=(0.95, 1)),
        rounded((0.27, 0.42), (0.35, 0.65), (0.85, 0.92)),
    ]


def _figure(rng: Random) -> Parts:
    limbs = [rounded(x, (0.2, 0.8), (0, 0.55), 0.7) for x in ((0.12, 0.48), (0.52, 0.88))]
    return [
        rounded(z=(0.45, 0.86), softness=0.6),
        rounded((0.33, 0.67), (0.2, 0.8), (0.86, 1), 1),
        *limbs,
    ]


def _rungs(rng: Random) -> Parts:
    steps = [box(y=(z * 0.9, z * 0.9 + 0.15), z=(z, z + 0.025)) for z in np.arange(0.15, 1, 0.2)]
    return [*steps, *(rod((x, y, 0), (x, 1, 1)) for x in (0, 1) for y in (0, 1))]


SHAPES: dict[str, Shape] = {
    "case": lambda rng: [rounded(softness=rng.uniform(0.1, 0.4))],
    "cushion": lambda rng: [_lumpy(rng, rng.uniform(0.4, 0.7), 0.15)],
    "rucksack": lambda rng: [_lumpy(rng, 0.7, 0.25), rounded((0.2, 0.8), (0, 0.5), (0, 0.6), 0.6)],
    "sphere": lambda rng: [rounded(softness=1)],
    "heap": _heap,
    "crumpled": _crumpled,
    "leaning": _leaning,
    "garments": _garments,
    "pail": lambda rng: _container(rng, 0),
    "oblong-bin": lambda rng: _container(rng, rng.uniform(0.6, 0.9)),
    "carton": _carton,
    "tray": _carton,
    "display": _display,
    "notebook": lambda rng: [
        box(y=(0, 0.75), z=(0, 0.08)),
        patch(mesh_grid(2, 2)[0], np.array([[0.75, 1]]), np.array([[0, 1]])),
    ],
    "shade": lambda rng: _lamp(rng, rng.uniform(0.45, 0.65), rng.uniform(0.04, 0.25)),
    "standard": lambda rng: _lamp(rng, rng.uniform(0.78, 0.9), 0.04),
    "anglepoise": lambda rng: [
        rounded(y=(0, 0.5), z=(0.72, 1), softness=0.9),
        rod((0.5, 0.8, 0), (0.5, 0.9, 0.6)),
        rod((0.5, 0.9, 0.6), (0.5, 0.4, 0.9)),
        rounded(y=(0.45, 1), z=(0, 0.07), softness=0.8),
    ],
    "fan": lambda rng: [
        rounded(y=(0.1, 0.7), z=(0.4, 1), softness=1),
        lathe((0.35, 0), (0.06, 0.08), (0.06, 0.6)),
    ],
    "spines": _spines,
    "foliage": _foliage,
    "flask": lambda rng: [lathe((0.5, 0), (0.5, rng.uniform(0.55, 0.8)), (0.2, 0.85), (0.15, 1))],
    "jar": lambda rng: [lathe((0.3, 0), (0.5, rng.uniform(0.2, 0.6)), (rng.uniform(0.2, 0.4), 1))],
    "roll": lambda rng: [rng.choice((on_edge, np.array))(lathe((0.5, 0), (0.5, 1), (0.15, 1)))],
    "dish": lambda rng: [lathe((0, 0.1), (0.3, 0.15), (0.5, 1))],
    "plunger": lambda rng: [lathe((0.5, 0), (0.4, 0.2), (0.1, 0.25), (0.1, 1))],
    "pair": lambda rng: [within(_lumpy(rng, 0.6, 0.3), x) for x in ((0, 0.45), (0.55, 1))],
    "brewer": lambda rng: [
        box(y=(0.6, 1)),
        rounded(z=(0.7, 1)),
        rounded((0.1, 0.9), (0, 0.65), (0, 0.5), 0.8),
    ],
    "cooler": lambda rng: [box(z=(0, 0.7)), lathe((0.2, 0.7), (0.42, 0.76), (0.42, 1), (0, 1))],
    "guitar": lambda rng: [
        rounded(y=(0, 0.6), z=(0, 0.5), softness=0.8),
        box((0.42, 0.58), (0.5, 0.9), (0.45, 1)),
    ],
    "hoover": lambda rng: [
        rounded(z=(0, 0.12)),
        rounded((0.2, 0.8), (0.4, 1), (0.1, 0.7)),
        rod((0.5, 0.8, 0.7), (0.5, 0.9, 1)),
    ],
    "bike": _bike,
    "figure": _figure,
    "rungs": _rungs,
}
