"""Reads a user's scan into the model's frame."""

import os
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import reading
from ...structures import Points
from ...units import UNITS
from .cleaning import check_precision, evened, without_strays
from .columns import points_from_columns
from .formats import read_scan
from .frame import Frame, check_options
from .sidecar import alignment_file, read_alignment
from .up_axis import orient

_KEPT_POINTS = 1_000_000
_MIN_TURN, _MAX_OFFSET = np.radians(1), 3.0


def load_scan(
    source: Any, up_axis: str | None = None, unit: str | None = None, may_turn: bool = True
) -> tuple[Points, Frame]:
    """Read a path or an array, clean it, stand it upright and turn it to its walls.

    Args:
        up_axis, unit: Taken on trust. With None, the scan must look right in z or y, and metres.
        may_turn: False for a scan that comes with boxes, which a turn would only blur.
    """
    check_options(up_axis or "z", unit or "m")
    name, alignment = "points", None
    if isinstance(source, str | os.PathLike):
        name, path = str(source), Path(source).expanduser()
        points = read_scan(path, _KEPT_POINTS)
        if may_turn and (info := alignment_file(path)):
            alignment = read_alignment(info)
    else:
        with reading(name):
            points = points_from_columns(np.asarray(source), _KEPT_POINTS)

    with reading(name):
        points = without_strays(points)
        check_precision(points, UNITS[unit or "m"])
        up_axis, walls = orient(points, up_axis, unit, name)
        turn = -walls if may_turn and abs(walls) > _MIN_TURN else 0.0
        frame = Frame.fit(points, up_axis, unit or "m", turn)
    if alignment is not None and _centres(alignment, frame):
        frame = replace(frame, alignment=alignment)
    elif alignment is not None:
        message = f"{name}: the axisAlignment beside it is not this copy's, and is not used"
        warnings.warn(message, stacklevel=2)
    return evened(points.moved(frame.matrix)), frame


def _centres(alignment: np.ndarray, frame: Frame) -> bool:
    """Tell whether an alignment brings the middle of the room near the origin, as ScanNet's do."""
    return bool(np.linalg.norm((alignment @ np.linalg.inv(frame.alignment))[:3, 3]) < _MAX_OFFSET)
