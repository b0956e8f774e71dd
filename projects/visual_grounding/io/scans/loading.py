"""Reads a user's scan into the model's frame."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import reading
from ...structures import Points
from .cleaning import check_precision, drop_invalid, voxel_downsample
from .columns import ScanFile, points_from_columns
from .fitting import fit_frame
from .formats import read_scan_file
from .frame import Frame, FrameOptions
from .sidecar import alignment_file, fits_scan, read_alignment

_KEPT_POINTS = 1_000_000


def load_scan(
    source: Any,
    up_axis: str | None = None,
    unit: str | float | None = None,
    room_height: float | None = None,
) -> tuple[Points, Frame]:
    """Read a path or an array, drop outliers, level the floor and align the walls with x and y.

    Each point's `source_rows` is its row in the input. For a point that was sampled on a mesh's
    face, it is the row of the face's nearest vertex.

    Args:
        up_axis: The axis that is nearest to up. By default up is found from the room's shape.
        unit: A name, or a number of metres. By default the scan must look right in metres.
        room_height: In metres, to scale a scan whose unit is unknown.
    """
    options, name, alignment = FrameOptions.of(up_axis, unit, room_height), "points", None
    if isinstance(source, str | os.PathLike):
        name, path = str(source), Path(source).expanduser()
        scan = read_scan_file(path, _KEPT_POINTS)
        if info := alignment_file(path):
            alignment = read_alignment(info)
    else:
        with reading(name):
            scan = ScanFile(points_from_columns(np.asarray(source), _KEPT_POINTS))

    with reading(name):
        points = drop_invalid(scan.points)
        if not options.room_height:
            check_precision(points, options.metres_per_unit or scan.metres_per_unit or 1.0)
        frame, keep = fit_frame(scan._replace(points=points), options)
    if alignment is not None and fits_scan(alignment, frame):
        frame = replace(frame, alignment=alignment)
    if not keep.all():
        points = points.take(np.flatnonzero(keep))
    return voxel_downsample(points.moved(frame.matrix)), frame
