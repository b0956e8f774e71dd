"""Tables, storage and large appliances."""

from itertools import pairwise
from random import Random

import numpy as np

from .solids import Parts, Shape, box, either_way, lathe, legs, on_edge, rounded, turned, within


def _supports(rng: Random, top: float) -> Parts:
    inset, width = rng.uniform(0, 0.12), rng.uniform(0.025, 0.07)
    corners = [within(leg, (inset, 1 - inset), (0.03, 0.97)) for leg in legs(top, width)]
    apron = box((inset, 1 - inset), (0.05, 0.95), (top - 0.12, top))
    ends = [(x, x + 0.03) for x in (inset, 0.97 - inset)]
    panels = [box(x, (0.1, 0.9), (0, top)) for x in ends]
    trestles = [
        box(x, *yz) for x in ends for yz in (((0.46, 0.54), (0, top)), ((0.1, 0.9), (0, 0.05)))
    ]
    return rng.choice((corners, corners, [*corners, apron], panels, trestles))


def _top(low: float, squareness: float) -> np.ndarray:
    return (
        lathe((0.49, low), (0.5, 1), (0, 1), squareness=squareness)
        if squareness < 1
        else box(z=(low, 1))
    )


def _worktable(rng: Random) -> Parts:
    low = rng.uniform(0.92, 0.97)
    return [_top(low, rng.choice((1, 1, 1, 0.8))), *_supports(rng, low)]


def _round_table(rng: Random) -> Parts:
    stem = rng.uniform(0.03, 0.15)
    pedestal = [lathe((rng.uniform(0.15, 0.35), 0), (stem, 0.06), (stem, 0.94))]
    four = [within(leg, (0.18, 0.82), (0.18, 0.82)) for leg in legs(0.94, 0.08)]
    return [_top(0.94, rng.choice((0, 0, 0.3))), *rng.choice((pedestal, pedestal, four))]


def _low_table(rng: Random) -> Parts:
    low, shelf = rng.uniform(0.75, 0.94), [box(z=(0.2, 0.25))] * (rng.random() < 0.35)
    return [box(z=(low, 1)), *rng.choice((_supports(rng, low), legs(low, 0.1), [box()])), *shelf]


def _desk(rng: Random) -> Parts:
    pedestal = [box((0, rng.uniform(0.25, 0.36)), z=(0, 0.95))]
    ends, modesty = (
        [box((0, 0.025)), box((0.975, 1))],
        box(y=(0.9, 0.94), z=(rng.uniform(0, 0.5), 1)),
    )
    base = rng.choice((
        [*pedestal, ends[1], modesty], [*pedestal, box((0.7, 1), z=(0, 0.95))], [*ends, modesty],
        _supports(rng, 0.95), _supports(rng, 0.95),
    ))  # fmt: skip
    return either_way([box(z=(rng.uniform(0.9, 0.96), 1)), *base], rng)


def _corner_desk(rng: Random) -> Parts:
    depth, width = rng.uniform(0.38, 0.5), rng.uniform(0.3, 0.4)
    wing = [within(turned(part), (1 - width, 1), (0, 1 - depth)) for part in _desk(rng)]
    return either_way([within(part, y=(1 - depth, 1)) for part in _desk(rng)] + wing, rng)


def _fronts(rng: Random, columns: int, rows: int) -> Parts:
    """A carcass on a plinth, with doors or drawers and their handles."""
    plinth, relief, gap = rng.choice((0, 0.04, 0.1)), rng.uniform(0.01, 0.05), rng.uniform(0, 0.02)
    parts = [box(y=(0.03 + relief, 1), z=(plinth, 1)), box((0.02, 0.98), (0.17, 1), (0, plinth))]
    for left, right in pairwise(np.linspace(0, 1, columns + 1)):
        for low, high in pairwise(np.linspace(plinth, 0.98, rows + 1)):
            x, z = (left + right) / 2, (low + 2 * high) / 3
            parts.append(box((left + gap, right - gap), (0.03, 0.1), (low + gap, high - gap)))
            parts.append(box((x - 0.04, x + 0.04), (0, 0.03), (z, z + 0.015)))
    return [np.concatenate(parts), *[box(z=(0.97, 1))] * (rng.random() < 0.4)]


