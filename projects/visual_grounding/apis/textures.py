"""Finds the images that a scan takes its colours from, so that no output replaces one."""

import os
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from urllib.parse import unquote

# PLY and GLB files name their images in a header. The others may do so anywhere.
_HEADER_BYTES = {".ply": 2**18, ".glb": 2**24}
_MAX_NAME = 1024


def png_textures(scan: Path) -> Iterator[Path]:
    """Yield the PNG files that a scan or its materials name."""
    kind = scan.suffix.lower()
    if kind not in (".obj", ".gltf", *_HEADER_BYTES) or not scan.is_file():
        return
    materials = list(_named_files(scan, ".mtl", [scan.parent])) if kind == ".obj" else []
    for file in materials or [scan]:
        yield from _named_files(file, ".png", [file.parent, scan.parent])


def _named_files(file: Path, suffix: str, folders: list[Path]) -> Iterator[Path]:
    with file.open("rb") as stream:
        content = stream.read(_HEADER_BYTES.get(file.suffix.lower(), -1))
    for match in re.finditer(re.escape(suffix).encode(), content, re.IGNORECASE):
        before = content[max(match.end() - _MAX_NAME, 0) : match.end()]
        text = re.split(rb'[\r\n"\0]', before)[-1].decode(errors="surrogateescape")
        words = text.replace("\t", " ").replace("\\", "/").split(" ")
        # A name may hold spaces, and follow options. Readers also look for its last part alone.
        endings = {" ".join(words[start:]) for start in range(len(words))}
        names = {name for end in endings for name in (end, unquote(end), Path(end).name)}
        paths = (folder / name for folder, name in product(folders, names))
        yield from filter(os.path.isfile, paths)
