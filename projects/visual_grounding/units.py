"""The units and the up axes that a scan may have."""

import math

UNITS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "ft": 0.3048, "in": 0.0254}
# For each up axis, the rotation matrix that maps it to +z.
UP_AXES = {
    "x": ((0, 1, 0), (0, 0, 1), (1, 0, 0)),
    "y": ((1, 0, 0), (0, 0, -1), (0, 1, 0)),
    "z": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "-x": ((0, 1, 0), (0, 0, -1), (-1, 0, 0)),
    "-y": ((1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "-z": ((1, 0, 0), (0, -1, 0), (0, 0, -1)),
}


def metres_per(unit: str | float) -> float:
    """Return the length of a unit, which is one of `UNITS` or a number of metres."""
    if isinstance(unit, str) and unit.lower() in UNITS:
        return UNITS[unit.lower()]
    return positive_length(unit, f"unit must be one of {', '.join(UNITS)}, or a number of metres")


def positive_length(value: str | float, message: str) -> float:
    """Parse a positive, finite number, or raise a `ValueError` that starts with `message`."""
    try:
        length = float(value)
    except TypeError, ValueError:
        length = math.nan
    if isinstance(value, bool) or not 0 < length < math.inf:
        raise ValueError(f"{message}, not {value!r}")
    return length
