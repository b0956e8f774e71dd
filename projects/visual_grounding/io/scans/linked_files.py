"""Finds the textures, materials and buffers that a scan's file names."""

import re
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

_MAX_NAME = 256


def find_linked(scan: Path, name: str) -> Path | None:
    """Find a linked file in or below the scan's folder. Files elsewhere are never read."""
    folder = scan.parent.resolve()
    for parts in _candidate_paths(name):
        path = folder
        for part in parts:
            path = _child(path, part)
        if path.is_file() and path.resolve().is_relative_to(folder):
            return path
    return None


def existing_links(scan: Path, names: Iterable[str]) -> list[Path]:
    return [path for name in names if (path := find_linked(scan, name))]


def warn_of_missing(scan: Path, names: Iterable[str]) -> bool:
    """Warn of a missing texture or material, and return whether any is missing."""
    if missing := [name for name in names if find_linked(scan, name) is None]:
        warnings.warn(
            f"{scan}: a texture is missing, so its colours are lost. Put {missing[0]} beside it",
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


def _candidate_paths(name: str) -> Iterator[list[str]]:
    """Yield paths to try. Exporters write backslashes, URL escapes and absolute paths."""
    for spelling in (name, unquote(name)):
        parts = spelling.strip().strip('"').replace("\\", "/").split("/")
        yield from (parts[start:] for start in range(len(parts)))
    # In an .mtl, options such as `-s 1 1 1` may come before the name, which may have spaces.
    if name.startswith("-"):
        for space in re.finditer(r"\s+(?=[^-\s])", name[:_MAX_NAME]):
            yield from _candidate_paths(name[space.end() :])


def _child(folder: Path, name: str) -> Path:
    """Find an entry regardless of case, which files from Windows and macOS often get wrong."""
    if (folder / name).exists() or not folder.is_dir():
        return folder / name
    return next((f for f in folder.iterdir() if f.name.lower() == name.lower()), folder / name)
