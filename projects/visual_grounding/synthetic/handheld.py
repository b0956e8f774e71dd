"""Simulates a hand-held depth camera: occlusion, lost legs, rounded edges, drift and poor light."""

import numpy as np

from ..structures import Points
from ..structures.points import unit_vectors
from .arrange import Interior
from .occupancy import local_means, rasterize, visible
from .surfaces import Surfaces

_MARGIN = 0.75  # metres around the room, for what lies behind windows and doors
# By a label's last word: the chance that its legs are lost, and up to what share of its height.
_THIN_LEGS = {"chair": (0.65, 0.5), "stool": (0.4, 0.7), "table": (0.3, 0.85), "desk": (0.2, 0.8)}


def scan_handheld(room: Interior, surfaces: Surfaces, rng: np.random.Generator) -> Points:
    """Return points about 3 cm apart, centred in x and y."""
    spacing = rng.uniform(0.025, 0.036)
    extent = np.array([*np.add(room.plan.size, 2 * _MARGIN), 3.3])
    origin = -extent * [0.5, 0.5, 0] - spacing * rng.uniform(1, 2, 3)
    grid = np.full((extent / spacing).astype(int), -1, np.int32)
    holes = _holes(room, len(surfaces.labels))
    holes[:, :6] = (holes[:, :6] - np.r_[origin, 0, 0, 0]) / spacing
    quads = surfaces.quads
    cells, sources = rasterize(
        (quads - origin) / spacing, surfaces.owners, holes, grid, int(rng.integers(2**31))
    )
    normals = unit_vectors(np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1]))
    normals, owners = normals.astype(np.float32)[sources], surfaces.owners[sources]
    # Some scans cover everything, as a careful one with a phone does.
    is_thorough = rng.random() < 0.15
    cameras = _cameras(room, is_thorough, rng)
    cameras[:, :3] = (cameras[:, :3] - origin) / spacing
    xyz = (cells * spacing + origin).astype(np.float32)
    seen = ~_lost_legs(room, xyz[:, 2], owners, rng)
    if not is_thorough:
        seen &= _covered(room, xyz, owners, rng)
    seen[seen] = visible(cells[seen], normals[seen], grid, cameras, rng.uniform(3, 4.2) / spacing)

    rounding = (local_means(cells, seen, grid) - cells[seen]) * rng.uniform(0.3, 1)
    xyz, owners = xyz[seen] + rounding * spacing, owners[seen]
    patterned = [piece.kind.palette == "print" for piece in room.pieces]
    patterns = rng.uniform(0, 0.4, len(surfaces.labels)) ** 2
    patterns[: len(patterned)] += 0.3 * np.array(patterned)
    colors = _lit(surfaces.paints[sources[seen]], patterns[owners], xyz, normals[seen], rng)
    for size, frequency in ((0.025, 1.0), (0.009, 6), (0.006, 22)):
        xyz += size * rng.uniform(0.2, 1.2) * _smooth_noise(xyz, frequency, rng)
    xyz += rng.standard_normal(xyz.shape, np.float32) * rng.uniform(0.0005, 0.003)
    xyz[:, :2] -= xyz[:, :2].mean(0)
    return Points(xyz, colors, object_ids=owners)


def _holes(room: Interior, num_owners: int) -> np.ndarray:
    """List what is cut away, for `rasterize`: walls behind flat things, and counters at sinks."""
    holes = list[list[float]]()
    for piece in room.pieces:
        (width, depth, height), yaw = piece.size, (piece.turn.real, piece.turn.imag)
        center = piece.bounds.mean(0)
        if piece.is_sunk:
            rows = map(room.pieces.index, piece.hosts)
            holes += ([*center, 0.42 * width, 0.42 * depth, height, *yaw, i, i + 1] for i in rows)
        elif piece.kind.place == "inset" or (piece.kind.place == "hung" and depth < 0.09):
            walls = len(room.pieces) + 1, num_owners - 1
            holes.append([*center, width / 2, depth / 2 + 0.03, height / 2, *yaw, *walls])
    return np.reshape(holes, (-1, 10)).astype(float)


