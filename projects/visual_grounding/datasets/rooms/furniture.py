"""The catalogue of the demo's furniture. A shape fills the unit cube, with its back at y = 1."""

from typing import NamedTuple

import numpy as np

from .solids import box, cone, legs

COLORS = {
    "red": (190, 45, 40),
    "green": (60, 145, 70),
    "blue": (50, 85, 190),
    "yellow": (225, 200, 60),
    "white": (235, 235, 230),
    "black": (35, 35, 40),
    "brown": (120, 75, 40),
}

# As in real rooms, each kind of object has its usual colours.
PALETTES = {
    "bed": ("white", "blue", "green"),
    "sofa": ("red", "green", "blue"),
    "table": ("brown", "white", "black"),
    "chair": ("red", "yellow", "black", "blue"),
    "cabinet": ("white", "green", "yellow"),
    "bookshelf": ("brown", "black", "red"),
    "trash can": ("green", "blue", "black"),
    "lamp": ("yellow", "white", "red"),
    "box": ("brown", "blue", "yellow"),
    "door": ("brown", "red"),
    "window": ("white", "black"),
}


class Kind(NamedTuple):
    size: tuple[float, float, float]  # typical width, depth and height
    parts: list[np.ndarray]
    nouns: tuple[str, ...]


KINDS = {
    "bed": Kind(
        (1.3, 1.9, 0.9),
        [box(z=(0, 0.55)), box(y=(0.95, 1)), box((0.15, 0.85), (0.75, 0.92), (0.55, 0.68))],
        ("bed",),
    ),
    "sofa": Kind(
        (1.7, 0.85, 0.85),
        [box(z=(0, 0.5)), box(y=(0.75, 1)), box((0, 0.1), z=(0, 0.75)), box((0.9, 1), z=(0, 0.75))],
        ("sofa", "couch"),
    ),
    "table": Kind((1.2, 0.8, 0.72), [box(z=(0.93, 1)), *legs(0.93, 0.07)], ("table",)),
    "chair": Kind(
        (0.55, 0.55, 0.95),
        [box(z=(0.42, 0.5)), box(y=(0.88, 1), z=(0.5, 1)), *legs(0.42, 0.1)],
        ("chair",),
    ),
    "cabinet": Kind(
        (0.85, 0.55, 1.0),
        [box(y=(0.05, 1)), *(box((0.35, 0.65), (0, 0.05), (z, z + 0.04)) for z in (0.3, 0.7))],
        ("cabinet", "cupboard"),
    ),
    "bookshelf": Kind(
        (0.95, 0.42, 1.8),
        [
            box(y=(0.95, 1)),
            box((0, 0.03)),
            box((0.97, 1)),
            *(box(z=(z, z + 0.02)) for z in (0, 0.25, 0.5, 0.75, 0.98)),
        ],
        ("bookshelf", "bookcase"),
    ),
    "trash can": Kind(
        (0.48, 0.48, 0.55),
        [cone((0, 1), (0.38, 0.5)), cone((1, 1), (0.5, 0))],
        ("trash can", "bin"),
    ),
    "lamp": Kind(
        (0.46, 0.46, 0.65),
        [
            cone((0, 0.08), (0.3, 0.06)),
            cone((0, 0.5), (0.06, 0.06)),
            cone((0.45, 1), (0.5, 0.2)),
        ],
        ("lamp",),
    ),
    "box": Kind((0.48, 0.42, 0.36), [box()], ("box",)),
    "door": Kind(
        (0.9, 0.25, 2.0),
        [box(y=(0.6, 1)), box((0, 0.06)), box((0.94, 1)), box(z=(0.97, 1))],
        ("door",),
    ),
    "window": Kind(
        (1.3, 0.25, 1.0),
        [
            *(box((x, x + 0.06), (0.3, 1)) for x in (0, 0.47, 0.94)),
            box(z=(0, 0.08)),
            box(y=(0.3, 1), z=(0.92, 1)),
        ],
        ("window",),
    ),
}
