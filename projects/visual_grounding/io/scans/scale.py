"""Checks that a scan is room-sized, as a wrong unit would give wrong answers."""

import numpy as np

from ...errors import InputError
from ...units import UNITS
from .uprightness import RoomView

# In metres. Sizes outside these are refused even if the user gives the unit.
_MIN_EXTENT, _MAX_EXTENT = 0.1, 100.0
# Between these a room is possible, but one in feet is as likely.
_USUAL_HEIGHT, _MAX_HEIGHT = 4.2, 6.0
_MIN_LENGTH, _MIN_WALLS, _MIN_CEILING = 1.7, 1.25, 1.85
_UNKNOWN_SCALE = "If its scale is unknown, set --room-height, in metres"


def check_extent(sides: np.ndarray, scale: float, height: float) -> None:
    """Refuse an extent that no room has. `sides` (3,) and `height` are in the file's unit."""
    metres = sides * scale
    if np.median(metres) < _MIN_EXTENT or metres.max() > _MAX_EXTENT:
        raise InputError(
            f"{_describe_size(sides, scale)}, which cannot be a room. {_advice(height, scale)}"
        )


def check_scale(view: RoomView, scale: float, is_declared: bool) -> None:
    """Refuse a scan whose unit was not given, unless it looks right at the assumed one.

    Args:
        is_declared: The file states its unit, so a low room is not a sign of a wrong one.
    """
    metres = view.sides * scale
    too_large = metres.min() > (_MAX_HEIGHT if _has_furniture(view, scale) else _USUAL_HEIGHT)
    if too_large or metres.max() < _MIN_LENGTH or (not is_declared and _is_too_low(view, metres)):
        raise unlikely_size(view.sides, scale, view.sides[2])


def unlikely_size(sides: np.ndarray, scale: float, height: float) -> InputError:
    size = "large" if height * scale > 2.5 else "small"
    return InputError(
        f"{_describe_size(sides, scale)}, which is too {size} for a room. "
        f"{_advice(height, scale)}. If that size is right, set --unit {_unit_name(scale)}"
    )


def _is_too_low(view: RoomView, metres: np.ndarray) -> bool:
    """Return whether this is a whole room at too small a scale, rather than a partial scan."""
    heights = view.positions[:, 2]
    if metres[2] < 0.4:
        return False
    if min(view.cover(view.surface.level & (heights > 0.9)), view.cover(heights < 0.1)) > 0.5:
        return metres[2] < _MIN_CEILING
    walls = (view.wall_shares() > 0.02).sum()
    return bool(walls > 1 and metres.max() < 3.5 and metres[2] < (_MIN_WALLS if walls > 2 else 1.0))


def _has_furniture(view: RoomView, scale: float) -> bool:
    """Tell whether the raised surfaces are as low as seats and tables. In feet they are not."""
    heights = view.positions[view.surface.level, 2] * view.sides[2] * scale
    raised = heights[(heights > 0.3) & (heights < 3.2)]
    return len(raised) > 0.01 * len(view.positions) and np.median(raised) < 1.15


def _describe_size(sides: np.ndarray, scale: float) -> str:
    unit = _unit_name(scale) if scale in UNITS.values() else f"units of {scale:g} m"
    return f"read in {unit}, it is {' x '.join(f'{side:.3g}' for side in sides * scale)} m"


def _unit_name(scale: float) -> str:
    return next((name for name, metres in UNITS.items() if metres == scale), f"{scale:g}")


def _advice(height: float, scale: float) -> str:
    """Suggest the units in which `height` would be a plausible room height."""
    fitting = [n for n, m in UNITS.items() if m != scale and 1.2 < height * m < 4.5]
    if not fitting:
        return f"Set its unit (--unit). {_UNKNOWN_SCALE}"
    return f"Set its unit: --unit {' or '.join(fitting)}. {_UNKNOWN_SCALE}"
