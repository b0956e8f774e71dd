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
    PARALLEL,
    box_ends,
    commonest_reading,
    likeliest_reading,
    room_sides,
    stated_origin,
    up_directions,
    with_true_centers,
)
from .user_objects import UserObjects


def fit_layout(
    given: UserObjects, options: FrameOptions, box_origin: str | None
) -> tuple[UserObjects, Frame]:
    """Level boxes that come without a scan, turn them the way that most face, and centre them."""
    up, origin, scale = likeliest_reading(given, options, box_origin)
    given = with_true_centers(given, up, origin)
    rotation = _following_boxes(given, up)
    ends = box_ends(given.in_frame(Frame.of(rotation, 1.0, np.zeros(3))))
    return given, Frame.of(rotation, scale, floor_middle(*ends.T) @ rotation)


def stand_upright(
    layouts: list[UserObjects], options: FrameOptions, box_origin: str | None
) -> list[Objects]:
    """Bring a data set's layouts to metres with z up, by the reading that suits most of them.

    They are neither turned nor moved, as a detector's boxes have to share their frame.
    """
    results = {}
    for listing in {given.listing for given in layouts}:
        alike = [given for given in layouts if given.listing == listing and given.ids]
        if not alike:
            continue
        up, origin, scale = commonest_reading(alike, options, box_origin)
        for given in alike:
            settled = with_true_centers(given, up, origin)
            if options.room_height:
                scale = options.room_height / room_sides(settled, up)[2]
            results[given] = settled.in_frame(Frame.of(levelling(up), scale, np.zeros(3)))
    return [results.get(given, given.objects) for given in layouts]


def align_scan(given: UserObjects, points: Points, frame: Frame) -> tuple[Points, Frame]:
    """Turn a loaded scan to its boxes, which would grow if they were turned to its walls."""
    up = frame.rotation[2]
    own = max(up_directions(given), key=up.dot)
    rotation = _following_boxes(given, own if angle_between(own, up) < PARALLEL else up)
    aligned = Frame.of(rotation, frame.metres_per_unit, frame.origin)
    change = np.eye(4)
    change[:3, :3] = rotation @ frame.rotation.T
    return points.moved(change), aligned


def settle(given: UserObjects, frame: Frame, box_origin: str | None) -> UserObjects:
    """Give the boxes of a scan, whose frame is known, their true centres and sizes."""
    up, origin = frame.rotation[2], stated_origin(given, box_origin)
    if origin is None and given.ids:
        boxes = with_true_centers(given, up, "center").in_frame(frame).boxes
        # What stands on the floor would be halfway through it.
        sunk = (abs(boxes[:, 2]) < 0.15 * boxes[:, 5]) & (boxes[:, 5] > 0.3)
        standing = (abs(boxes[:, 2] / boxes[:, 5].clip(min=0.3) - 0.5) < 0.15) & (boxes[:, 5] > 0.3)
        origin = "bottom" if sunk.sum() > standing.sum() else "center"
    return with_true_centers(given, up, origin or "center")


def _following_boxes(given: UserObjects, up: np.ndarray) -> np.ndarray:
    """Return the rotation that brings `up` to z, and the way that most boxes face to x."""
    level, upright = levelling(up), upright_for(up)
    sizes, rotations = given.geometry(upright)
    # Each box's first axis that is not the upright one.
    axes = level @ rotations @ upright.T
    fronts = np.where(abs(axes[:, 2:, 0]) < 0.7, axes[:, :, 0], axes[:, :, 1])
    angles = np.arctan2(fronts[:, 1], fronts[:, 0])
    angle, weights = common_angle(angles, sizes.max(1) + 1e-9)
    # Of the four quarter turns, the commonest, so that a turned room comes out as it was.
    quarters = np.rint((angles - angle) / (np.pi / 2)).astype(int) % 4
    return turn_about_z(-angle - np.pi / 2 * np.bincount(quarters, weights).argmax()) @ level
