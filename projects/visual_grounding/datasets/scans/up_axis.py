"""Judges a scan's up axis and unit, and says when it cannot."""

import warnings

import numpy as np

from ...errors import InputError
from ...structures import Points
from ...structures.vectors import percentiles
from ...units import UNITS, UP_AXES
from .frame import check_extent, unit_advice
from .orientation import Surface, tilt, uprightness, wall_angle

_MIN_ROOM, _USUAL_HEIGHT, _MAX_HEIGHT = 1.2, 4.2, 6.0  # metres, along a scan's shortest side
_FAIR_TILT, _MAX_TILT = 8.0, 20.0  # degrees; one of ScanNet's own scans slopes by 15
# How much more an axis must look like up than z does. A near tie with y is to be an error.
_HANDICAPS = {"z": 0.0, "y": -0.08, "-y": 0.2, "x": 0.3, "-x": 0.3, "-z": 0.4}
_CLEAR_LEAD = 0.3


def orient(points: Points, up_axis: str | None, unit: str | None, name: str) -> tuple[str, float]:
    """Return the up axis, and the direction of the walls about it."""
    surface = Surface.of(points.xyz * UNITS[unit or "m"])
    low, high = percentiles(np.ascontiguousarray(surface.xyz.T), [1, 99])
    check_extent(extent := high - low, unit or "m")
    if unit is None and extent.min() > _MAX_HEIGHT:
        raise InputError(
            f"read in m, it is at least {extent.min():.3g} m high. {unit_advice(extent, 'm')}, "
            "or --unit m if that is right"
        )
    if unit is None and extent.min() > _USUAL_HEIGHT:
        _warn(f"{name} is read in m, and so is {extent.min():.1f} m high. For feet, set --unit ft")
    if up_axis is None and extent.min() < _MIN_ROOM:
        up_axis = "z"
        _warn(f"{name} is not a whole room, so z is taken to be up. If it is not, set --up-axis")
    upright = surface.turned(np.array(UP_AXES[chosen := up_axis or _find_up(surface, name)]))
    if up_axis is None and (degrees := np.degrees(tilt(upright).magnitude())) > _FAIR_TILT:
        message = f"floor slopes by {degrees:.0f} degrees. Level the scan"
        if degrees > _MAX_TILT:
            raise InputError(f"its {message}, or set --up-axis to go on")
        _warn(f"{name}: its {message} for better boxes")
    return chosen, wall_angle(upright)


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=3)


def _find_up(surface: Surface, name: str) -> str:
    views = {axis: surface.turned(np.array(UP_AXES[axis])) for axis in _HANDICAPS}
    for axis in "zy":
        if _FAIR_TILT < np.degrees((leveller := tilt(views[axis])).magnitude()) < 1.5 * _MAX_TILT:
            views[axis] = views[axis].turned(leveller.as_matrix())
    scores = {axis: uprightness(view) - _HANDICAPS[axis] for axis, view in views.items()}
    best, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    if best == "z":
        return best
    if best == "y" and scores[best] - scores[second] > _CLEAR_LEAD:
        _warn(f"{name} looks Y-up, and is read so. --up-axis overrides that")
        return best
    raise InputError(
        f"its up axis looks like {best}, and not z. Set --up-axis={best}, or the one that is right"
    )
