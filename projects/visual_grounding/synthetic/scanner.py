"""Turns a furnished room into a scene: its points, and a box for each object."""

import numpy as np

from ..structures import Objects, Points, Scene
from ..structures.points import unit_vectors
from .arrange import Interior
from .handheld import scan_handheld
from .surfaces import Surfaces, build_surfaces

_MIN_POINTS = 8  # of an object in a hand-held scan


def scan(room: Interior, scene_id: str, num_points: int, rng: np.random.Generator) -> Scene:
    """Scan a room. The objects are its pieces in order, then its floor, walls and any ceiling."""
    surfaces = build_surfaces(room)
    if room.preset.simple:
        # Boxes are fitted to the corners, so that they and the sentences do not depend on
        # `num_points`.
        corners = Points(
            surfaces.quads.reshape(-1, 3),
            surfaces.paints.repeat(4, 0),
            object_ids=surfaces.owners.repeat(4),
        )
        points = _scan_whole(room, surfaces, num_points, rng.spawn(1)[0])
        return Scene(scene_id, points, _objects(corners, surfaces.labels, len(room.pieces), 1))
    # Boxes fit what was seen of each object, as ScanNet's do.
    points = scan_handheld(room, surfaces, rng)
    objects = _objects(points, surfaces.labels, len(room.pieces), _MIN_POINTS)
    if len(points) > num_points:
        points = points.take(np.sort(rng.choice(len(points), num_points, replace=False)))
    return Scene(scene_id, points, objects, estimated_normals=True)


def _scan_whole(room: Interior, surfaces: Surfaces, count: int, rng: np.random.Generator) -> Points:
    """Sample every surface, with a little noise. Floor and walls get fewer points."""
    quads = surfaces.quads
    areas = np.cross(quads[:, 2] - quads[:, 0], quads[:, 3] - quads[:, 1])
    weights = np.linalg.norm(areas, axis=1) * np.where(surfaces.owners < len(room.pieces), 1, 0.25)
    chosen = rng.choice(len(quads), count, p=weights / weights.sum())
    u, v = rng.random((2, count))
    corner_weights = np.stack([(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v], 1)
    xyz, normals = (corner_weights[:, None] @ quads[chosen])[:, 0], unit_vectors(areas)[chosen]
    noise = rng.standard_normal((3, count, 3))
    colors = surfaces.paints[chosen] * (0.9 + 0.1 * normals[:, 2:]) + 8 * noise[0]
    return Points(
        xyz=(xyz + 0.008 * noise[1]).astype(np.float32),
        colors=colors.clip(0, 255).astype(np.uint8),
        normals=unit_vectors(normals + 0.08 * noise[2]).astype(np.float32),
        object_ids=surfaces.owners[chosen],
    )


def _objects(cloud: Points, labels: list[str], num_pieces: int, min_points: int) -> Objects:
    """Fit a box to each object that has enough points."""
    assert cloud.object_ids is not None and cloud.colors is not None
    counts = np.bincount(cloud.object_ids)
    ids, boxes = np.flatnonzero(counts >= min_points), cloud.fit_boxes()
    sums = np.stack([np.bincount(cloud.object_ids, channel) for channel in cloud.colors.T], 1)
    return Objects(
        ids=ids,
        labels=tuple(labels[id_] for id_ in ids),
        classes=tuple(labels[id_] if id_ < num_pieces else None for id_ in ids),
        boxes=np.array([boxes[id_] for id_ in ids.tolist()], float),
        colors=(sums[ids] / counts[ids, None]).round(),
    )
