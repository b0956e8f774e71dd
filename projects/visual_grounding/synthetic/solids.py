"""The parts that furniture is built from.

Each is (Q, 4, 3) quadrilaterals within the unit cube, anticlockwise seen from outside.
"""

import numpy as np

from ..structures.points import unit_vectors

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


def box(x: Range = (0, 1), y: Range = (0, 1), z: Range = (0, 1)) -> np.ndarray:
    low, high = np.transpose([x, y, z])
    return low + _FACES * (high - low)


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
    low, high = np.transpose([x, y, z])
    return low + quads * (high - low)


def draw_points(
    quads: np.ndarray, densities: np.ndarray | float, count: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return points on the surfaces, their normals, and the quadrilateral of each."""
    areas = np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1])
    weights = np.linalg.norm(areas, axis=1) * densities
    chosen = rng.choice(len(quads), count, p=weights / weights.sum())
    u, v = rng.random((2, count))
    corner_weights = np.stack([(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v], 1)
    return (corner_weights[:, None] @ quads[chosen])[:, 0], unit_vectors(areas)[chosen], chosen
