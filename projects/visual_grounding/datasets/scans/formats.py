"""Reads a scan by its file's suffix."""

import struct
import warnings
from collections.abc import Callable
from pathlib import Path

from plyfile import PlyParseError

from ...errors import InputError, reading
from ...structures import Points
from .arrays import read_npy, read_rows
from .las import read_las
from .meshes import mesh_points, read_mesh
from .pcd import read_pcd
from .ply import read_ply_mesh
from .text import read_columns

MAX_BYTES = 2**32
_MAX_MESH_BYTES = 2**30  # trimesh needs many times a file's size


def read_scan(path: Path, keep: int | None = None) -> Points:
    """Return at most `keep` of the points, in the file's own frame."""
    # What the libraries raise for a damaged file. They warn about an empty one.
    errors = PlyParseError, MemoryError, RuntimeError, struct.error, AssertionError
    with reading(path, *errors), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "loadtxt")
        if (reader := FORMATS.get(path.suffix.lower())) is None:
            raise InputError(f"a scan must be one of {', '.join(FORMATS)}")
        size, limit = path.stat().st_size, _MAX_MESH_BYTES if reader is read_mesh else MAX_BYTES
        if not 0 < size <= limit:
            raise InputError(f"it is over the limit of {limit >> 30} GB" if size else "it is empty")
        return reader(path, keep)


def _ply(path: Path, keep: int | None) -> Points:
    return mesh_points(*read_ply_mesh(path, keep))


FORMATS: dict[str, Callable[[Path, int | None], Points]] = {
    ".ply": _ply,
    ".pcd": read_pcd,
    **dict.fromkeys((".las", ".laz"), read_las),
    **dict.fromkeys((".obj", ".glb"), read_mesh),
    ".npy": read_npy,
    ".bin": read_rows,
    **dict.fromkeys((".txt", ".csv", ".xyz", ".xyzrgb", ".xyzn", ".pts", ".asc"), read_columns),
}
