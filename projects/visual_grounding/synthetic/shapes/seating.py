"""Chairs, couches and beds."""

from itertools import pairwise
from random import Random

import numpy as np

from .solids import (
    Parts,
    Shape,
    box,
    cone,
    either_way,
    lathe,
    legs,
    mesh_grid,
    patch,
    ripples,
    rod,
    rounded,
    turned,
    within,
)


def _backrest(rng: Random, low: float) -> list[np.ndarray]:
    """A leaning panel that curves around the sitter, and narrows towards its top."""
    up, across = mesh_grid(6, 7)
    across = 2 * across - 1
    lean, curve, taper = rng.uniform(0.05, 0.22), rng.uniform(0, 0.2), rng.uniform(-0.05, 0.3)
    x = 0.5 + across * rng.uniform(0.36, 0.48) * (1 - taper * up**2)
    y = 1 - lean * (1 - up) - curve * across**2
    z = low + (1 - low) * up * (1 - rng.uniform(0, 0.2) * across**4)
    return [patch(x, y, z), patch(x, y - rng.uniform(0.04, 0.14), z)]


def _arms(rng: Random, seat: float) -> Parts:
    top, front = seat + rng.uniform(0.18, 0.27), rng.uniform(0.1, 0.3)
    rests = [box(x, (front, 0.85), (top - 0.04, top)) for x in ((0, 0.1), (0.9, 1))]
    post = rng.choice((front, 0.5))
    return rests + [rod((x, post, seat), (x, post, top)) for x in (0.04, 0.96)]


def _seat(rng: Random, seat: float, arm_chance: float) -> Parts:
    has_arms = rng.random() < arm_chance
    side = 0.08 * has_arms + rng.uniform(0, 0.05)
    pad = rounded(
        (side, 1 - side), (0, 0.88), (seat - rng.uniform(0.05, 0.14), seat), rng.uniform(0.2, 0.6)
    )
    gap = rng.choice((0, rng.uniform(0.05, 0.22)))
    posts = [
        rod((x, 0.85, seat), (x, 0.88, seat + gap)) for x in rng.choice(((0.5,), (0.15, 0.85)))
    ]
    return [pad, *_backrest(rng, seat + gap - 0.02), *posts, *_arms(rng, seat) * has_arms]


def _shell(rng: Random) -> Parts:
    seat, splay = rng.uniform(0.5, 0.58), rng.uniform(0.03, 0.15)
    feet = [(x, y) for x in (0.03, 0.97) for y in (0.03, 0.95)]
    thin = [
        rod((x, y, 0), (x + splay * (1 - 2 * x), y + splay * (1 - 2 * y), seat)) for x, y in feet
    ]
    return _seat(rng, seat, 0.35) + rng.choice((thin, legs(seat, 0.08)))


def _swivel(rng: Random) -> Parts:
    seat, angles = rng.uniform(0.46, 0.56), rng.random() + np.arange(5) * 2 * np.pi / 5
    star = [rod((0.5, 0.5, 0.12), (0.5 + np.cos(a) / 2, 0.5 + np.sin(a) / 2, 0.04)) for a in angles]
    return [*_seat(rng, seat, 0.75), cone((0.1, seat), (0.05, 0.06)), np.concatenate(star)]


def _tub(rng: Random) -> Parts:
    """An armchair whose back and arms are one curve."""
    seat, base, drop = rng.uniform(0.5, 0.6), rng.choice((0.03, 0.3)), rng.uniform(0, 0.3)
    angles = np.linspace(-0.75, np.pi + 0.75, 13)[None]
    x, y = (np.sign(v) * abs(v) ** 0.6 for v in (np.cos(angles), np.sin(angles)))
    inner = rng.uniform(0.32, 0.42)
    radii, heights = np.array([(0.47, 0), (0.5, 0.93), (inner + 0.04, 1), (inner, 0.4)]).T[
        ..., None
    ]
    tops = 1 - drop * (1 - np.sin(angles)) / 1.7
    wrap = patch(0.5 + radii * x, 0.45 + 1.1 * radii * y, base + heights * (tops - base))
    return [wrap, rounded((0.1, 0.9), (0, 0.85), (base, seat)), *legs(base, 0.08)]


