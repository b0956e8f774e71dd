"""The outline of a room. Horizontal positions are complex numbers, x + iy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple


class Wall(NamedTuple):
    middle: complex
    turn: complex  # the yaw of a piece that stands with its back to this wall
    length: float


@dataclass(frozen=True)
class FloorPlan:
    """A polygon within a rectangle of `size`, which is centred on the origin."""

    size: tuple[float, float]
    corners: Sequence[complex]  # anticlockwise

    @staticmethod
    def rectangle(width: float, depth: float) -> FloorPlan:
        signs = (1, 1), (-1, 1), (-1, -1), (1, -1)
        return FloorPlan((width, depth), [complex(x * width, y * depth) / 2 for x, y in signs])

    @cached_property
    def edges(self) -> list[tuple[complex, complex]]:
        return list(zip(self.corners, [*self.corners[1:], self.corners[0]], strict=True))

    @cached_property
    def walls(self) -> list[Wall]:
        return [Wall((a + b) / 2, (a - b) / abs(a - b), abs(a - b)) for a, b in self.edges]

    def contains(self, point: complex) -> bool:
        """Count the edges that a ray from the point crosses."""
        x, y, inside = point.real, point.imag, False
        for a, b in self.edges:
            if (a.imag > y) != (b.imag > y):
                inside ^= x < a.real + (y - a.imag) / (b.imag - a.imag) * (b.real - a.real)
        return inside

    def roughened(self, rng: Random) -> FloorPlan:
        """Cut some corners off, square or slanted, and add chimney breasts and alcoves."""
        corners = []
        for index, (corner, following) in enumerate(self.edges):
            back, ahead = (
                (other - corner) * rng.uniform(0.06, 0.38)
                for other in (self.corners[index - 1], following)
            )
            draw = rng.random()
            notch = [corner + back, corner + back + ahead, corner + ahead]
            corners += notch if draw < 0.2 else notch[::2] if draw < 0.24 else [corner]
            if abs(side := following - corner) > 3 and rng.random() < 0.2:
                start, end = (corner + side * rng.uniform(*r) for r in ((0.4, 0.47), (0.53, 0.6)))
                inwards = 1j * side / abs(side) * rng.choice((1, 1, -1)) * rng.uniform(0.12, 0.4)
                corners += start, start + inwards, end + inwards, end
        return FloorPlan(self.size, corners)
