"""Finds the up axis, unit and origin of given boxes, and the model's frame around them."""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from ...errors import InputError, reading
from ...structures import Objects, Points
from ..scans.frame import Frame, FrameOptions, floor_middle
from ..scans.rotations import (
    angle_between,
    axis_vector,
    levelling,
    nearest_axis,
    turn_about_z,
    upright_for,
)
from ..scans.scale import check_extent, unlikely_size
from ..scans.surface import common_angle
from .likelihood import Expected
from .user_objects import BOX_ORIGINS, UserObjects

# Log odds. The documented form is z up, with a box's centre.
_HEAD_STARTS, _BOTTOM_HANDICAP, _CLEAR_LEAD = {"z": 10.0, "y": 7.0}, 2.0, 2.0
_TALL = 4.5  # metres; a room that seems higher is more often in feet
_PARALLEL, _VOTERS = np.radians(3), 50
# The labels' estimate of the scale may be this far off before the unit must be wrong.
_LEAST_SCALE, _MOST_SCALE = 0.55, 2.5


class _Reading(NamedTuple):
    """One way to read a scene's numbers."""

    up: np.ndarray  # (3,)
    origin: str
    metres_per_unit: float


def fit_layout(
    given: UserObjects, options: FrameOptions, box_origin: str | None
) -> tuple[UserObjects, Frame]:
    """Level boxes that come without a scan, turn them the way that most face, and centre them."""
    up, origin, scale = _read(given, options, box_origin)
    given = _settled(given, up, origin)
    rotation = _following_boxes(given, up)
    ends = _ends(given.in_frame(Frame.of(rotation, 1.0, np.zeros(3))))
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
        up, origin, scale = _commonest_reading(alike, options, box_origin)
        for given in alike:
            settled = _settled(given, up, origin)
            if options.room_height:
                scale = options.room_height / _sides(settled, up)[2]
            results[given] = settled.in_frame(Frame.of(levelling(up), scale, np.zeros(3)))
    return [results.get(given, given.objects) for given in layouts]


def align_scan(given: UserObjects, points: Points, frame: Frame) -> tuple[Points, Frame]:
    """Turn a loaded scan to its boxes, which would grow if they were turned to its walls."""
    up = frame.rotation[2]
    own = max(_up_directions(given), key=up.dot)
    rotation = _following_boxes(given, own if angle_between(own, up) < _PARALLEL else up)
    aligned = Frame.of(rotation, frame.metres_per_unit, frame.origin)
    change = np.eye(4)
    change[:3, :3] = rotation @ frame.rotation.T
    return points.moved(change), aligned


def settle(given: UserObjects, frame: Frame, box_origin: str | None) -> UserObjects:
    """Give the boxes of a scan, whose frame is known, their true centres and sizes."""
    up, origin = frame.rotation[2], _known_origin(given, box_origin)
    if origin is None and given.ids:
        boxes = _settled(given, up, "center").in_frame(frame).boxes
        # What stands on the floor would be halfway through it.
        sunk = (abs(boxes[:, 2]) < 0.15 * boxes[:, 5]) & (boxes[:, 5] > 0.3)
        standing = (abs(boxes[:, 2] / boxes[:, 5].clip(min=0.3) - 0.5) < 0.15) & (boxes[:, 5] > 0.3)
        origin = "bottom" if sunk.sum() > standing.sum() else "center"
    return _settled(given, up, origin or "center")


