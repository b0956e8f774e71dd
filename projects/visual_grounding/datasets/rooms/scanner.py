"""Turns a furnished room into something like a scan of it."""

import numpy as np

from ...structures import Objects, Points, Scene
from ...structures.vectors import unit_vectors
from .furniture import COLORS, KINDS
from .layout import BACKS, Item, Room
from .solids import box, draw_points

_WALL_HEIGHT = 2.2
# People who scan a room dwell on the furniture, and sweep past the floor and the walls.
_STRUCTURE_DENSITY = 0.3
_POSITION_NOISE, _NORMAL_NOISE, _COLOR_NOISE = 0.008, 0.08, 8.0
_NUM_HOLES, _HOLE_RADIUS = 6, 0.22


def scan(room: Room, scene_id: str, num_points: int, rng: np.random.Generator) -> Scene:
    """Return the room's items as objects 0 to K - 1, followed by its floor and four walls."""
    # A box's top lies down as the floor, and its sides turn inwards as the walls.
    x, y = ((-side / 2, side / 2) for side in room.size)
    structure = [box(x, y, (0, 0))[:1], *box(x, y, (0, _WALL_HEIGHT))[1:, None, ::-1]]
    shapes = [*map(_shape, room.items), *structure]
    floor_color, wall_color = rng.uniform(110, 150) + np.array([12, 0, -15]), rng.uniform(165, 195)
    colors = np.array(
        [*(COLORS[item.color] for item in room.items), floor_color, *[[wall_color] * 3] * 4]
    )
    colors = (colors + rng.normal(0, 6, colors.shape)).clip(0, 255)

    lows = np.array([shape.min((0, 1)) for shape in shapes])
    highs = np.array([shape.max((0, 1)) for shape in shapes])
    kinds = tuple(item.kind for item in room.items)
    objects = Objects(
        ids=np.arange(len(shapes)),
        labels=(*kinds, "floor", *["wall"] * 4),
        classes=(*kinds, *[None] * 5),
        boxes=np.hstack([(lows + highs) / 2, highs - lows]),
        colors=colors.round(),
    )
    densities = np.where(objects.ids < len(kinds), 1.0, _STRUCTURE_DENSITY)
    return Scene(scene_id, _sample(shapes, densities, colors, num_points, rng), objects)


def _shape(item: Item) -> np.ndarray:
    back_x, back_y = BACKS[item.turn]
    rotation = np.array([[back_y, back_x, 0], [-back_x, back_y, 0], [0, 0, 1]])
    return (np.concatenate(KINDS[item.kind].parts) - 0.5) @ rotation.T * item.size + item.center


def _sample(
    shapes: list[np.ndarray],
    densities: np.ndarray,
    colors: np.ndarray,
    count: int,
    rng: np.random.Generator,
) -> Points:
    quads = np.concatenate(shapes)
    owners = np.repeat(np.arange(len(shapes)), [len(shape) for shape in shapes])
    # Spare points make up for those that fall into holes.
    xyz, normals, chosen = draw_points(
        quads, densities[owners], count + count // 4 + _NUM_HOLES, rng
    )
    in_hole = (np.abs(xyz - xyz[:_NUM_HOLES, None]) < _HOLE_RADIUS).all(2).any(0)
    kept = np.argsort(in_hole, kind="stable")[:count]

    chosen, noise = chosen[kept], rng.standard_normal((3, count, 3))
    normals = normals[kept]
    light = unit_vectors(rng.normal((0, 0, 1), 0.5, (1, 3)))[0]
    shaded = colors[owners[chosen]] * (0.9 + 0.1 * normals @ light)[:, None]
    return Points(
        xyz=(xyz[kept] + _POSITION_NOISE * noise[0]).astype(np.float32),
        colors=(shaded + _COLOR_NOISE * noise[1]).clip(0, 255).astype(np.uint8),
        normals=unit_vectors(normals + _NORMAL_NOISE * noise[2]).astype(np.float32),
        object_ids=owners[chosen],
    )
