"""Drops the points that would mislead the model."""

import numpy as np

from ...errors import InputError
from ...structures import Points

MIN_POINTS = 100
_DENSE, _CELL = 300_000, 0.015


def without_strays(points: Points) -> Points:
    """Drop what is not finite, and what a gap parts from the room: the samplers would prefer it."""
    if not np.isfinite(points.xyz).all():
        points = points.take(np.flatnonzero(np.isfinite(points.xyz).all(1)))
    if len(points) < MIN_POINTS:
        raise InputError(f"{len(points)} finite points are too few; a scan needs {MIN_POINTS}")
    columns = np.ascontiguousarray(points.xyz.T)
    ordered, tail = np.sort(columns), len(points) // 50
    gap = 0.2 * (ordered[:, -1 - tail] - ordered[:, tail]).max()
    low = np.array([-_reach(-values[tail::-1], gap) for values in ordered])[:, None]
    high = np.array([_reach(values[-1 - tail :], gap) for values in ordered])[:, None]
    near = ((low <= columns) & (columns <= high)).all(0)
    return points if near.all() else points.take(near.nonzero()[0])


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