def _commonest_reading(
    layouts: list[UserObjects], options: FrameOptions, box_origin: str | None
) -> _Reading:
    votes, errors = defaultdict(list), []
    for given in layouts[:: len(layouts) // _VOTERS + 1]:
        try:
            with reading(given.name):
                found = _read(given, options, box_origin)
            votes[nearest_axis(found.up), found.origin].append(found)
        except InputError as error:
            errors.append(error)
    if len(errors) > max(map(len, votes.values()), default=0):
        raise errors[0]
    (axis, _), (first, *_) = max(votes.items(), key=lambda item: len(item[1]))
    return first._replace(up=axis_vector(axis))


def _read(given: UserObjects, options: FrameOptions, box_origin: str | None) -> _Reading:
    """Choose the likeliest reading, or name what the user has to settle."""
    known_scale = options.metres_per_unit or given.listing.metres_per_unit
    expected = Expected.of(given.objects.labels)
    estimate = expected.scale_by_lengths(given.objects.boxes[:, 3:])
    looks_metric = _LEAST_SCALE < estimate < _MOST_SCALE
    trial_scale = known_scale or (1.0 if looks_metric and not options.room_height else estimate)

    directions, known_origin = _up_directions(given), _known_origin(given, box_origin)
    if axis := options.up_axis or given.listing.up_axis:
        directions = [max(directions, key=axis_vector(axis).dot)]
    scored = [
        (_score(given, expected, up, origin, trial_scale), up, origin)
        for up, origin in product(directions, [known_origin] if known_origin else BOX_ORIGINS)
    ]
    (best, up, origin), *others = sorted(scored, key=lambda item: -item[0])

    settled, scale = _settled(given, up, origin), known_scale or 1.0
    sides = _sides(settled, up)
    if options.room_height:
        scale = options.room_height / sides[2]
    check_extent(sides, scale, sides[2])
    if not known_scale and not options.room_height and (not looks_metric or sides[2] > _TALL):
        _check_size(sides, expected.scale_by_heights(_heights(settled, up)))
    for _, other_up, _ in (item for item in others if item[0] > best - _CLEAR_LEAD):
        if other_up @ up < 0.9 and up[2] < np.cos(_PARALLEL):
            raise InputError(
                f"its boxes do not tell which way is up; perhaps {nearest_axis(up)} or "
                f"{nearest_axis(other_up)}. Name the axis that is nearest to up, as in "
                f"--up-axis={nearest_axis(up)}"
            )
        if origin == "bottom":
            raise InputError(
                "each center may be the middle of its box, or of its bottom face. Set "
                "--box-origin center, or --box-origin bottom"
            )
    return _Reading(up, origin, scale)


def _check_size(sides: np.ndarray, by_heights: float | None) -> None:
    """Refuse a layout whose furniture is too high or too low, or else whose room is too high."""
    if by_heights is None:
        if sides[2] > _TALL:
            raise unlikely_size(sides, 1.0, sides[2])
        return
    least = 0.7 if sides[2] > _TALL else _LEAST_SCALE if sides[2] > 2.6 else 0
    if not least < by_heights < _MOST_SCALE:
        raise unlikely_size(sides, 1.0, 2.5 / by_heights)


def _known_origin(given: UserObjects, box_origin: str | None) -> str | None:
    if box_origin not in (None, *BOX_ORIGINS):
        raise InputError(f"box_origin must be {' or '.join(BOX_ORIGINS)}, not {box_origin!r}")
    return given.listing.box_origin or box_origin


def _up_directions(given: UserObjects) -> list[np.ndarray]:
    """Return the directions along which most boxes have an edge."""
    rotations = np.where(np.isnan(given.rotations), np.eye(3), given.rotations)
    edges = rotations.transpose(0, 2, 1).reshape(-1, 3)
    # The file's own axes come first, and so win a tie.
    lines = np.vstack([np.eye(3), edges[:300]])
    cosines = abs(lines @ edges.T)
    support = (cosines > np.cos(_PARALLEL)).sum(1) + (cosines > 1 - 1e-6).mean(1).round(6)
    directions, least = list[np.ndarray](), 0.8 * support.max()
    while support.max() >= least and len(directions) < 6:
        line = lines[support.argmax()]
        directions += [line, -line]
        support[abs(lines @ line) > 0.5] = -1
    return directions


def _score(
    given: UserObjects, expected: Expected, up: np.ndarray, origin: str, scale: float
) -> float:
    heights = _heights(given, up) * scale
    bottoms = given.objects.boxes[:, :3] @ up * scale - (heights / 2 if origin == "center" else 0)
    prior = sum(odds for name, odds in _HEAD_STARTS.items() if up @ axis_vector(name) > 0.96)
    prior -= _BOTTOM_HANDICAP * (origin == "bottom")
    return prior + expected.log_likelihood(bottoms, heights)


def _heights(given: UserObjects, up: np.ndarray) -> np.ndarray:
    sizes, rotations = given.geometry(upright_for(up))
    return (abs(up @ rotations) * sizes).sum(1)


def _sides(given: UserObjects, up: np.ndarray) -> np.ndarray:
    """Return the room's length, width and height, in the user's unit."""
    level = given.in_frame(Frame.of(levelling(up), 1.0, np.zeros(3)))
    return np.ptp(_ends(level), axis=0) + 1e-12


def _settled(given: UserObjects, up: np.ndarray, origin: str) -> UserObjects:
    sizes, centers = given.geometry(upright_for(up))[0], given.objects.boxes[:, :3]
    if origin == "bottom":
        centers = centers + _heights(given, up)[:, None] / 2 * up
    return replace(
        given,
        objects=replace(given.objects, boxes=np.hstack([centers, sizes])),
        listing=given.listing._replace(box_origin="center", height_is_last=False),
    )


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


def _ends(objects: Objects) -> np.ndarray:
    centers, halves = objects.boxes[:, :3], objects.boxes[:, 3:] / 2
    return np.vstack([centers - halves, centers + halves])
