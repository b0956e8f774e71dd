"""Reads furniture from Sweet Home 3D's libraries, to vary the generated shapes."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

from ..errors import InputError, reading
from .catalogue import KINDS

_CATALOGUE = "PluginFurnitureCatalog.properties"
# A model stands in for a kind if no side is off by more than this factor, beyond the kind's spread.
_SIZE_TOLERANCE = 1.25
_GRID = 24  # vertices are merged within cells, of which this many span a model


def load_meshes(folder: Path) -> dict[str, list[np.ndarray]]:
    """Return each kind's models, as parts in the unit cube, from the `.sh3f` files of a folder."""
    if not (libraries := sorted(folder.glob("*.sh3f"))):
        raise InputError(
            f"{folder} has no .sh3f files. Install Debian's sweethome3d-furniture, or download "
            "the furniture libraries from sweethome3d.com"
        )
    meshes = defaultdict(list)
    for path in libraries:
        with reading(path, BadZipFile), ZipFile(path) as library:
            for entry in _entries(library):
                if names := _kinds_of(entry):
                    quads = _read_model(library, entry)
                    for name in names:
                        meshes[name].append(quads)
    return dict(meshes)


def _entries(library: ZipFile) -> Iterator[dict[str, str]]:
    entries: dict[str, dict[str, str]] = defaultdict(dict)
    text = library.read(_CATALOGUE).decode("latin-1")
    for key, number, value in re.findall(r"^(\w+)#(\d+)=(.*?)\s*$", text, re.MULTILINE):
        entries[number][key] = value
    return (entry for entry in entries.values() if entry["model"].endswith(".obj"))


def _kinds_of(entry: dict[str, str]) -> list[str]:
    size = np.array([float(entry[side]) / 100 for side in ("width", "depth", "height")])
    return [
        name
        for name, kind in KINDS.items()
        if entry["name"] in kind.meshes
        and (
            abs(np.log(size / kind.size)) < np.log(_SIZE_TOLERANCE) + 1.5 * np.array(kind.spreads)
        ).all()
    ]


def _read_model(library: ZipFile, entry: dict[str, str]) -> np.ndarray:
    """Return a simplified model, whose triangles are quadrilaterals with a repeated corner."""
    import trimesh

    # Without its materials, which would split it into many meshes.
    lines = re.findall(rb"^[vf] .*", library.read(entry["model"].lstrip("/")), re.MULTILINE)
    text = re.sub(rb"/\S*", b"", b"\n".join(lines))
    mesh = trimesh.load_mesh(io.BytesIO(text), "obj", process=False)
    rotation = np.array(entry.get("modelRotation", "1 0 0 0 1 0 0 0 1").split(), float)
    # The models are Y-up, and face +z.
    vertices = (mesh.vertices @ rotation.reshape(3, 3).T)[:, [0, 2, 1]] * [1, -1, 1]
    vertices = (vertices - vertices.min(0)) / np.ptp(vertices, axis=0)
    cells = (vertices * _GRID).round().astype(int) @ [(_GRID + 1) ** 2, _GRID + 1, 1]
    _, first, merged = np.unique(cells, return_index=True, return_inverse=True)
    faces = np.unique(np.sort(first[merged][mesh.faces], 1), axis=0)
    return vertices[faces[faces[:, 0] != faces[:, 2]][:, [0, 1, 2, 2]]].astype(np.float32)
