"""Fits the model's frame to a scan, and finds the points that belong to the room."""

import warnings

import numpy as np

from ...errors import InputError
from .columns import ScanFile
from .floor import lowest_real_height
from .frame import Frame, FrameOptions, floor_middle
from .rotations import nearest_axis
from .scale import check_extent, check_scale
from .strays import VoxelClusters, trim_outliers
from .surface import Surface
from .up_axis import UpGuess, guess_up, orient


def fit_frame(scan: ScanFile, options: FrameOptions) -> tuple[Frame, np.ndarray]:
    """Return the frame, and a mask of the points that are not outliers."""
    xyz, scale = scan.points.xyz, options.metres_per_unit or scan.metres_per_unit or 1.0
    parts = VoxelClusters.of(xyz)
    surface = Surface.of(xyz, parts)
    guesses = guess_up(surface, scan, options, scale)
    _check(guesses, options, scale, scan.metres_per_unit is not None)

    rotation, floor = orient(surface, guesses[0], len(xyz))
    keep, dense = parts.in_room(rotation), parts.dense[parts.voxels.of_point]
    if floor is not None:
        keep[floor.reflections(xyz, surface)] = False
    else:
        upright = xyz @ rotation.T
        keep &= upright[:, 2] >= lowest_real_height(upright[keep & dense])
    surface_rows = np.flatnonzero(keep & dense)
    x, y, z = map(trim_outliers, rotation @ xyz.take(surface_rows, 0).T)
    middle = floor_middle(x, y, z)
    if floor is not None:
        middle[2] = floor.point @ rotation[2]
    if options.room_height:
        height = np.percentile(z, 99.9) - middle[2]
        scale = options.room_height / max(height, 1e-3 * guesses[0].view.sides.max())
        check_extent(guesses[0].view.sides, scale, height)
    return Frame.of(rotation, scale, middle @ rotation), keep


def _check(guesses: list[UpGuess], options: FrameOptions, scale: float, is_declared: bool) -> None:
    """Raise an error for the first ambiguity. Scale comes first, as the rest depend on it."""
    best, *alternatives = guesses
    if not options.room_height:
        check_extent(best.view.sides, scale, best.view.sides[2])
    if all(guess.has_two_storeys for guess in guesses):
        message = "it has two storeys, and the model knows one. Crop it to a storey"
        if not options.up_axis:
            raise InputError(
                f"with {nearest_axis(best.up)} up, {message}. If it is one storey on its side, "
                "name the axis that is nearest to up (--up-axis)"
            )
        if not options.metres_per_unit:
            raise InputError(f"{message}, or set both --up-axis and --unit to read it as it is")
        warnings.warn(f"The scan is read as it is, but {message}", stacklevel=2)
    has_storeys = any(guess.has_two_storeys for guess in guesses)
    if not options.room_height and not options.metres_per_unit and not has_storeys:
        check_scale(best.view, scale, is_declared)
    if alternatives:
        axes = " or ".join(dict.fromkeys(nearest_axis(guess.up) for guess in guesses))
        raise InputError(
            f"its shape does not tell which way is up; perhaps {axes}. Name the axis that is "
            f"nearest to up, as in --up-axis={nearest_axis(best.up)}, and it is levelled from there"
        )
