"""Drops the points that would mislead the model."""

import numpy as np

from ...errors import InputError
from ...structures import Points

MIN_POINTS = 100
_DENSE = 300_000
_CELL, _COARSEST = 0.015, 0.02  # metres


def without_strays(points: Points) -> Points:
    """Drop what is not finite, and what a gap parts from the room: the samplers would prefer it."""
    # Depth cameras write the points that they missed as zeros.
    x, y, z = points.xyz.T
    missed = (x == 0) & (y == 0) & (z == 0)
    if missed.sum() > 1 or not np.isfinite(points.xyz).all():
        points = points.take(np.flatnonzero(np.isfinite(points.xyz).all(1) & ~missed))
    if len(points) < MIN_POINTS:
        raise InputError(f"{len(points)} finite points are too few; a scan needs {MIN_POINTS}")
    columns = np.ascontiguousarray(points.xyz.T)
    ordered, tail = np.sort(columns), len(points) // 50
    gap = 0.2 * (ordered[:, -1 - tail] - ordered[:, tail]).max()
    low = np.array([-_reach(-values[tail::-1], gap) for values in ordered])[:, None]
    high = np.array([_reach(values[-1 - tail :], gap) for values in ordered])[:, None]
    near = ((low <= columns) & (columns <= high)).all(0)
    return points if near.all() else points.take(np.flatnonzero(near))


def check_precision(points: Points, metres_per_unit: float) -> None:
    """Refuse survey coordinates that have been through float32."""
    for column in points.xyz[:: len(points) // 1000 + 1].T:
        rounded = column.clip(-1e38, 1e38).astype(np.float32)
        step = np.spacing(abs(rounded).min()) * metres_per_unit
        if (
            step > _COARSEST
            and (rounded == column).all()
            and np.ptp(column) * metres_per_unit < 100
        ):
            raise InputError(
                f"so far from the origin, its 32-bit coordinates have steps of {step:.2g} m. "
                "Export it in double precision, or shifted to the origin"
            )


def evened(points: Points) -> Points:
    """Keep a point per cell of a dense scan in metres, which is far denser near the scanner."""
    if len(points) <= _DENSE:
        return points
    cells = ((points.xyz - points.xyz.min(0)) / _CELL).astype(np.int64)
    first = np.unique(cells @ [2**40, 2**20, 1], return_index=True)[1]
    return points.take(np.sort(first))


def _reach(rising: np.ndarray, gap: float) -> float:
    """Return the last value before the first gap."""
    return rising[np.append(np.diff(rising) > gap, True).argmax()]
