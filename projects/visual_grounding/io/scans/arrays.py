"""Scans that are arrays: MMDetection3D's `.bin`, `.npy` and `.npz`."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tokenize import TokenError
from typing import cast
from zipfile import ZipFile

import numpy as np

from ...errors import InputError, reading
from ...structures import Points
from .columns import MAX_POINTS, points_from_columns

COLMAP_ADVICE = (
    "it is part of a COLMAP model, whose points are too sparse for a scan. Give the fused.ply of "
    "COLMAP's dense reconstruction, or export it: colmap model_converter --output_type PLY"
)


def read_bin(path: Path) -> Points:
    with reading(path):
        return read_rows(path, None)


def read_rows(path: Path, keep: int | None) -> Points:
    """MMDetection3D's indoor format: float32 rows of x, y, z, red, green, blue."""
    # COLMAP's files start with a count of their records. As floats, it would be x near 1e-40.
    count = np.fromfile(path, "<u8", 1)
    if len(count) and 0 < count[0] <= min(path.stat().st_size // 24, 2**23):
        raise InputError(COLMAP_ADVICE)
    if path.stat().st_size % 24:
        raise InputError("its size is not a whole number of 6-column float32 rows")
    rows = np.memmap(path, np.float32, "r").reshape(-1, 6)
    halves = np.hsplit(np.nan_to_num(rows[:: len(rows) // 5000 + 1]).astype(float), 2)
    first, second = (np.array([half.mean(0), half.std(0)]) for half in halves)
    # An xyz-only file would load as half as many points, with every other point as a colour.
    if (abs(first - second) < 0.15 * first[1]).all():
        raise InputError("it looks like rows of x, y and z alone, but a .bin must have RGB too")
    return points_from_columns(rows, keep)


def read_npy(path: Path, keep: int | None) -> Points:
    with _parsing():
        array = np.lib.format.open_memmap(path, "r")
    return points_from_columns(array, keep)


def read_npz(path: Path, keep: int | None) -> Points:
    """Read `xyz`, or `xyz_mm` in millimetres, and any `rgb`. Millimetres come back as metres."""
    with _parsing(), path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
        entries = cast(ZipFile, arrays.zip).infolist()
        if any(entry.file_size > 24 * MAX_POINTS + 1024 for entry in entries):
            raise InputError(f"it is over the limit of {MAX_POINTS:,} points")
        if "xyz" not in arrays and "xyz_mm" not in arrays:
            raise InputError(f"it needs an array xyz or xyz_mm, and has {', '.join(arrays)[:200]}")
        xyz = arrays["xyz"] if "xyz" in arrays else arrays["xyz_mm"] / 1000
        columns = np.hstack([xyz, arrays["rgb"]]) if "rgb" in arrays else xyz
    return points_from_columns(columns, keep)


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except SyntaxError, TokenError:
        raise InputError("its header is damaged") from None
    except zlib.error:
        raise InputError("its compressed data is damaged") from None
