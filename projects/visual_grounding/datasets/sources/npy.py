"""ScanRefer's and VoteNet's exports, `<scan>_vert.npy` and its companions, or a `<scan>.npz`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from ...errors import InputError, reading
from ...io.scans import points_from_columns, read_scan
from ...structures import Objects, Points, Scene
from .scan import Scan, make_objects

_PARTS = ("vert", "aligned_vert", "ins_label", "aligned_bbox")


def find_npy(root: Path) -> list[Scan]:
    names = (path.name.removesuffix("_vert.npy") for path in root.glob("*_vert.npy"))
    scans = []
    for scene_id in {name.removesuffix("_aligned") for name in names}:
        files = [root / f"{scene_id}_{part}.npy" for part in _PARTS]
        scans.append(Scan(scene_id, files, partial(_read, scene_id, files)))
    return scans or [
        Scan(path.stem, [path], partial(_read_archive, path), is_aligned=True)
        for path in root.glob("*.npz")
    ]


def _read_archive(path: Path, label_map: object) -> Scene:
    """Read a `<scan>.npz`, whose points are already aligned and may have an `object_id`."""
    points = read_scan(path)
    with reading(path, BadZipFile), np.load(path) as arrays:
        if (object_ids := arrays.get("object_id")) is not None:
            points = replace(points, object_ids=_checked_point_ids(object_ids, points))
    return Scene(path.stem, points, alignment=np.eye(4))


def _checked_point_ids(object_ids: np.ndarray, points: Points) -> np.ndarray:
    if object_ids.shape != (len(points),):
        raise InputError(f"{object_ids.size} labels for {len(points)} points")
    return object_ids.astype(np.int64)


def _read(scene_id: str, files: list[Path], label_map: object) -> Scene:
    vertices, aligned_vertices, instances, boxes = files
    with reading(vertices):
        points = points_from_columns(np.load(vertices))
    # VoteNet aligns its vertices and has no normals. ScanRefer keeps both frames.
    alignment = np.eye(4) if points.normals is None else _alignment(points, aligned_vertices)
    points = points.moved(alignment)
    if not instances.exists() and not boxes.exists():
        return Scene(scene_id, points, alignment=alignment)

    with reading(instances):
        object_ids = _checked_point_ids(np.load(instances), points) - 1
    if (object_ids < 0).all():  # a test scan
        return Scene(scene_id, points, alignment=alignment)
    objects = _objects(boxes) if boxes.exists() else None
    return Scene(scene_id, replace(points, object_ids=object_ids), objects, alignment)


def _alignment(points: Points, aligned_vertices: Path) -> np.ndarray:
    """Solve for the alignment matrix. It is needed because ScanRefer does not align normals."""
    with reading(aligned_vertices):
        aligned = np.load(aligned_vertices)[:, :3]
        source = np.column_stack([points.xyz, np.ones(len(points))])
        solution = np.linalg.lstsq(source, aligned)[0]
        if not np.allclose(source @ solution, aligned, atol=1e-3):
            raise InputError("these are not the points of the _vert.npy beside it")
    return np.vstack([solution.T, [0, 0, 0, 1]])


def _objects(path: Path) -> Objects:
    with reading(path):
        rows = np.load(path)
        if rows.ndim != 2 or rows.shape[1] != 8 or not np.isfinite(rows).all():
            raise InputError("expected finite rows of centre, size, NYU40 id and object id")
    return make_objects({int(r[7]): r[:6] for r in rows}, {int(r[7]): int(r[6]) for r in rows})
