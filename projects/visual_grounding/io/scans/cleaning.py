"""Checks a scan's coordinates, and evens out its density."""

import numpy as np

from ...errors import InputError
from ...structures import Points
from .voxels import Voxels

MIN_POINTS = 100
_DENSE = 300_000
_VOXEL_SIZE, _MAX_FLOAT_STEP = 0.015, 0.02  # metres
_MAX_COORDINATE = 1e15


def drop_invalid(points: Points) -> Points:
    """Drop the points that the scanner missed, which it writes as zeros, NaN or a huge number."""
    x, y, z = points.xyz.T
    missed = (x == 0) & (y == 0) & (z == 0)
    if missed.sum() == 1:
        missed[:] = False
    if (
        missed.any()
        or not -_MAX_COORDINATE < points.xyz.min() <= points.xyz.max() < _MAX_COORDINATE
    ):
        points = points.take(np.flatnonzero((abs(points.xyz) < _MAX_COORDINATE).all(1) & ~missed))
    if len(points) < MIN_POINTS:
        raise InputError(f"{len(points)} finite points are too few; a scan needs {MIN_POINTS}")
    return points


def check_precision(points: Points, metres_per_unit: float) -> None:
    """Refuse georeferenced coordinates that lost their precision in float32."""
    for column in points.xyz[:: len(points) // 1000 + 1].T:
        rounded = column.astype(np.float32)
        step = np.spacing(np.median(abs(rounded))) * metres_per_unit
        if (
            step > _MAX_FLOAT_STEP
            and (rounded == column).all()
            and np.ptp(np.quantile(column, [0.05, 0.95])) * metres_per_unit < 100
        ):
            raise InputError(
                f"so far from the origin, its 32-bit coordinates have steps of {step:.2g} m. "
                "Export it in double precision, or shifted to the origin"
            )


def voxel_downsample(points: Points) -> Points:
    """Voxel-downsample a dense scan in metres, which is far denser near the scanner."""
    if len(points) <= _DENSE:
        return points
    return points.take(Voxels.of(points.xyz, np.zeros(3), _VOXEL_SIZE).first_rows)
