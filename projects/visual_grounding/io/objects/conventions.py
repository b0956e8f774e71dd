"""Infers the convention of given boxes: the up axis, the unit and the box origin."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...errors import InputError, reading
from ...structures import Objects
from ..scans.frame import Frame, FrameOptions
from ..scans.rotations import (
    axis_vector,
    levelling,
    nearest_axis,
    upright_for,
)
from ..scans.scale import check_extent, unlikely_size
from .likelihood import LabelPriors
from .user_objects import BOX_ORIGINS, UserObjects

# Priors, as log odds. The documented convention is z up, with the origin at the box's centre.
_UP_AXIS_PRIORS, _BOTTOM_ORIGIN_PENALTY, _MIN_SCORE_MARGIN = {"z": 10.0, "y": 7.0}, 2.0, 2.0
_TALL_ROOM = 4.5  # metres; a room that seems higher is more often in feet
PARALLEL_TOLERANCE, _MAX_VOTING_SCENES = np.radians(3), 50
# The scale estimated from the labels may be this far from 1 before the unit counts as wrong.
_MIN_SCALE, _MAX_SCALE = 0.55, 2.5


class Convention(NamedTuple):
    """One interpretation of a scene's coordinates."""

    up: np.ndarray  # (3,)
    origin: str
    metres_per_unit: float


def most_common_convention(
    layouts: list[UserObjects], options: FrameOptions, box_origin: str | None
) -> Convention:
    votes, errors = defaultdict(list), []
    for given in layouts[:: len(layouts) // _MAX_VOTING_SCENES + 1]:
        try:
            with reading(given.name):
                found = infer_convention(given, options, box_origin)
            votes[nearest_axis(found.up), found.origin].append(found)
        except InputError as error:
            errors.append(error)
    if len(errors) > max(map(len, votes.values()), default=0):
        raise errors[0]
    (axis, _), (first, *_) = max(votes.items(), key=lambda item: len(item[1]))
    return first._replace(up=axis_vector(axis))


def infer_convention(
    given: UserObjects, options: FrameOptions, box_origin: str | None
) -> Convention:
    """Choose the most likely convention, or raise an error that names the option to set."""
    known_scale = options.metres_per_unit or given.listing.metres_per_unit
    expected = LabelPriors.of(given.objects.labels)
    estimate = expected.scale_by_lengths(given.objects.boxes[:, 3:])
    looks_metric = _MIN_SCALE < estimate < _MAX_SCALE
    trial_scale = known_scale or (1.0 if looks_metric and not options.room_height else estimate)

    directions, known_origin = up_directions(given), stated_origin(given, box_origin)
    if axis := options.up_axis or given.listing.up_axis:
        directions = [max(directions, key=axis_vector(axis).dot)]
    scored = [
        (_score(given, expected, up, origin, trial_scale), up, origin)
        for up in directions
        for origin in (
            [known_origin] if known_origin else _possible_origins(given, up, trial_scale)
        )
    ]
    (best, up, origin), *others = sorted(scored, key=lambda item: -item[0])

    centered, scale = with_true_centers(given, up, origin), known_scale or 1.0
    sides = room_sides(centered, up)
    if options.room_height:
        scale = options.room_height / sides[2]
    check_extent(sides, scale, sides[2])
    if not known_scale and not options.room_height and (not looks_metric or sides[2] > _TALL_ROOM):
        _check_size(sides, expected.scale_by_heights(_heights(centered, up)))
    for _, other_up, _ in (item for item in others if item[0] > best - _MIN_SCORE_MARGIN):
        if other_up @ up < 0.9 and up[2] < np.cos(PARALLEL_TOLERANCE):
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
    return Convention(up, origin, scale)


def _check_size(sides: np.ndarray, by_heights: float | None) -> None:
    """Refuse a layout whose furniture is too high or too low, or else whose room is too high."""
    if by_heights is None:
        if sides[2] > _TALL_ROOM:
            raise unlikely_size(sides, 1.0, sides[2])
        return
    threshold = 0.7 if sides[2] > _TALL_ROOM else _MIN_SCALE if sides[2] > 2.6 else 0
    if not threshold < by_heights < _MAX_SCALE:
        raise unlikely_size(sides, 1.0, 2.5 / by_heights)


def stated_origin(given: UserObjects, box_origin: str | None) -> str | None:
    if box_origin not in (None, *BOX_ORIGINS):
        raise InputError(f"box_origin must be {' or '.join(BOX_ORIGINS)}, not {box_origin!r}")
    return given.listing.box_origin or box_origin


def _possible_origins(given: UserObjects, up: np.ndarray, scale: float) -> tuple[str, ...]:
    """Return the possible origins. "bottom" needs tall and short boxes at the lowest level."""
    levels, heights = given.objects.boxes[:, :3] @ up * scale, _heights(given, up) * scale
    lowest = levels <= levels.min() + 0.15
    differ = np.ptp(heights[lowest]) > 2 * np.ptp(levels[lowest]) + 0.2
    return BOX_ORIGINS if differ else ("center",)


def up_directions(given: UserObjects) -> list[np.ndarray]:
    """Return the directions along which most boxes have an edge."""
    rotations = np.where(np.isnan(given.rotations), np.eye(3), given.rotations)
    edges = rotations.transpose(0, 2, 1).reshape(-1, 3)
    # The file's own axes come first, and so win a tie.
    lines = np.vstack([np.eye(3), edges[:300]])
    cosines = abs(lines @ edges.T)
    support = (cosines > np.cos(PARALLEL_TOLERANCE)).sum(1) + (cosines > 1 - 1e-6).mean(1).round(6)
    directions, threshold = list[np.ndarray](), 0.8 * support.max()
    while support.max() >= threshold and len(directions) < 6:
        line = lines[support.argmax()]
        directions += [line, -line]
        support[abs(lines @ line) > 0.5] = -1
    return directions


def _score(
    given: UserObjects, expected: LabelPriors, up: np.ndarray, origin: str, scale: float
) -> float:
    heights = _heights(given, up) * scale
    bottoms = given.objects.boxes[:, :3] @ up * scale - (heights / 2 if origin == "center" else 0)
    prior = sum(odds for name, odds in _UP_AXIS_PRIORS.items() if up @ axis_vector(name) > 0.96)
    prior -= _BOTTOM_ORIGIN_PENALTY * (origin == "bottom")
    return prior + expected.log_likelihood(bottoms, heights)


def _heights(given: UserObjects, up: np.ndarray) -> np.ndarray:
    sizes, rotations = given.geometry(upright_for(up))
    return (abs(up @ rotations) * sizes).sum(1)


def room_sides(given: UserObjects, up: np.ndarray) -> np.ndarray:
    """Return the room's length, width and height, in the user's unit."""
    level = given.in_frame(Frame.of(levelling(up), 1.0, np.zeros(3)))
    return np.ptp(box_extremes(level), axis=0) + 1e-12


def with_true_centers(given: UserObjects, up: np.ndarray, origin: str) -> UserObjects:
    sizes, centers = given.geometry(upright_for(up))[0], given.objects.boxes[:, :3]
    if origin == "bottom":
        centers = centers + _heights(given, up)[:, None] / 2 * up
    return replace(
        given,
        objects=replace(given.objects, boxes=np.hstack([centers, sizes])),
        listing=given.listing._replace(box_origin="center", height_is_last=False),
    )


def box_extremes(objects: Objects) -> np.ndarray:
    centers, halves = objects.boxes[:, :3], objects.boxes[:, 3:] / 2
    return np.vstack([centers - halves, centers + halves])
