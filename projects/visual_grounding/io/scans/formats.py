"""Reads a scan by its file's suffix."""

import struct
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile

from PIL.Image import DecompressionBombError
from plyfile import PlyParseError

from ...errors import InputError, reading
from ...structures import Points
from .arrays import read_npy, read_npz, read_rows
from .columns import ScanFile
from .e57 import read_e57
from .gltf import gltf_links, read_gltf
from .las import read_las
from .obj import obj_links, read_obj
from .pcd import read_pcd
from .ply import EXPORT_SPLATS, ply_links, read_ply_scan
from .sidecar import alignment_file
from .text import read_columns
from .usd import read_usdz

MAX_BYTES = 2**32
_MAX_MESH_BYTES = 2**30  # their libraries need many times a file's size
_SPLATS = ".splat", ".ksplat", ".spz", ".sog"
# What the libraries raise for a damaged file.
_PARSER_ERRORS = (
    *(PlyParseError, BadZipFile, DecompressionBombError, struct.error),
    *(MemoryError, RuntimeError, AssertionError, AttributeError),
)


class Format(NamedTuple):
    read: Callable[[Path, int | None], Points | ScanFile]
    links: Callable[[Path], list[Path]] | None = None  # the other files that it reads
    max_bytes: int = MAX_BYTES


FORMATS = {
    ".ply": Format(read_ply_scan, ply_links),
    ".pcd": Format(read_pcd),
    **dict.fromkeys((".las", ".laz"), Format(read_las)),
    ".e57": Format(read_e57),
    ".obj": Format(read_obj, obj_links, _MAX_MESH_BYTES),
    **dict.fromkeys((".glb", ".gltf"), Format(read_gltf, gltf_links, _MAX_MESH_BYTES)),
    ".usdz": Format(read_usdz, max_bytes=_MAX_MESH_BYTES),
    ".npy": Format(read_npy),
    ".npz": Format(read_npz),
    ".bin": Format(read_rows),
    **dict.fromkeys(
        (".txt", ".csv", ".xyz", ".xyzrgb", ".xyzn", ".pts", ".asc"), Format(read_columns)
    ),
}


def read_scan(path: Path, keep: int | None = None) -> Points:
    """Return at most `keep` of the points, in the file's own frame."""
    return read_scan_file(path, keep).points


def read_scan_file(path: Path, keep: int | None = None) -> ScanFile:
    with reading(path, *_PARSER_ERRORS):
        kind = _format_of(path)
        if kind.links and sum(f.stat().st_size for f in kind.links(path)) > MAX_BYTES:
            raise InputError(f"the files that it needs are over the limit of {MAX_BYTES >> 30} GB")
        content = kind.read(path, keep)
    return content if isinstance(content, ScanFile) else ScanFile(content)


def scan_files(scan: str | Path) -> list[Path]:
    """List all that loading a scan reads: itself, its materials, textures, buffers and alignment.

    This reads only headers and raises no error, so it can come before the scan is loaded.
    """
    files = [path := Path(scan).expanduser()]
    with suppress(InputError), reading(path, *_PARSER_ERRORS):
        kind = _format_of(path)
        files += filter(None, [alignment_file(path)])
        files += kind.links(path) if kind.links else ()
    return list(dict.fromkeys(files))


def _format_of(path: Path) -> Format:
    if path.suffix.lower() in _SPLATS:
        raise InputError(f"it holds compressed Gaussian splats. {EXPORT_SPLATS}")
    if (kind := FORMATS.get(path.suffix.lower())) is None:
        raise InputError(f"a scan must be one of {', '.join(FORMATS)}")
    if not (size := path.stat().st_size):
        raise InputError("it is empty")
    if size > kind.max_bytes:
        raise InputError(f"it is over the limit of {kind.max_bytes >> 30} GB")
    return kind
