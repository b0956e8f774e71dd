"""Converts between the page's level boxes and object records in a scan's own frame and unit."""

import numpy as np

from ...io.scans import Frame
from ...io.scans.frame import describe_box
from ...io.scans.rotations import turn_about_z
from .document import Json

# With `corners`, a reader takes `center` as the box's centre, whatever `--box-origin` says.
GEOMETRY = "center", "size", "rotation", "corners"


def level_box(center: np.ndarray, size: np.ndarray, yaw: float = 0.0) -> Json:
    """Round to millimetres, so that a box is the same after it has been saved and read."""
    # Half a turn leaves a box as it is. The range ends at an angle that boxes seldom have.
    yaw = (yaw + 1.5) % np.pi - 1.5
    center, size = (np.asarray(values, float).round(3).tolist() for values in (center, size))
    return dict(center=center, size=size, yaw=round(float(yaw), 4))


def box_of(record: Json, frame: Frame) -> Json:
    axes = frame.rotation @ record["rotation"] @ frame.upright.T
    size = abs(frame.upright) @ record["size"] * frame.metres_per_unit
    center = frame.enter(np.array([record["center"]], float))[0]
    return level_box(center, size, np.arctan2(axes[1, 0], axes[0, 0]))


def geometry_of(box: Json, frame: Frame) -> Json:
    restored = frame.restore(np.r_[box["center"], box["size"]])
    rotation = frame.rotation.T @ turn_about_z(np.array(box["yaw"])) @ frame.upright
    return rounded(
        describe_box(np.r_[restored["center"], restored["size"]], rotation, frame.upright)
    )


def rounded(record: Json) -> Json:
    return {key: (np.round(record[key], 6) + 0.0).tolist() for key in GEOMETRY}
