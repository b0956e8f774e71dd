"""Reads a user's scan into the model's frame."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from ..datasets.scan_files import points_from_columns, read_alignment, read_bin, read_ply
from ..errors import InputError, reading
from ..structures import Points
from ..structures.vectors import percentiles
from .frame import Frame

_READERS = {".ply": read_ply, ".bin": read_bin}
MIN_POINTS = 100


def load_scan(
    source: Any, up_axis: str = "z", unit: str = "m", may_turn: bool = True
) -> tuple[Points, Frame]:
    """Read a path or an array, drop the points that are not finite or far outside, and align.

    Args:
        may_turn: Use a ScanNet alignment beside the file. Not for a scan that comes with boxes.
    """
    if isinstance(source, str | os.PathLike):
        name, path = str(source), Path(source).expanduser()
        if path.suffix.lower() not in _READERS:
            raise InputError(f"{path}: a scan must be one of {', '.join(_READERS)}")
        points = _READERS[path.suffix.lower()](path)
        info = alignment_file(path)
        alignment = read_alignment(info) if may_turn and info.is_file() else None
    else:
        name = "points"
        with reading(name):
            points, alignment = points_from_columns(np.asarray(source)), None

    with reading(name):
        if not np.isfinite(points.xyz).all():
            points = points.take(np.isfinite(points.xyz).all(1).nonzero()[0])
        if len(points) < MIN_POINTS:
            raise InputError(f"{len(points)} finite points are too few; a scan needs {MIN_POINTS}")
        points = _without_strays(points)
        frame = Frame.fit(points, up_axis, unit, alignment)
    return points.moved(frame.matrix), frame


def _without_strays(points: Points) -> Points:
    """Drop what is over a room's width outside the room: the samplers would prefer it."""
    columns = np.ascontiguousarray(points.xyz.T)
    low, high = percentiles(columns, [1, 99])[..., None]
    reach = (high - low).max()
    near = ((low - reach <= columns) & (columns <= high + reach)).all(0)
    return points if near.all() else points.take(near.nonzero()[0])


def alignment_file(scan: Path) -> Path:
    """`scene0000_00.txt` serves both `scene0000_00_vh_clean_2.ply` and `scene0000_00.bin`."""
    return scan.with_name(scan.stem.partition("_vh_clean")[0] + ".txt")