def _shelves(rng: Random, count: int) -> Parts:
    """Open shelves, with things on them that are no objects of their own."""
    step, fullness = 0.98 / count, rng.choice((0, 0.4, 0.8, 1))
    sides = [box((0, 0.025)), box((0.975, 1)), *[box(y=(0.96, 1))] * (rng.random() < 0.75)]
    dividers = [box((x, x + 0.02)) for x in np.linspace(0, 1, rng.choice((2, 2, 3, 4)))[1:-1]]
    frame = rng.choice((sides + dividers, sides + dividers, legs(1, 0.04)))
    parts = [
        np.concatenate([*frame, *(box(z=(n * step, n * step + 0.02)) for n in range(count + 1))])
    ]
    for level in range(count):
        for x in pairwise([0.03, *sorted(rng.random() for _ in range(4)), 0.97]):
            if rng.random() < fullness:
                z = level * step, (level + rng.uniform(0.3, 0.85)) * step
                parts.append(box(x, (rng.uniform(0.02, 0.4), 0.9), z))
    return parts


def _fridge(rng: Random) -> Parts:
    split = rng.choice((0.35, 0.68, 0.99))
    doors = [rounded(y=(0.04, 0.16), z=z, softness=0.1) for z in ((0.03, split), (split, 1))]
    return either_way([box(y=(0.1, 1)), *doors, box((0.06, 0.1), (0, 0.04), (0.45, 0.85))], rng)


def _range(rng: Random) -> Parts:
    top = rng.uniform(0.78, 0.84)
    rings = [
        rounded((x, x + 0.28), (y, y + 0.28), (top, top + 0.025), 1)
        for x in (0.1, 0.6)
        for y in (0.15, 0.52)
    ]
    handle = box((0.08, 0.92), (0, 0.06), (top - 0.14, top - 0.11))
    return [box(y=(0.06, 1), z=(0, top)), box(y=(0.87, 1)), handle, *rings]


def _washer(rng: Random) -> Parts:
    door = within(
        on_edge(lathe((0.5, 0), (0.45, 1), (0.3, 0.8), (0, 0))),
        (0.15, 0.85),
        (0, 0.07),
        (0.25, 0.72),
    )
    return rng.choice(([box(y=(0.06, 1)), door], [box(z=(0, 0.85)), box(y=(0.82, 1))]))


def _printer(rng: Random) -> Parts:
    top = rng.uniform(0.6, 0.85)
    lid = box((0.05, 0.95), (rng.uniform(0.25, 0.6), 1), (top, 1))
    return [rounded(y=(0.1, 1), z=(0, top), softness=0.2), lid, box((0.2, 0.8), z=(0.15, 0.25))]


def _copier(rng: Random) -> Parts:
    left = rng.choice((0, 0.25, 0.4))
    body = [box((left, 1), (0.08, 1), (0, 0.66)), box((left, 1), (0.1, 1), (0.76, 0.88))]
    above = [box((0.75, 1), (0.1, 1), (0.6, 0.8)), box((left + 0.1, 0.95), (0.25, 1), (0.88, 1))]
    trays = [
        box((0, left), (0.2, 0.9), (rng.choice((0, 0.6)), 0.75)),
        box((0.5, 0.95), z=(0.8, 0.85)),
    ]
    return either_way(body + above + trays, rng)


def _steps(rng: Random) -> Parts:
    edges = np.linspace(0, 1, rng.randint(6, 10))
    return [box(y=(start, end), z=(0, end)) for start, end in pairwise(edges)]


SHAPES: dict[str, Shape] = {
    "worktable": _worktable,
    "round-table": _round_table,
    "low-table": _low_table,
    "office-desk": _desk,
    "corner-desk": _corner_desk,
    "cupboard": lambda rng: _fronts(rng, rng.randint(1, 4), 1),
    "drawers": lambda rng: _fronts(rng, rng.randint(1, 2), rng.randint(2, 4)),
    "cubby": lambda rng: _shelves(rng, 2),
    "three-shelves": lambda rng: _shelves(rng, 3),
    "five-shelves": lambda rng: _shelves(rng, 5),
    "wall-shelf": lambda rng: _shelves(rng, rng.randint(1, 2)),
    "counter": lambda rng: [box(z=(0, 0.3)), box(y=(0.95, 1))],
    "vanity": lambda rng: [*_fronts(rng, 2, 1), box(z=(0.95, 1)), box(y=(0.96, 1), z=(1, 1.1))],
    "fridge": _fridge,
    "range": _range,
    "washer": _washer,
    "printer": _printer,
    "copier": _copier,
    "steps": _steps,
    "hood": lambda rng: [box(z=(0, 0.4)), box(y=(0.35, 1))],
    "hearth": lambda rng: [box((0, 0.22)), box((0.78, 1)), box(z=(0.65, 1)), box(y=(0.9, 1))],
    "upright": lambda rng: [box(y=(0.45, 1)), box(z=(0.52, 0.63)), *legs(0.55, 0.05)],
    "trolley": lambda rng: [*(box(z=(z, z + 0.06)) for z in (0.12, 0.5, 0.9)), *legs(1, 0.05)],
}
