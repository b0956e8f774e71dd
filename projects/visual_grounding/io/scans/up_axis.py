"""Finds which way is up in a scan of any orientation, and the direction of its walls."""

from typing import NamedTuple

import numpy as np

from .columns import ScanFile
from .floor import Floor, find_floor
from .frame import FrameOptions
from .rotations import angle_between, axis_vector, levelling, nearest_axis, turn_about_z
from .surface import Surface, main_directions, refine_up, squareness, wall_angle
from .uprightness import RoomView, uprightness

# Priors, as log odds. Most files are level with z or y up, so guesses near those are favoured.
_UP_AXIS_PRIORS = {"z": {"z": 6.0, "y": 4.0}, "y": {"y": 6.0, "z": 2.0}}
_GIVEN_AXIS_PRIOR, _STATED_FRAME_PRIOR, _MIN_SCORE_MARGIN = 20.0, 4.0, 1.5
_NEAR_AXIS = np.radians(8)
# Every direction is within 55 degrees of an axis.
_FAR_FROM_AXIS = np.radians(57)
# Points without planes have a squareness of about 0.15, and rooms of over 0.5.
_MIN_SQUARENESS = 0.3
_MIN_ROOM, _MIN_STOREY = 1.2, 1.9  # metres


class UpGuess(NamedTuple):
    up: np.ndarray  # (3,)
    score: float  # minus infinity if the scan has no planes
    view: RoomView
    has_two_storeys: bool


def guess_up(
    surface: Surface, scan: ScanFile, options: FrameOptions, scale: float
) -> list[UpGuess]:
    """Return the best guess, and after it those that are nearly as good.

    Args:
        scale: Metres per unit, unless there is a `room_height` to take it from.
    """
    given, room_height = options.up_axis, options.room_height
    axis = axis_vector(given or scan.up_axis)
    # A file that states its unit comes from a tool that knows gravity, too.
    is_stated = scan.metres_per_unit is not None
    default_priors = {
        k: odds + is_stated * _STATED_FRAME_PRIOR
        for k, odds in _UP_AXIS_PRIORS[scan.up_axis].items()
    }
    priors = {given: _GIVEN_AXIS_PRIOR} if given else default_priors
    guesses = []
    for line in _vertical_lines(surface, axis, bool(given)):
        aligned = _align_with_walls(surface, line)
        for up, turned in ((line, aligned), (-line, aligned.turned(np.diag([1.0, -1, -1])))):
            if given and angle_between(up, axis) > _FAR_FROM_AXIS:
                continue
            score, has_two_storeys = _score(view := RoomView.of(turned), scale, room_height)
            for name, odds in priors.items():
                deviation = angle_between(up, axis_vector(name)) / _NEAR_AXIS
                score += odds * np.exp(-(deviation**2))
            guesses.append(UpGuess(up, score, view, has_two_storeys))
    if not guesses:
        return [UpGuess(axis, -np.inf, RoomView.of(_align_with_walls(surface, axis)), False)]
    best, *others = sorted(guesses, key=lambda guess: -guess.score)
    at_axis = [guess for guess in guesses if angle_between(guess.up, axis) < 2 * _NEAR_AXIS]
    if at_axis and is_stated and not best.view.mid_room().any():
        return at_axis  # bare walls are no evidence against the format's axis
    if at_axis and not given and not room_height and best.view.sides[2] * scale < _MIN_ROOM:
        # One wall with its shelves looks like a floor with its furniture.
        return at_axis if abs(best.up @ at_axis[0].up) > 0.9 else [*at_axis, best]
    return [best, *(g for g in others if not given and g.score > best.score - _MIN_SCORE_MARGIN)]


def orient(surface: Surface, guess: UpGuess, num_points: int) -> tuple[np.ndarray, Floor | None]:
    """Return the rotation that levels the floor and aligns the walls, and the floor itself."""
    if np.isinf(guess.score):
        return levelling(guess.up), None
    rough, up = levelling(guess.up), guess.up
    if floor := find_floor(surface.turned(rough)):
        floor = floor._replace(normal=floor.normal @ rough, point=floor.point @ rough)
        up = floor.normal
    # Skip a rotation that noise could explain, so that an aligned scan gets exact answers.
    min_angle = np.radians(max(0.4, 50 / np.sqrt(num_points)))
    axis = axis_vector(nearest_axis(up))
    level = levelling(up if angle_between(up, axis) > min_angle else axis)
    walls = wall_angle(surface.turned(level))
    return turn_about_z(-walls if abs(walls) > min_angle else 0) @ level, floor


def _vertical_lines(surface: Surface, axis: np.ndarray, is_given: bool) -> np.ndarray:
    """Return (K, 3) candidates for up: directions parallel or perpendicular to most planes."""
    lines = np.zeros((0, 3))
    for seed in (*main_directions(surface), axis):
        if (abs(lines @ seed) < 0.97).all():
            line = refine_up(surface, seed)
            lines = np.vstack([lines, line]) if (abs(lines @ line) < 0.97).all() else lines
    if is_given:
        lines = lines[abs(lines @ axis) > np.cos(_FAR_FROM_AXIS)]
    fits = squareness(surface, lines)
    return lines[fits > max(0.6 * fits.max(initial=0), _MIN_SQUARENESS)]


def _align_with_walls(surface: Surface, up: np.ndarray) -> Surface:
    level = surface.turned(levelling(up))
    return level.turned(turn_about_z(-wall_angle(level)))


def _score(view: RoomView, scale: float, room_height: float | None) -> tuple[float, bool]:
    """Score the scan as one room, or as the lower of two storeys if that fits better."""

    def score(room: RoomView) -> float:
        return uprightness(room, room_height / room.sides[2] if room_height else scale)

    # Without a scale, only its size tells a second floor from a large table.
    whole, slab_height = score(view), view.upper_floor(0.45 if room_height else 0.25)
    if slab_height is None or (
        not room_height and slab_height * view.sides[2] * scale < _MIN_STOREY
    ):
        return whole, False
    lower = view.surface.take(view.positions[:, 2] < slab_height + 0.03)
    lower = lower._replace(main=np.ones_like(lower.main))
    # One storey has less furniture to show than the whole. A wall between rooms is as flat as a
    # floor, though, so this needs a height that only two storeys have.
    is_high = bool(room_height) or 4.5 < view.sides[2] * scale < 7.5
    return max(whole, score(RoomView.of(lower)) + 4 * is_high), True
