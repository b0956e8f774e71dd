"""The transform between a scan's own frame and the model's."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...errors import InputError
from ...structures.boxes import box_corners
from ...structures.points import affine
from ...units import UP_AXES, metres_per, positive_length
from .rotations import upright_for, yaw_of

_ROOM_HEIGHTS = 0.5, 30.0  # metres


@dataclass(frozen=True)
class FrameOptions:
    """The user's options for a scene's frame. Those left as None are inferred from the scene."""

    up_axis: str | None = None
    metres_per_unit: float | None = None
    room_height: float | None = None

    @staticmethod
    def of(up_axis: Any = None, unit: Any = None, room_height: Any = None) -> FrameOptions:
        if up_axis is not None and (not isinstance(up_axis, str) or up_axis not in UP_AXES):
            raise InputError(f"up_axis must be one of {', '.join(UP_AXES)}, not {up_axis!r}")
        if unit is not None and room_height is not None:
            raise InputError("unit and room_height both set the scale. Give one of them")
        try:
            scale = None if unit is None else metres_per(unit)
            if room_height is not None:
                room_height = positive_length(room_height, "room_height must be a number of metres")
        except ValueError as error:
            raise InputError(str(error)) from None
        if room_height and not _ROOM_HEIGHTS[0] <= room_height <= _ROOM_HEIGHTS[1]:
            raise InputError(f"room_height is in metres, and no room is {room_height:g} m high")
        return FrameOptions(up_axis, scale, room_height)


@dataclass(frozen=True, eq=False)
class Frame:
    """Swap the scan's axes and scale it to metres, then apply the rigid `alignment`."""

    upright: np.ndarray  # (3, 3) brings the axis that is nearest to up to z
    metres_per_unit: float
    alignment: np.ndarray  # (4, 4)

    @staticmethod
    def of(rotation: np.ndarray, metres_per_unit: float, origin: np.ndarray) -> Frame:
        """`rotation` is from the scan's axes to the model's. `origin` is in the scan's frame."""
        upright, alignment = upright_for(rotation[2]), np.eye(4)
        alignment[:3] = np.c_[rotation @ upright.T, -rotation @ origin * metres_per_unit]
        return Frame(upright, metres_per_unit, alignment)

    @property
    def rotation(self) -> np.ndarray:
        """(3, 3), from the scan's axes to the model's. Its last row is up."""
        return self.alignment[:3, :3] @ self.upright

    @property
    def matrix(self) -> np.ndarray:
        """(4, 4), from the scan's frame to the model's."""
        matrix = self.alignment.copy()
        matrix[:3, :3] = self.rotation * self.metres_per_unit
        return matrix

    @property
    def origin(self) -> np.ndarray:
        """The middle of the floor, in the scan's frame."""
        return np.linalg.inv(self.matrix)[:3, 3]

    @property
    def yaw(self) -> float:
        """The yaw of the model's axes in the scan's frame."""
        return float(yaw_of(self.alignment[:3, :3].T))

    def enter(self, xyz: np.ndarray) -> np.ndarray:
        """Bring (N, 3) positions into the model's frame."""
        return affine(xyz, self.matrix[:3, :3], self.matrix[:3, 3])

    def restore(self, box: np.ndarray) -> dict[str, Any]:
        """Express one of the model's boxes in the scan's frame and unit."""
        inverse = np.linalg.inv(self.matrix)
        center = inverse[:3, :3] @ box[:3] + inverse[:3, 3]
        size = box[3:] @ np.abs(self.upright) / self.metres_per_unit
        return describe_box(np.append(center, size), self.rotation.T @ self.upright, self.upright)


def floor_middle(x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
    """Return the middle of an upright room's x and y values, and the low end of its z values."""
    # The 0.99th percentile, as in VoteNet: the lowest points are noise.
    middles = (np.percentile(values, [1, 99]).mean() for values in (x, y))
    return np.array([*middles, np.percentile(z, 0.99)])


def describe_box(box: np.ndarray, rotation: np.ndarray, upright: np.ndarray) -> dict[str, Any]:
    """Return a box's result record. `rotation` is from the box's axes to the user's frame."""
    offsets = box_corners(np.append([0, 0, 0], np.abs(upright) @ box[3:])) @ upright
    return {
        "center": box[:3].tolist(),
        "size": box[3:].tolist(),
        "yaw": float(yaw_of(upright @ rotation @ upright.T)),
        "rotation": (rotation + 0.0).tolist(),
        "corners": (box[:3] + offsets @ rotation.T).tolist(),
    }
