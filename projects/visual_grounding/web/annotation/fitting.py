"""Fits a box to the object that a user has drawn a rectangle around.

The rectangle also takes in floor, walls and table tops. Those are planes that go on outside it,
and are removed. Of what is left, the object is the group of points that best fills the rectangle.
"""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ...errors import InputError
from ...visualization.picture import Backdrop
from .boxes import level_box
from .document import Json

_MAX_POINTS, _NEIGHBORS = 12_000, 10
_SURROUNDINGS = 1.5  # the part of the view that is looked at, as a multiple of the rectangle
_FLOOR, _STANDING, _GAP, _THINNEST = 0.06, 0.2, 0.15, 0.04  # metres


def fit_box(
    backdrop: Backdrop, view: np.ndarray, rectangle: np.ndarray, middle: np.ndarray | None
) -> Json:
    """Return an axis-aligned box.

    Args:
        view: (4, 4), from the scene to the view's coordinates, which run from -1 to 1.
        rectangle: (2, 2), two opposite corners in those coordinates.
        middle: (3,), the surface that is seen in the middle of the rectangle, if there is one.
    """
    projected = backdrop.xyz @ view[:, :3].T + view[:, 3]
    flat = projected[:, :2] / projected[:, 3:].clip(min=1e-6) - rectangle.mean(0)
    flat /= np.ptp(rectangle, axis=0).clip(min=1e-6) / 2  # the rectangle is now from -1 to 1
    floor = np.percentile(backdrop.xyz[:, 2], 1)
    is_near = (abs(flat) < _SURROUNDINGS).all(1) & (projected[:, 3] > 0)
    rows = np.flatnonzero(is_near & (backdrop.xyz[:, 2] > floor + _FLOOR))
    rows = rows[:: len(rows) // _MAX_POINTS + 1]
    xyz, flat, inside = backdrop.xyz[rows], flat[rows], (abs(flat[rows]) < 1).all(1)
    if inside.sum() <= _NEIGHBORS:
        raise InputError("There is nothing above the floor in that rectangle.")

    distances, neighbors = KDTree(xyz).query(xyz, _NEIGHBORS)
    is_close = distances < 1.5 * np.median(distances[:, -1])
    planes = _planes(xyz, backdrop.normals[rows], neighbors, is_close)
    outside = np.bincount(planes, ~inside)
    is_background = ((outside > 0.25 * np.bincount(planes)) & (outside > _NEIGHBORS))[planes]
    # Where two planes meet, the normals belong to neither.
    is_free = inside & (is_background[neighbors].mean(1) < 0.2) & ~is_background
    groups = _components(neighbors, is_close & is_free[:, None] & is_free[neighbors])
    chosen = _filling_groups(xyz, flat, groups)
    if _fill(flat[chosen]) < 0.3:
        # A door or a picture lies in its wall, so take what is near the surface in the middle.
        seed = np.linalg.norm(flat if middle is None else xyz - middle, axis=1).argmin()
        chosen = inside & (planes == planes[seed])
        if _fill(flat[chosen]) < 0.3:
            groups = _components(neighbors, is_close & inside[:, None] & inside[neighbors])
            chosen = inside & (groups == groups[seed])
    if not chosen.any():
        raise InputError("There is nothing above the floor in that rectangle.")

    low, high = np.percentile(xyz[chosen], [0.2, 99.8], axis=0)
    low[2] = floor if low[2] < floor + _STANDING else low[2]
    return level_box((low + high) / 2, np.maximum(high - low, _THINNEST))


def _planes(
    xyz: np.ndarray, normals: np.ndarray, neighbors: np.ndarray, is_close: np.ndarray
) -> np.ndarray:
    """Number the connected planes that are parallel to the floor or to a wall."""
    axes, is_flat = abs(normals).argmax(1), abs(normals).max(1) > 0.9
    levels = xyz[np.arange(len(xyz)), axes]
    is_same = (axes[:, None] == axes[neighbors]) & (abs(levels[:, None] - levels[neighbors]) < 0.02)
    return _components(neighbors, is_close & is_same & is_flat[:, None] & is_flat[neighbors])


def _components(neighbors: np.ndarray, is_linked: np.ndarray) -> np.ndarray:
    links = np.nonzero(is_linked)[0], neighbors[is_linked]
    graph = coo_array((np.ones(len(links[0])), links), (len(neighbors),) * 2)
    return connected_components(graph, directed=False)[1]


def _filling_groups(xyz: np.ndarray, flat: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Return a mask of the group that best fills the rectangle, and of those by it that help."""
    masks = [groups == group for group in np.flatnonzero(np.bincount(groups) >= 5)]
    masks.sort(key=lambda mask: -_fill(flat[mask]) * mask.sum() ** 0.25)
    chosen = masks[0] if masks else np.zeros(len(xyz), bool)
    for mask in masks[1:]:
        low, high = xyz[chosen].min(0) - _GAP, xyz[chosen].max(0) + _GAP
        is_by_it = (xyz[mask].max(0) > low).all() and (xyz[mask].min(0) < high).all()
        if is_by_it and _fill(flat[chosen | mask]) > _fill(flat[chosen]) + 0.05:
            chosen = chosen | mask
    return chosen


def _fill(flat: np.ndarray) -> float:
    """Return the share of the rectangle that these points span."""
    return float(np.ptp(flat, axis=0).prod()) / 4 if len(flat) else 0.0