def _cameras(room: Interior, is_thorough: bool, rng: np.random.Generator) -> np.ndarray:
    """Choose places where a person could stand, as `visible` takes them."""
    count = int((5 + np.prod(room.plan.size) / 3) * rng.uniform(0.6, 1.3) * (1 + is_thorough))
    places = np.c_[rng.uniform(-0.44, 0.44, (60, 2)) * room.plan.size, rng.uniform(1, 1.75, 60)]
    waists = places[:, None] * [1, 1, 0] + [0, 0, 1]
    blocked = ((waists > room.taken[:, 0] - 0.1) & (waists < room.taken[:, 1] + 0.1)).all(2).any(1)
    outside = [not room.plan.contains(complex(x, y)) for x, y, _ in places]
    places = places[np.argsort(blocked + 2 * np.array(outside), kind="stable")[:count]]
    angles = rng.uniform(0, 2 * np.pi, len(places))
    highest = np.full(len(places), 1 if is_thorough else rng.uniform(0.2, 0.6))
    return np.c_[places, np.cos(angles), np.sin(angles), highest]


def _lost_legs(
    room: Interior, heights: np.ndarray, owners: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    cuts = np.full(owners.max() + 1, -1.0)
    for row, piece in enumerate(room.pieces):
        chance, share = _THIN_LEGS.get(piece.kind.label.split()[-1], (0, 0))
        if rng.random() < chance:
            cuts[row] = piece.size[2] * share * rng.uniform(0.3, 1)
    return heights < cuts[owners]


def _covered(
    room: Interior, xyz: np.ndarray, owners: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Leave out the tops of the walls, random patches, and sometimes a side of the room."""
    broad = _smooth_noise(xyz, 1.0, rng)
    covered = xyz[:, 2] < rng.uniform(1.4, 2.6) + 0.4 * broad[:, 0]
    patches = _smooth_noise(xyz, 3.5, rng)
    covered &= broad[:, 1] + 0.5 * patches[:, 0] < rng.uniform(1.1, 2.2)
    # Dark or shiny objects are full of holes.
    limits = rng.uniform(0, 6, owners.max() + 1).astype(np.float32)
    covered &= patches[:, 1] < limits[owners]
    for _ in range(rng.choice((0, 0, 1, 1, 2))):
        axis, side = rng.integers(2), rng.choice((-1, 1))
        edge = room.plan.size[axis] / 2 - rng.uniform(0.05, 0.5)
        covered &= side * xyz[:, axis] < edge + 0.15 * broad[:, 2]
    return covered


def _smooth_noise(xyz: np.ndarray, frequency: float, rng: np.random.Generator) -> np.ndarray:
    """Return (N, 3) smooth noise of about unit size."""
    angles = rng.standard_normal((6, 3), np.float32) * frequency @ xyz.T
    angles += 7 * rng.random((6, 1), np.float32)
    return (rng.normal(0, 0.45, (3, 6)).astype(np.float32) @ np.sin(angles, angles)).T


def _lit(
    paints: np.ndarray,
    patterns: np.ndarray,
    xyz: np.ndarray,
    normals: np.ndarray,
    rng: np.random.Generator,
) -> np.ndarray:
    """Shade (N, 3) paints unevenly, and mottle each by its (N,) amount of pattern."""
    shade = 0.22 * _smooth_noise(xyz, 1.0, rng)[:, :1] + 0.1 * _smooth_noise(xyz, 6, rng)[:, :1]
    shade += 0.1 * abs(normals[:, 2:]) + rng.normal(-0.12, 0.15)
    mottle = _smooth_noise(xyz, 16, rng)
    shade = shade + patterns[:, None] * (1.5 * mottle[:, :1] + 0.4 * mottle)
    shade += rng.normal(0, 0.04) * np.array([1, 0, -1])
    return (paints * np.exp(shade) + 2.5 * _smooth_noise(xyz, 5, rng)).clip(0, 255).astype(np.uint8)
