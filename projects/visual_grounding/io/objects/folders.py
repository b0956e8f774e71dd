"""Reads the objects of many scenes, for preparing them."""

from pathlib import Path
from unicodedata import normalize

from ...errors import InputError, reading
from .formats import SUFFIXES, read_scenes
from .user_objects import UserObjects


def find_objects(folder: Path) -> Path | None:
    """Return a folder's `objects.json`, `objects.csv`, or `objects` folder of scenes' files."""
    found = [p for suffix in ("", *SUFFIXES) if (p := folder / f"objects{suffix}").exists()]
    if len(found) > 1:
        raise InputError(f"{folder} has both {found[0].name} and {found[1].name}. Keep one")
    return found[0] if found else None


def read_layouts(
    root: Path, classes: str | None, min_score: float | None
) -> dict[str, UserObjects]:
    """Read a file, what `find_objects` finds in a folder, or else each file in that folder."""
    source = (find_objects(root) if root.is_dir() else None) or root
    files = [source]
    if source.is_dir():
        # labelCloud keeps its class list among the labels.
        names = (file for file in source.glob("[!.]*") if file.name != "_classes.json")
        files = sorted(file for file in names if file.suffix.lower() in SUFFIXES)
    layouts = {}
    for file in files:
        for key, listing in read_scenes(file).items():
            with reading(where := f"{file}, scene {key}"):
                if (name := normalize("NFC", key)) in layouts:
                    raise InputError("it is here more than once")
                layouts[name] = UserObjects.of(listing, where, True, classes, min_score)
    return layouts
