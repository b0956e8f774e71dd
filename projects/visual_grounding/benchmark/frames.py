"""Measures how well a scan's frame is found after a random rotation, with stray points."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from ..errors import InputError, reading
from ..io.scans import Frame, load_scan, read_scan
from ..io.scans.rotations import nearest_axis, turn_about_z, yaw_of

OUTCOMES = "Within 1° and 3 cm", "Only the floor is", "Refused, with true advice", "Wrong"
_MAX_DEGREES, _MAX_METRES = 1.0, 0.03
_POINTS = 1_000_000
Rng = np.random.Generator


class Trial(NamedTuple):
    """The frame error of one perturbed copy, after any retry with the up axis given."""

    strays: str
    refused: bool
    degrees: float  # between the two frames, up to quarter turns about the vertical
    metres: float  # between their origins
    tilt: float  # degrees between their vertical axes
    floor: float  # metres between their floors

    @property
    def is_close(self) -> bool:
        return self.degrees <= _MAX_DEGREES and self.metres <= _MAX_METRES

    @property
    def outcome(self) -> str:
        if self.refused:
            return OUTCOMES[2 if self.is_close else 3]
        return OUTCOMES[0 if self.is_close else 1 if self.is_level else 3]

    @property
    def is_level(self) -> bool:
        return self.tilt <= _MAX_DEGREES and self.floor <= _MAX_METRES


def try_scan(path: Path, copies: int, share: float, seed: int) -> Iterator[Trial]:
    """Run trials on a scan file. The reference frame is the one found for the unchanged scan."""
    # Pass an array, so that any alignment file beside the scan is ignored.
    xyz = read_scan(path, _POINTS).xyz
    with reading(path):
        xyz = xyz[np.isfinite(xyz).all(1)]
        clean = load_scan(xyz)[1]
    return try_copies(xyz, clean, copies, share, np.random.default_rng([seed, len(xyz)]))


def try_copies(
    xyz: np.ndarray, clean: Frame, copies: int, share: float, rng: Rng
) -> Iterator[Trial]:
    """Load randomly rotated and shifted copies of a scan, cycling through the kinds of outlier."""
    room = clean.enter(xyz)
    for index in range(copies):
        kind = list(STRAYS)[index % len(STRAYS)]
        points = np.vstack([room, STRAYS[kind](room, round(share * len(room)), rng)])
        rotation, shift = Rotation.random(random_state=rng).as_matrix(), rng.uniform(-10, 10, 3)
        frame, refused = _load(rng.permutation(points) @ rotation.T + shift, rotation[:, 2])
        if frame is None:
            yield Trial(kind, refused, *[np.inf] * 4)
            continue
        change = frame.rotation @ rotation
        change = turn_about_z(-np.pi / 2 * np.rint(yaw_of(change) / (np.pi / 2))) @ change
        degrees = np.degrees(Rotation.from_matrix(change).magnitude())
        offset, tilt = (
            (frame.origin - shift) @ rotation,
            np.degrees(np.arccos(min(change[2, 2], 1))),
        )
        yield Trial(kind, refused, degrees, float(np.linalg.norm(offset)), tilt, abs(offset[2]))


def _load(xyz: np.ndarray, up: np.ndarray) -> tuple[Frame | None, bool]:
    """Return the frame found, and whether the first attempt was refused.

    If the error asks for the up axis, retry with it, as a user would.
    """
    try:
        return load_scan(xyz)[1], False
    except InputError as error:
        if "nearest to up" not in str(error):
            return None, True
    try:
        return load_scan(xyz, nearest_axis(up))[1], True
    except InputError:
        return None, True


def _scatter(room: np.ndarray, count: int, rng: Rng) -> np.ndarray:
    """Noise in and around the room, as in clouds made from video."""
    low, high = room.min(0), room.max(0)
    return rng.uniform(low - (high - low) / 2, high + (high - low) / 2, (count, 3))


def _through_window(room: np.ndarray, count: int, rng: Rng, depths: np.ndarray) -> np.ndarray:
    """Place points at these depths behind a window, as seen from the middle of the room."""
    turn = turn_about_z(np.pi / 2 * rng.integers(4))
    wall, eye = (room @ turn[0]).max(), np.array([0, 0, 1.5])
    pane = np.c_[np.full(count, wall), rng.uniform([-0.6, 0.9], [0.6, 2.1], (count, 2))]
    return (pane + (pane - eye) * (depths / wall)[:, None]) @ turn


def _trees(room: np.ndarray, count: int, rng: Rng) -> np.ndarray:
    """Points at all depths behind a window."""
    return _through_window(room, count, rng, rng.uniform(0, 6, count))


def _facade(room: np.ndarray, count: int, rng: Rng) -> np.ndarray:
    """A solid wall behind a window."""
    return _through_window(room, count, rng, rng.normal(rng.uniform(0.5, 3), 0.01, count))


def _faint_reflection(room: np.ndarray, count: int, rng: Rng) -> np.ndarray:
    """A faint mirror image of the whole room, under its floor."""
    return rng.choice(room, count) * [1, 1, -1]


def _solid_reflection(room: np.ndarray, count: int, rng: Rng) -> np.ndarray:
    """A solid mirror image of one spot."""
    raised = room[room[:, 2] > 0.1]
    distances = np.linalg.norm(raised - rng.choice(raised) * [1, 1, 0], axis=1)
    return raised[distances.argsort()[:count]] * [1, 1, -1]


STRAYS: dict[str, Callable[[np.ndarray, int, Rng], np.ndarray]] = {
    "scatter": _scatter,
    "trees behind a window": _trees,
    "a wall behind a window": _facade,
    "a faint reflection": _faint_reflection,
    "a solid reflection": _solid_reflection,
}
