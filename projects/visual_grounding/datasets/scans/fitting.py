"""Fits the model's frame to a scan, and finds the points that belong to the room."""

import warnings

import numpy as np

from ...errors import InputError
from ...structures.vectors import affine, percentiles
from .columns import ScanFile
from .frame import Frame, FrameOptions, floor_middle
from .rotations import nearest_axis
from .scale import check_extent, check_scale
from .strays import Parts
from .surface import Surface
from .up_axis import Guess, guess_up, orient

_SAMPLE = 20_000


def fit_frame(scan: ScanFile, options: FrameOptions) -> tuple[Frame, np.ndarray]:
    """Return the frame, and a mask of the points that are no strays."""
    xyz, scale = scan.points.xyz, options.metres_per_unit or scan.metres_per_unit or 1.0
    parts = Parts.of(xyz)
    surface, main = Surface.of(xyz, parts), parts.main[parts.voxels.of_point]
    guesses = guess_up(surface, options.up_axis, scan.up_axis, scale, options.room_height)
    _check(guesses, options, scale, scan.metres_per_unit is not None)

    sample = xyz[np.flatnonzero(main)[:: len(xyz) // _SAMPLE + 1]]
    rotation, floor = orient(surface, sample, guesses[0])
    keep = parts.in_room(rotation)
    if floor is not None:
        keep[floor.reflections(xyz, surface)] = False
    turned = affine(xyz.compress(keep & main, 0), rotation)
    middle = floor_middle(turned)
    if floor is not None:
        middle[2] = floor.point @ rotation[2]
    if options.room_height:
        height = percentiles(turned[:, 2], [99.9])[0] - middle[2]
        scale = options.room_height / max(height, 1e-3 * guesses[0].view.sides.max())
        check_extent(guesses[0].view.sides, scale, height)
    return Frame.of(rotation, scale, middle @ rotation), keep


def _check(guesses: list[Guess], options: FrameOptions, scale: float, is_declared: bool) -> None:
    """Name the first thing that the user has to settle. A wrong scale would mislead the rest."""
    best, *rivals = guesses
    if not options.room_height:
        check_extent(best.view.sides, scale, best.view.sides[2])
    if best.upper_floor is not None:
        message = (
            f"it has two storeys, with a second floor {best.upper_floor:.3g} above the first in "
            "its own unit, and the model knows one. Crop it to a storey"
        )
        if not (options.up_axis and options.metres_per_unit):
            raise InputError(f"{message}, or set both --up-axis and --unit to read it as it is")
        warnings.warn(f"The scan is read as it is, but {message}", stacklevel=2)
    if not options.room_height and not options.metres_per_unit:
        check_scale(best.view, scale, is_declared)
    if rivals:
        axes = " or ".join(dict.fromkeys(nearest_axis(guess.up) for guess in guesses))
        raise InputError(
            f"its shape does not tell which way is up; perhaps {axes}. Name the axis that is "
            f"nearest to up, as in --up-axis={nearest_axis(best.up)}, and it is levelled from there"
        )
