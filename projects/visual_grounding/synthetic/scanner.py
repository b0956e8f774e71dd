"""Samples points from a furnished room, as a scanner would."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from ..ops.normals import estimate_normals
from ..structures import Objects, Points, Scene
from ..structures.points import unit_vectors
from .arrange import Interior, Piece
from .catalogue import PALETTES, PLAIN_COLORS, Kind
from .presets import Preset
from .shapes import SHAPES
from .solids import box, draw_points

_OVERSAMPLING, _NUM_CAMERAS, _MIN_SHARE = 3.5, 7, 5e-4
_PIXELS_PER_RADIAN, _DEPTH_TOLERANCE = 11, 0.3
_SHELL = ("floor", "wall", "wall", "wall", "wall", "ceiling")


class Surfaces(NamedTuple):
    """All of a room's Q quadrilaterals."""

    quads: np.ndarray  # (Q, 4, 3)
    owners: np.ndarray  # (Q,) rows of the pieces, followed by those of `_SHELL`
    paints: np.ndarray  # (Q, 3) RGB


def scan(room: Interior, scene_id: str, num_points: int, rng: np.random.Generator) -> Scene:
    """Scan a room. The objects are its pieces in order, then its floor, walls and any ceiling."""
    shell = _shell(room)[: -1 if room.preset.simple else None]
    by_owner = [*(_parts(piece, room.preset) for piece in room.pieces), *shell]
    parts = [(owner, *part) for owner, owner_parts in enumerate(by_owner) for part in owner_parts]
    owners, quads, paints = zip(*parts, strict=True)
    counts = list(map(len, quads))
    surfaces = Surfaces(
        np.concatenate(quads), np.repeat(owners, counts), np.repeat(paints, counts, 0)
    )
    labels = [*(piece.kind for piece in room.pieces), *_SHELL]
    if room.preset.simple:
        # Boxes are fitted to the corners, so that they and the sentences do not depend on
        # `num_points`.
        corners = Points(
            surfaces.quads.reshape(-1, 3),
            surfaces.paints.repeat(4, 0),
            object_ids=surfaces.owners.repeat(4),
        )
        points = _scan_whole(room, surfaces, num_points, rng.spawn(1)[0])
        return Scene(scene_id, points, _objects(corners, labels, room.preset.kinds, 0))
    # Boxes fit what was seen of each object, as ScanNet's do.
    cloud = _scan_handheld(room, surfaces, int(_OVERSAMPLING * num_points), rng)
    points = cloud.take(np.arange(min(num_points, len(cloud))))
    points = replace(points, normals=estimate_normals(cloud, points.xyz))
    objects = _objects(cloud, labels, room.preset.kinds, _MIN_SHARE)
    return Scene(scene_id, points, objects, estimated_normals=True)


def _scan_whole(room: Interior, surfaces: Surfaces, count: int, rng: np.random.Generator) -> Points:
    """Sample every surface, with a little noise. Floor and walls get fewer points."""
    densities = np.where(surfaces.owners < len(room.pieces), 1, 0.25)
    xyz, normals, chosen = draw_points(surfaces.quads, densities, count, rng)
    noise = rng.standard_normal((3, count, 3))
    colors = surfaces.paints[chosen] * (0.9 + 0.1 * normals[:, 2:]) + 8 * noise[0]
    return Points(
        xyz=(xyz + 0.008 * noise[1]).astype(np.float32),
        colors=colors.clip(0, 255).astype(np.uint8),
        normals=unit_vectors(normals + 0.08 * noise[2]).astype(np.float32),
        object_ids=surfaces.owners[chosen],
    )


def _scan_handheld(
    room: Interior, surfaces: Surfaces, count: int, rng: np.random.Generator
) -> Points:
    """Simulate a hand-held depth camera: occlusion, slight warping and uneven lighting."""
    # A simplified mesh keeps fewer vertices where it is flat.
    densities = np.where(surfaces.owners < len(room.pieces), 1, rng.uniform(0.4, 1))
    xyz, normals, chosen = draw_points(surfaces.quads, densities, count, rng)
    visible = _visible(xyz.astype(np.float32), normals, room.size, rng)
    walls = np.flatnonzero(visible & (surfaces.owners[chosen] > len(room.pieces)))
    on_walls = Points(xyz[walls])
    for low, high in (piece.bounds for piece in room.pieces):
        # Hide the wall just behind a piece such as a picture, which the depth test is too coarse to
        # do.
        visible[walls[on_walls.within(np.r_[(low + high) / 2, high - low + 0.038])]] = False
    xyz, normals, chosen = xyz[visible].astype(np.float32), normals[visible], chosen[visible]
    colors = _apply_lighting(surfaces.paints[chosen], xyz, normals, rng)
    xyz += 0.03 * _smooth_noise(xyz, 1.2, rng) + 0.01 * _smooth_noise(xyz, 9, rng)
    xyz += rng.normal(0, 0.004, xyz.shape) - [*xyz[:, :2].mean(0), 0]
    return Points(xyz, colors, object_ids=surfaces.owners[chosen])


def _paint(palette: str, rng: Random) -> np.ndarray:
    base = rng.choice(PALETTES[palette if rng.random() < 0.8 else rng.choice(list(PALETTES))])
    return np.multiply(base, rng.lognormvariate(0, 0.15)) + [rng.gauss(0, 4) for _ in "rgb"]