def _couch(rng: Random) -> Parts:
    seat, arm, top = rng.uniform(0.48, 0.58), rng.uniform(0.07, 0.17), rng.uniform(0.66, 0.95)
    base, soft, back = rng.uniform(0.02, 0.18), rng.uniform(0.15, 0.5), rng.uniform(0.6, 0.76)
    arm *= rng.random() < 0.88
    edges = np.linspace(arm, 1 - arm, rng.randint(2, 4))
    parts = [
        box(y=(0.04, 1), z=(base, seat - 0.12)),
        rounded(y=(0.8, 1), z=(base, 0.92), softness=0.2),
    ]
    for x in pairwise(edges):
        cushion = rounded(x, (back, 0.88), (seat - 0.05, 1), soft)
        cushion[..., 1] += 0.2 * (cushion[..., 2] - 0.7)
        parts += rounded(x, (0, 0.75), (seat - 0.18, seat), soft), cushion
    arms = [rounded(x, (0.02, 1), (base, top), soft) for x in ((0, arm), (1 - arm, 1))]
    return parts + arms * (arm > 0)


def _sectional(rng: Random) -> Parts:
    depth, width = rng.uniform(0.42, 0.55), rng.uniform(0.3, 0.4)
    wing = (
        [turned(part) for part in _couch(rng)] if rng.random() < 0.6 else [rounded(z=(0.05, 0.53))]
    )
    main = [within(part, y=(1 - depth, 1)) for part in _couch(rng)]
    return either_way(main + [within(part, (1 - width, 1), (0, 1.1 - depth)) for part in wing], rng)


def _bedding(rng: Random, top: float, low: float) -> Parts:
    u, v = mesh_grid(14, 12)
    edge = np.minimum(np.minimum(u, 1 - u), np.minimum(v, 1 - v)) > 0
    bumps = rng.uniform(0.02, 0.16) * ripples(rng, u, v, 9, 9)
    cover = patch(v, u * rng.uniform(0.7, 0.97), top - 0.03 + bumps * edge - 0.1 * ~edge)
    return [rounded(y=(0, 0.98), z=(low, top), softness=0.2), cover]


def _mattress(rng: Random) -> Parts:
    top = rng.uniform(0.52, 0.66)
    head = box(y=(0.96, 1), z=(0, rng.choice((top, 1, 1, 1))))
    foot = box(y=(0, 0.025), z=(0, rng.uniform(top, 0.95)))
    low = rng.choice((0.02, 0.02, 0.3))
    return [*_bedding(rng, top, low), head, *legs(0.3, 0.04), *[foot] * (rng.random() < 0.25)]


def _day_bed(rng: Random) -> Parts:
    ends = [box(x, z=(rng.choice((0, 0.5)), 1)) for x in ((0, 0.025), (0.975, 1))]
    bedding = [
        turned(part) for part in _bedding(rng, rng.uniform(0.65, 0.8), rng.uniform(0.1, 0.5))
    ]
    return either_way(bedding + ends[: rng.randint(0, 2)] + legs(0.6, 0.04), rng)


def _bunk(rng: Random) -> Parts:
    levels = (_bedding(rng, top, top - 0.14) for top in (0.3, 0.88))
    return [*(turned(part) for level in levels for part in level), *legs(1, 0.04)]


def _pouf(rng: Random) -> Parts:
    drum = lathe((0.48, 0), (0.5, 0.85), (0.42, 1), (0, 1), squareness=rng.choice((0, 0.8)))
    return [rng.choice((drum, rounded(z=(0.1, 1), softness=rng.uniform(0.2, 0.4))))]


SHAPES: dict[str, Shape] = {
    "shell": _shell,
    "swivel": _swivel,
    "tub": _tub,
    "couch": _couch,
    "sectional": _sectional,
    "mattress": _mattress,
    "day-bed": _day_bed,
    "bunk": _bunk,
    "pouf": _pouf,
    "stool": lambda rng: [rounded(z=(0.88, 1), softness=rng.uniform(0.2, 1)), *legs(0.9, 0.1)],
    "drum-stool": lambda rng: [
        lathe((0.45, 0), (0.07, 0.08), (0.07, 0.85), (0.5, 0.88), (0.48, 1), (0, 1))
    ],
    "bench": lambda rng: [rounded(z=(rng.uniform(0.3, 0.85), 1), softness=0.2), *legs(0.8, 0.06)],
    "folded": lambda rng: [box(y=(0.6, 1), z=(0.75, 1)), box(z=(0.3, 0.68)), *legs(0.9, 0.07)],
}
