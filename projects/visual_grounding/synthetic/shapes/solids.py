"""The parts that furniture is built from.

Each is (Q, 4, 3) quadrilaterals within the unit cube. Those of a box or a cone are
anticlockwise seen from outside, which gives the demo's rooms their normals.
"""

from collections.abc import Callable
from functools import cache
from random import Random

import numpy as np

# The corners of a box's top and four sides. No scanner sees its bottom.
_FACES = np.array(
    [
        [(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)],
        [(0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)],
        [(1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1)],
        [(1, 1, 0), (0, 1, 0), (0, 1, 1), (1, 1, 1)],
        [(0, 1, 0), (0, 0, 0), (0, 0, 1), (0, 1, 1)],
    ]
)

Range = tuple[float, float]
Parts = list[np.ndarray]
Shape = Callable[[Random], Parts]


def within(
    quads: np.ndarray, x: Range = (0, 1), y: Range = (0, 1), z: Range = (0, 1)
) -> np.ndarray:
    """Shrink a part from the unit cube into a smaller box."""
    low, high = np.transpose([x, y, z])
    return low + quads * (high - low)


def box(x: Range = (0, 1), y: Range = (0, 1), z: Range = (0, 1)) -> np.ndarray:
    return within(_FACES, x, y, z)


def cone(z: Range, radii: Range) -> np.ndarray:
    """An upright, open, twelve-sided frustum."""
    angles = np.linspace(0, 2 * np.pi, 13)
    low, high = (
        np.column_stack([0.5 + r * np.cos(angles), 0.5 + r * np.sin(angles), np.full(13, height)])
        for height, r in zip(z, radii, strict=True)
    )
    return np.stack([low[:-1], low[1:], high[1:], high[:-1]], 1)


def legs(height: float, width: float) -> list[np.ndarray]:
    ends = (0, width), (1 - width, 1)
    return [box(x, y, (0, height)) for x in ends for y in ends]


def blob(x: Range = (0, 1), y: Range = (0, 1), z: Range = (0, 1)) -> np.ndarray:
    """Something soft, such as a pillow or a bag."""
    rings = [((0, 0.3), (0.35, 0.5)), ((0.3, 0.75), (0.5, 0.47)), ((0.75, 1), (0.47, 0.25))]
    quads = np.concatenate([cone(*ring) for ring in (*rings, ((1, 1), (0.25, 0)))])
    return within(quads, x, y, z)


def patch(x: np.ndarray | float, y: np.ndarray | float, z: np.ndarray | float) -> np.ndarray:
    """A surface through a grid of points, whose coordinates broadcast to (rows, columns)."""
    grid = np.stack(np.broadcast_arrays(x, y, z), 2)
    return np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], 2).reshape(
        -1, 4, 3
    )


def mesh_grid(rows: int, columns: int) -> tuple[np.ndarray, np.ndarray]:
    """Return two coordinates from 0 to 1, for `patch`."""
    return np.linspace(0, 1, rows)[:, None], np.linspace(0, 1, columns)[None]


def lathe(*profile: Range, squareness: float = 0.0) -> np.ndarray:
    """Turn (radius, height) pairs about the vertical. With a squareness near 1 it is a box."""
    radii, heights = np.array(profile).T[..., None]
    x, y = _outline(round(squareness, 1))
    return patch(0.5 + radii * x, 0.5 + radii * y, heights)


def rounded(
    x: Range = (0, 1), y: Range = (0, 1), z: Range = (0, 1), softness: float = 0.3
) -> np.ndarray:
    """An upholstered block. With a softness of 1 it is an ellipsoid."""
    return within(_rounded(round(softness, 1)), x, y, z)


def rod(start: tuple[float, ...], end: tuple[float, ...]) -> np.ndarray:
    """A line, which a scanner sees as one point thick."""
    return np.array([[start, start, end, end]], float)


def ripples(
    rng: Random, u: np.ndarray, v: np.ndarray, along_u: float, along_v: float
) -> np.ndarray:
    """Return smooth random heights from 0 to 1, with about these frequencies."""
    waves = sum(
        np.sin(rng.gauss(0, along_u) * u + rng.gauss(0, along_v) * v + rng.uniform(0, 7))
        for _ in range(5)
    )
    return (waves - np.min(waves)) / (np.ptp(waves) + 1e-9)


def turned(part: np.ndarray) -> np.ndarray:
    """Exchange x and y."""
    return part[..., [1, 0, 2]]


def on_edge(part: np.ndarray) -> np.ndarray:
    """Tip a part forwards, so that its top faces the front."""
    return part[..., [0, 2, 1]] * [1, -1, 1] + [0, 1, 0]


def either_way(parts: Parts, rng: Random) -> Parts:
    """Mirror the parts from left to right, half the time."""
    return parts if rng.random() < 0.5 else [part * [-1, 1, 1] + [1, 0, 0] for part in parts]


@cache
def _outline(squareness: float) -> np.ndarray:
    angles = np.linspace(0, 2 * np.pi, 17)
    circle = np.stack([np.cos(angles), np.sin(angles)]).round(9)
    return np.sign(circle) * abs(circle) ** max(1 - squareness, 0.05)


@cache
def _rounded(softness: float) -> np.ndarray:
    angles = np.linspace(-np.pi / 2, np.pi / 2, 7)
    radii, heights = (
        np.sign(x) * abs(x) ** softness / 2 for x in (np.cos(angles).round(9), np.sin(angles))
    )
    return lathe(*zip(radii, heights + 0.5, strict=True), squareness=1 - softness)
