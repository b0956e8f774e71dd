"""Finds the textures, materials and buffers that a scan's file names."""

import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

_MAX_NAME = 256


def find_linked(scan: Path, name: str) -> Path | None:
    """Return the file of this name in or below the scan's folder. A scan can read no other."""
    folder = scan.parent.resolve()
    for parts in _spellings(name):
        path = folder
        for part in parts:
            path = _child(path, part)
        if path.is_file() and path.resolve().is_relative_to(folder):
            return path
    return None


def existing_links(scan: Path, names: Iterable[str]) -> list[Path]:
    return [path for name in names if (path := find_linked(scan, name))]


def warn_of_missing(scan: Path, names: Iterable[str]) -> bool:
    """Name the textures and materials that are not there, and return whether there are any."""
    if missing := [name for name in names if find_linked(scan, name) is None]:
        warnings.warn(
            f"{scan}: a texture is missing, so colours are too. Put {missing[0]} beside it",
            stacklevel=2,
        )
    return bool(missing)


class Resolver:
    """Gives trimesh the files that it asks for."""

    def __init__(self, scan: Path) -> None:
        self.scan = scan

    def get(self, name: str) -> bytes:
        if (path := find_linked(self.scan, name)) is None:
            raise FileNotFoundError(f"it needs {name}, which is not beside it")
        return path.read_bytes()

    __getitem__ = get


def _spellings(name: str) -> Iterator[list[str]]:
    """Exporters write backslashes, URL escapes, and the whole path on their own machine."""
    for spelling in (name, unquote(name)):
        parts = spelling.strip().strip('"').replace("\\", "/").split("/")
        yield from (parts[start:] for start in range(len(parts)))
    # In an .mtl, options such as `-s 1 1 1` may come before the name, which may have spaces.
    if name.startswith("-"):
        for space in re.finditer(r"\s+(?=[^-\s])", name[:_MAX_NAME]):
            yield from _spellings(name[space.end() :])


def _child(folder: Path, name: str) -> Path:
    """Windows and macOS ignore case, so files from there often have it wrong."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    return next((f for f in folder.iterdir() if f.name.lower() == name.lower()), folder / name)
