"""The way from a scan's own frame to the model's, and back."""

import math
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from ..errors import InputError
from ..structures import Points
from ..structures.vectors import affine, percentiles

UNITS = {"m": 1.0, "cm": 0.01, "mm": 0.001}
# Rotations that bring each axis up to z.
UP_AXES = {
    "x": np.array([[0, 1, 0], [0, 0, 1], [1, 0, 0]]),
    "y": np.array([[1, 0, 0], [0, 0, -1], [0, 1, 0]]),
    "z": np.eye(3),
}
# No room is near these, in metres, so the unit must be wrong.
_MIN_EXTENT, _MAX_EXTENT = 0.1, 100.0
_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


@dataclass(frozen=True, eq=False)
class Frame:
    """Stand the scan upright in metres, then apply `alignment`, a turn about z and a shift."""

    upright: np.ndarray  # (3, 3)
    metres_per_unit: float
    alignment: np.ndarray  # (4, 4)

    @staticmethod
    def fit(points: Points, up_axis: str, unit: str, alignment: np.ndarray | None) -> "Frame":
        """Without an alignment, centre the room on the origin with its floor at zero."""
        if up_axis not in UP_AXES or unit not in UNITS:
            raise InputError(
                f"up_axis must be one of {list(UP_AXES)} and unit one of {list(UNITS)}"
            )
        upright = Points(affine(points.xyz, UP_AXES[up_axis] * UNITS[unit]))
        low, high = percentiles(np.ascontiguousarray(upright.xyz.T), [1, 99])
        if not _MIN_EXTENT <= (extent := (high - low).max()) <= _MAX_EXTENT:
            raise InputError(
                f"read in {unit}, it is {extent:.3g} m across, which is no room. "
                "Set its unit (--unit)"
            )
        if alignment is None:
            alignment = np.eye(4)
            alignment[:3, 3] = -np.append((low + high)[:2] / 2, upright.floor())
        return Frame(UP_AXES[up_axis], UNITS[unit], alignment)

    @property
    def matrix(self) -> np.ndarray:
        """(4, 4), from the scan's frame to the model's."""
        matrix = np.eye(4)
        matrix[:3, :3] = self.upright * self.metres_per_unit
        return self.alignment @ matrix

    def restore(self, box: np.ndarray) -> dict[str, Any]:
        """Express one of the model's boxes in the scan's frame and unit."""
        inverse = np.linalg.inv(self.matrix)
        center = inverse[:3, :3] @ box[:3] + inverse[:3, 3]
        size = box[3:] @ np.abs(self.upright) / self.metres_per_unit
        yaw = math.atan2(self.alignment[0, 1], self.alignment[0, 0])
        return describe_box(np.append(center, size), yaw, self.upright)


def describe_box(box: np.ndarray, yaw: float, upright: np.ndarray) -> dict[str, Any]:
    """Write out a box of the user's frame, which is turned by `yaw` about the up axis."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    corners = box[:3] + (_CORNERS * (np.abs(upright) @ box[3:])) @ turn.T @ upright
    return {
        "center": box[:3].tolist(),
        "size": box[3:].tolist(),
        "yaw": float(yaw),
        "corners": corners.tolist(),
    }