def _parts(piece: Piece, preset: Preset) -> list[tuple[np.ndarray, np.ndarray]]:
    """Return each part of a piece: its (Q, 4, 3) quadrilaterals in the room, and its RGB."""
    rng, kind, turn = Random(piece.style), preset.kinds[piece.kind], piece.turn
    rotation = np.array([[turn.real, turn.imag, 0], [-turn.imag, turn.real, 0], [0, 0, 1]])
    center = piece.bounds.mean(0)
    if preset.simple:
        paint, recolor_chance = np.array(PLAIN_COLORS[rng.choice(kind.palette.split())], float), 0.0
    else:
        # A part, such as a book or a blanket, may have a colour of its own.
        paint = _paint(kind.palette, rng)
        recolor_chance = 0.5 if kind.shape in ("shelves", "heap", "bed") else 0.08
    return [
        (
            (part - 0.5) * piece.size @ rotation + center,
            _paint("cloth", rng) if rng.random() < recolor_chance else paint,
        )
        for part in SHAPES[kind.shape](rng)
    ]


def _shell(room: Interior) -> list[list[tuple[np.ndarray, np.ndarray]]]:
    """Return the floor, the walls and the ceiling, all facing inwards."""
    x, y = ((-side / 2, side / 2) for side in room.size)
    ceiling, *walls = box(x, y, (0, room.rng.uniform(2.4, 3.0)))[:, None, ::-1]
    paint = _paint("paint", room.rng)
    floor = box(x, y, (0, 0))[:1], _paint("floor", room.rng)
    return [[floor], *([(wall, paint)] for wall in walls), [(ceiling, paint)]]


def _visible(
    xyz: np.ndarray, normals: np.ndarray, size: tuple[float, float], rng: np.random.Generator
) -> np.ndarray:
    """Mark the points that pass some camera's depth test. Random patches are left unscanned."""
    seen, highest = np.zeros(len(xyz), bool), rng.uniform(0.0, 0.4)
    places = np.c_[
        rng.uniform(-0.36, 0.36, (_NUM_CAMERAS, 2)) * size, rng.uniform(1.2, 1.7, _NUM_CAMERAS)
    ]
    for place in places.astype(np.float32):
        x, y, z = (xyz - place).T.copy()
        across = np.sqrt(x * x + y * y)
        depth = np.sqrt(across**2 + z * z)
        azimuth = np.arctan2(y, x)
        elevation = np.arctan2(z, across)
        rows, columns = (
            ((a + np.pi) * _PIXELS_PER_RADIAN).astype(int) for a in (elevation, azimuth)
        )
        pixels, nearest = rows * 100 + columns, np.full(100**2, np.inf, np.float32)
        np.minimum.at(nearest, pixels, depth)
        facing = x * normals[:, 0] + y * normals[:, 1] + z * normals[:, 2] < 0
        in_view = (
            (elevation < highest) & (np.cos(azimuth - rng.uniform(0, 7)) > -0.6) & (depth < 4.5)
        )
        seen |= in_view & facing & (depth < nearest[pixels] * 1.08 + _DEPTH_TOLERANCE)
    outwards = xyz[:, rng.integers(2)] * rng.choice((-1, 1))
    missed = (outwards > outwards.max() - 0.15) & (rng.random() < 0.35)
    return seen & ~missed & (_smooth_noise(xyz, 1.5, rng)[:, 0] < 1.1)


def _smooth_noise(xyz: np.ndarray, frequency: float, rng: np.random.Generator) -> np.ndarray:
    """Return (N, 3) smooth noise of about unit size."""
    directions, phases = rng.normal(0, frequency, (3, 6)), rng.uniform(0, 7, 6)
    waves = np.sin((xyz @ directions + phases).astype(np.float32))
    return waves @ rng.normal(0, 0.45, (6, 3)).astype(np.float32)


def _apply_lighting(
    paints: np.ndarray, xyz: np.ndarray, normals: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    shade = 0.22 * _smooth_noise(xyz, 1.0, rng)[:, :1] + 0.15 * _smooth_noise(xyz, 8, rng)[:, :1]
    shade = (
        shade
        + 0.12 * normals[:, 2:]
        + rng.normal(-0.1, 0.15)
        + rng.normal(0, 0.04) * np.array([1, 0, -1])
    )
    return (paints * np.exp(shade) + 2.5 * _smooth_noise(xyz, 5, rng)).clip(0, 255).astype(np.uint8)


def _objects(
    cloud: Points, labels: list[str], kinds: Mapping[str, Kind], min_share: float
) -> Objects:
    """Fit a box to each object that has more than this share of the points."""
    assert cloud.object_ids is not None and cloud.colors is not None
    ids = np.flatnonzero(np.bincount(cloud.object_ids) > min_share * len(cloud))
    boxes = cloud.fit_boxes()
    names = tuple(labels[id_] for id_ in ids)
    return Objects(
        ids=ids,
        labels=names,
        classes=tuple(name if name in kinds and name != "object" else None for name in names),
        boxes=np.array([boxes[id_] for id_ in ids.tolist()], float),
        colors=np.array([cloud.colors[cloud.object_ids == id_].mean(0) for id_ in ids]).round(),
    )
