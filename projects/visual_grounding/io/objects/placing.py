"""Fits the model's frame to given boxes, with or without a scan."""

import numpy as np

from ...structures import Objects, Points
from ..scans.frame import Frame, FrameOptions, floor_middle
from ..scans.rotations import (
    angle_between,
    levelling,
    turn_about_z,
    upright_for,
)
from ..scans.surface import common_angle
from .conventions import (
    PARALLEL_TOLERANCE,
    box_extremes,
    infer_convention,
    most_common_convention,
    room_sides,
    stated_origin,
    up_directions,
    with_true_centers,
)
from .user_objects import UserObjects


def fit_layout(
    given: UserObjects, options: FrameOptions, box_origin: str | None
) -> tuple[UserObjects, Frame]:
    """Fit a frame to boxes without a scan: level, aligned with most boxes, and centred."""
    up, origin, scale = infer_convention(given, options, box_origin)
    given = with_true_centers(given, up, origin)
    rotation = _rotation_from_boxes(given, up)
    ends = box_extremes(given.in_frame(Frame.of(rotation, 1.0, np.zeros(3))))
    return given, Frame.of(rotation, scale, floor_middle(*ends.T) @ rotation)


def stand_upright(
    layouts: list[UserObjects], options: FrameOptions, box_origin: str | None
) -> list[Objects]:
    """Convert a data set's layouts to metres with z up, by the convention that fits most.

    They are not rotated about z or translated, as a detector's boxes must share their frame.
    """
    results = {}
    for listing in {given.listing for given in layouts}:
        same_format = [given for given in layouts if given.listing == listing and given.ids]
        if not same_format:
            continue
        up, origin, scale = most_common_convention(same_format, options, box_origin)
        for given in same_format:
            centered = with_true_centers(given, up, origin)
            if options.room_height:
                scale = options.room_height / room_sides(centered, up)[2]
            results[given] = centered.in_frame(Frame.of(levelling(up), scale, np.zeros(3)))
    return [results.get(given, given.objects) for given in layouts]


def align_scan(given: UserObjects, points: Points, frame: Frame) -> tuple[Points, Frame]:
    """Rotate a scan to align with its boxes. Aligning with the walls would enlarge the boxes."""
    up = frame.rotation[2]
    box_up = max(up_directions(given), key=up.dot)
    rotation = _rotation_from_boxes(
        given, box_up if angle_between(box_up, up) < PARALLEL_TOLERANCE else up
    )
    aligned = Frame.of(rotation, frame.metres_per_unit, frame.origin)
    change = np.eye(4)
    change[:3, :3] = rotation @ frame.rotation.T
    return points.moved(change), aligned


def settle(given: UserObjects, frame: Frame, box_origin: str | None) -> UserObjects:
    """Resolve the box origin and the order of the sizes, given the scan's frame."""
    up, origin = frame.rotation[2], stated_origin(given, box_origin)
    if origin is None and given.ids:
        boxes = with_true_centers(given, up, "center").in_frame(frame).boxes
        # If bottom centres are read as box centres, standing objects sink halfway into the floor.
        sunk = (abs(boxes[:, 2]) < 0.15 * boxes[:, 5]) & (boxes[:, 5] > 0.3)
        standing = (abs(boxes[:, 2] / boxes[:, 5].clip(min=0.3) - 0.5) < 0.15) & (boxes[:, 5] > 0.3)
        origin = "bottom" if sunk.sum() > standing.sum() else "center"
    return with_true_centers(given, up, origin or "center")


def _rotation_from_boxes(given: UserObjects, up: np.ndarray) -> np.ndarray:
    """Return the rotation that brings `up` to z, and the way that most boxes face to x."""
    level, upright = levelling(up), upright_for(up)
    sizes, rotations = given.geometry(upright)
    # Each box's first axis that is not the upright one.
    axes = level @ rotations @ upright.T
    fronts = np.where(abs(axes[:, 2:, 0]) < 0.7, axes[:, :, 0], axes[:, :, 1])
    angles = np.arctan2(fronts[:, 1], fronts[:, 0])
    angle, weights = common_angle(angles, sizes.max(1) + 1e-9)
    # Choose the most common quarter turn, so that the result does not depend on the input's yaw.
    quarters = np.rint((angles - angle) / (np.pi / 2)).astype(int) % 4
    return turn_about_z(-angle - np.pi / 2 * np.bincount(quarters, weights).argmax()) @ level
