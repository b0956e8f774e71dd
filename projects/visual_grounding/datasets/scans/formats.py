"""Reads a scan by its file's suffix."""

import struct
import warnings
from collections.abc import Callable
from pathlib import Path
from tokenize import TokenError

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
    rows = np.memmap(path, np.float32, "r").reshape(-1, 6)
    halves = np.hsplit(np.nan_to_num(rows[:: len(rows) // 5000 + 1]).astype(float), 2)
    first, second = (np.array([half.mean(0), half.std(0)]) for half in halves)
    # Rows of xyz alone would pass as half as many points, with every other one for a colour.
    if (abs(first - second) < 0.15 * first[1]).all():
        raise InputError("it looks like rows of x, y and z alone, but a .bin must have RGB too")
    return points_from_columns(rows, keep)


def _npy(path: Path, keep: int | None) -> Points:
    try:
        array = np.lib.format.open_memmap(path, "r")
    except (SyntaxError, TokenError):
        raise InputError("its header is damaged") from None
    return points_from_columns(array, keep)


def _ply(path: Path, keep: int | None) -> Points:
    return mesh_points(*read_ply_mesh(path, keep))


def _pcd(path: Path, keep: int | None) -> Points:
    with from_extra("formats"):
        from pypcd4 import MetaData, PointCloud
    with path.open("rb") as file:
        head, _, rest = file.read(4096).decode("latin-1").partition("\nDATA")
    try:
        header = MetaData.parse_header([*head.splitlines(), "DATA" + rest.partition("\n")[0]])
    except ValueError:
        raise InputError("its header is damaged") from None
    check_count(header.points)
    with reading("it is cut short or damaged"):
        if header.data == "ascii":
            # In float32, a colour that is written as an integer would lose its blue.
            columns = [(name, float) for name in header.build_dtype().names or ()]
            table = np.loadtxt(
                path, columns, skiprows=head.count("\n") + 2, ndmin=1, encoding="latin-1"
            )
        else:
            table = PointCloud.from_path(path).pc_data
        if len(table) < header.points:
            raise InputError(f"it ends after {len(table):,} of {header.points:,} points")
    return points_from_columns(table, keep)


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
