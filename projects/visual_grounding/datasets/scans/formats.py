"""Reads a scan by its file's suffix."""

import struct
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
from plyfile import PlyParseError

from ...errors import InputError, from_extra, reading
from ...structures import Points
from .columns import check_count, points_from_columns, points_from_fields
from .meshes import mesh_points, read_mesh
from .ply import read_ply_mesh
from .text import read_columns

MAX_BYTES = 2**32
_MAX_MESH_BYTES = 2**30  # trimesh needs many times a file's size


def read_scan(path: Path, keep: int | None = None) -> Points:
    """Return at most `keep` of the points, in the file's own frame."""
    # What the libraries raise for a damaged file. They warn about an empty one.
    errors = PlyParseError, MemoryError, RuntimeError, struct.error, OverflowError, AssertionError
    with reading(path, *errors), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "loadtxt")
        if (reader := FORMATS.get(path.suffix.lower())) is None:
            raise InputError(f"a scan must be one of {', '.join(FORMATS)}")
        size, limit = path.stat().st_size, _MAX_MESH_BYTES if reader is read_mesh else MAX_BYTES
        if not 0 < size <= limit:
            raise InputError(f"it is over the limit of {limit >> 30} GB" if size else "it is empty")
        return reader(path, keep)


def read_bin(path: Path) -> Points:
    with reading(path):
        return _bin(path, None)


def _bin(path: Path, keep: int | None) -> Points:
    """MMDetection3D's indoor format: float32 rows of x, y, z, red, green, blue."""
    if path.stat().st_size % 24:
        raise InputError("its size is not a whole number of 6-column float32 rows")
    return points_from_columns(np.memmap(path, np.float32, "r").reshape(-1, 6), keep)


def _npy(path: Path, keep: int | None) -> Points:
    return points_from_columns(np.lib.format.open_memmap(path, "r"), keep)


def _ply(path: Path, keep: int | None) -> Points:
    return mesh_points(*read_ply_mesh(path, keep))


def _pcd(path: Path, keep: int | None) -> Points:
    with from_extra("formats"):
        from pypcd4 import MetaData, PointCloud
    with path.open("rb") as file:
        head = file.read(4096).decode("latin-1").partition("\nDATA")[0].splitlines()
    try:
        check_count(count := MetaData.parse_header(head).points)
    except ValueError as error:
        raise (
            error if isinstance(error, InputError) else InputError("its header is damaged")
        ) from None
    table = np.atleast_1d(PointCloud.from_path(path).pc_data)
    if len(table) < count:
        raise InputError(f"it ends after {len(table):,} of {count:,} points")
    fields = {name: table[name] for name in table.dtype.names or ()}
    if (packed := fields.get("rgb", fields.get("rgba"))) is not None:
        fields |= zip("rgb", PointCloud.decode_rgb(packed.copy()).T, strict=True)
    return points_from_fields(fields, keep)


def _las(path: Path, keep: int | None) -> Points:
    with from_extra("formats"):
        import laspy
    try:
        with laspy.open(path) as reader:
            check_count(count := reader.header.point_count)
            records = reader.read_points(-1)
    except laspy.LaspyException as error:
        raise InputError(str(error)) from error
    if len(records) < count:
        raise InputError(f"it ends after {len(records):,} of {count:,} points")
    colors = {"red", "green", "blue"}.intersection(records.point_format.dimension_names)
    return points_from_fields({name: records[name] for name in {"x", "y", "z", *colors}}, keep)


FORMATS: dict[str, Callable[[Path, int | None], Points]] = {
    ".ply": _ply,
    ".pcd": _pcd,
    **dict.fromkeys((".las", ".laz"), _las),
    **dict.fromkeys((".obj", ".glb"), read_mesh),
    ".npy": _npy,
    ".bin": _bin,
    **dict.fromkeys((".txt", ".csv", ".xyz", ".xyzrgb", ".xyzn", ".pts", ".asc"), read_columns),
}
