"""The way from a scan's own frame to the model's, and back."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...errors import InputError
from ...structures import Objects, Points
from ...structures.boxes import box_corners
from ...structures.vectors import affine, percentiles
from ...units import UNITS, UP_AXES
from .orientation import turn_about_z

# No room is near these, in metres, so the unit must be wrong.
_MIN_EXTENT, _MAX_EXTENT = 0.1, 100.0


@dataclass(frozen=True, eq=False)
class Frame:
    """Stand the scan upright in metres, then apply `alignment`, a turn about z and a shift."""

    upright: np.ndarray  # (3, 3)
    metres_per_unit: float
    alignment: np.ndarray  # (4, 4)

    @staticmethod
    def fit(points: Points, up_axis: str, unit: str, turn: float = 0.0) -> "Frame":
        """Turn the room, and centre it on the origin with its floor at zero."""
        check_options(up_axis, unit)
        upright, alignment = np.array(UP_AXES[up_axis]), np.eye(4)
        alignment[:3, :3] = turn_about_z(turn)
        turned = affine(points.xyz, alignment[:3, :3] @ upright * UNITS[unit])
        floor, low, high = percentiles(np.ascontiguousarray(turned.T), [0.99, 1, 99])
        check_extent(high - low, unit)
        alignment[:3, 3] = -np.append((low + high)[:2] / 2, floor[2])
        return Frame(upright, UNITS[unit], alignment)

    @property
    def matrix(self) -> np.ndarray:
        """(4, 4), from the scan's frame to the model's."""
        matrix = np.eye(4)
        matrix[:3, :3] = self.upright * self.metres_per_unit
        return self.alignment @ matrix

    @property
    def yaw(self) -> float:
        """Of the model's axes, in the scan's frame."""
        return math.atan2(self.alignment[0, 1], self.alignment[0, 0]) + 0.0

    def place(self, objects: Objects, yaws: np.ndarray) -> Objects:
        """Return the model's axis-aligned boxes around boxes of the scan's frame."""
        centers = self.enter(objects.boxes[:, :3])
        sizes = objects.boxes[:, 3:] @ np.abs(self.upright).T * self.metres_per_unit
        return replace(objects, boxes=np.hstack([centers, sizes])).turned(yaws - self.yaw)

    def enter(self, xyz: np.ndarray) -> np.ndarray:
        """Bring (N, 3) positions into the model's frame."""
        return affine(xyz, self.matrix[:3, :3], self.matrix[:3, 3])

    def restore(self, box: np.ndarray) -> dict[str, Any]:
        """Express one of the model's boxes in the scan's frame and unit."""
        inverse = np.linalg.inv(self.matrix)
        center = inverse[:3, :3] @ box[:3] + inverse[:3, 3]
        size = box[3:] @ np.abs(self.upright) / self.metres_per_unit
        return describe_box(np.append(center, size), self.yaw, self.upright)


def check_options(up_axis: str, unit: str) -> None:
    if up_axis not in UP_AXES or unit not in UNITS:
        raise InputError(f"up_axis must be one of {list(UP_AXES)} and unit one of {list(UNITS)}")


def check_extent(extent: np.ndarray, unit: str) -> None:
    """Refuse (3,) sides, in metres, that no room has."""
    if np.median(extent) >= _MIN_EXTENT and extent.max() <= _MAX_EXTENT:
        return
    sides = " x ".join(f"{side:.3g}" for side in extent)
    raise InputError(
        f"read in {unit}, it is {sides} m, which is no room. {unit_advice(extent, unit)}"
    )


def unit_advice(extent: np.ndarray, unit: str) -> str:
    """Name the units in which the shortest side would be a room's height."""
    fitting = [
        name
        for name in UNITS
        if name != unit and 1.2 < extent.min() * UNITS[name] / UNITS[unit] < 4.5
    ]
    return "Set its unit" + (f": --unit {' or '.join(fitting)}" if fitting else " (--unit)")


def describe_box(box: np.ndarray, yaw: float, upright: np.ndarray) -> dict[str, Any]:
    """Write out a box of the user's frame, which is turned by `yaw` about the up axis."""
    offsets = box_corners(np.append([0, 0, 0], np.abs(upright) @ box[3:]))
    corners = box[:3] + offsets @ turn_about_z(yaw).T @ upright
    return {
        "center": box[:3].tolist(),
        "size": box[3:].tolist(),
        "yaw": float(yaw),
        "corners": corners.tolist(),
    }
