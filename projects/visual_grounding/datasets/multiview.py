"""ScanRefer's ENet features: an HDF5 file with a row for each point of each scan."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import InputError, from_extra, reading
from ..structures import Points, Scene
from ..structures.points import NUM_MULTIVIEW


def check_multiview(scene: Scene, path: Path) -> None:
    """Require that the features' row count fits the scan that the scene was prepared from."""
    if scene.points is None or scene.points.source_rows is None:
        raise InputError(f"scene {scene.id} has no points from a source file, to match with {path}")
    with _open_features(path, scene.id) as table:
        shape, kept, min_rows = table.shape, len(scene.points), scene.points.source_rows.max() + 1
        # Subsampling may have dropped the source's last few points.
        max_rows = min_rows + 30 * (min_rows - kept) // kept + 30 * (min_rows > kept)
        if len(shape) != 2 or shape[1] != NUM_MULTIVIEW or not min_rows <= shape[0] <= max_rows:
            raise InputError(
                f"{scene.id} has shape {shape}, but its scene was prepared from {min_rows} points. "
                "Prepare the scenes from the export that these features were made for"
            )


def with_multiview(points: Points, scene_id: str, path: Path) -> Points:
    with _open_features(path, scene_id) as table:
        rows = table[()][points.source_rows].astype(np.float32, copy=False)
        if not np.isfinite(rows).all():
            raise InputError(f"some features of {scene_id} are not finite")
    return replace(points, multiview=rows)


@contextmanager
def _open_features(path: Path, scene_id: str) -> Iterator[Any]:
    with from_extra("multiview"):
        import h5py
    # Opened for each use, because a handle does not survive the fork to a worker.
    with reading(path), h5py.File(path, "r") as file:
        if scene_id not in file:
            raise InputError(f"it has no features for {scene_id}")
        yield file[scene_id]
