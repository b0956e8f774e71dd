"""The plain furniture of the demo's rooms."""

from random import Random

import numpy as np

from .solids import Parts, Shape, blob, box, cone, legs


def _seat(rng: Random, base: Parts, height: float) -> Parts:
    side, lean = rng.uniform(0.03, 0.15), rng.uniform(0, 0.15)
    back = box((side, 1 - side), (0.86 - lean, 1 - lean), (height + rng.uniform(0, 0.2), 1))
    back[..., 1] += lean * (back[..., 2] - height) / (1 - height)
    parts = [rng.choice((box, blob))((0.05, 0.95), (0, 0.85), (height - 0.1, height)), back, *base]
    arms = [box(x, (0.2, 0.85), (height + 0.14, height + 0.2)) for x in ((0, 0.1), (0.9, 1))]
    return parts + arms * (rng.random() < 0.5)


def _sofa(rng: Random) -> Parts:
    seat, arm, top = rng.uniform(0.45, 0.6), rng.uniform(0.07, 0.18), rng.uniform(0.65, 0.95)
    arms = [box(x, z=(0.05, top)) for x in ((0, arm), (1 - arm, 1))]
    body = [box(z=(0.08, seat)), box(y=(rng.uniform(0.65, 0.8), 1), z=(0.05, 1))]
    return body + arms * (rng.random() < 0.9)


def _table(rng: Random) -> Parts:
    if rng.random() < 0.25:
        return [cone((1, 1), (0.5, 0)), cone((0.93, 1), (0.5, 0.5)), cone((0, 0.93), (0.12, 0.05))]
    return [box(z=(rng.uniform(0.8, 0.95), 1)), *legs(0.93, rng.uniform(0.03, 0.08))]


def _bed(rng: Random) -> Parts:
    top = rng.uniform(0.55, 0.75)
    cover = blob(y=(0, rng.uniform(0.5, 0.9)), z=(top - 0.1, top + rng.uniform(0.02, 0.12)))
    return [box(z=(0.05, top)), cover, box(y=(0.96, 1), z=(0, rng.choice((top, 1, 1))))]


def _shelves(rng: Random) -> Parts:
    levels = np.linspace(0, 0.98, rng.randint(3, 6))
    parts = [box(y=(0.95, 1)), box((0, 0.03)), box((0.97, 1))]
    parts += (box(z=(z, z + 0.02)) for z in levels)
    for z in levels[:-1]:
        start, height = rng.uniform(0, 0.5), levels[1] * rng.uniform(0.4, 0.85)
        parts.append(box((start, start + rng.uniform(0.2, 0.5)), (0.2, 0.9), (z, z + height)))
    return parts


def _basin(rng: Random) -> Parts:
    rim = rng.uniform(0.06, 0.15)
    rims = [box(x=ends) for ends in ((0, rim), (1 - rim, 1))]
    return [box(z=(0, 0.15)), box(y=(0, rim)), box(y=(1 - rim, 1)), *rims]


def _framed(rng: Random) -> Parts:
    """A window, whose glass a scanner may not see."""
    bars = [box((x, x + 0.05)) for x in rng.choice(((0, 0.95), (0, 0.47, 0.95)))]
    glass = [box(y=(0.8, 0.9))] * (rng.random() < 0.65)
    return [*bars, box(z=(0, 0.06)), box(y=(0.3, 1), z=(0.95, 1)), *glass]


def _bin(rng: Random) -> Parts:
    outside = cone((0, 1), (0.4, 0.5))
    round_one = [outside, outside[:, ::-1], cone((rng.uniform(0.3, 1),) * 2, (0.42, 0))]
    return rng.choice((round_one, _basin(rng), [box()]))


SHAPES: dict[str, Shape] = {
    "box": lambda rng: [box()],
    "chair": lambda rng: _seat(rng, legs(0.45, 0.06), rng.uniform(0.48, 0.58)),
    "sofa": _sofa,
    "table": _table,
    "bed": _bed,
    "shelves": _shelves,
    "framed": _framed,
    "bin": _bin,
    "lamp": lambda rng: [
        cone((0, 0.55), (0.22, 0.08)),
        cone((0.5, 1), (0.5, rng.uniform(0.2, 0.5))),
    ],
}
