"""The OBJ files that need no materials."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from ...structures import Points
from .columns import points_from_columns
from .ply import checked_triangles
from .text import parse_rows


def _statements(path: Path) -> Iterator[str]:
    # Names and comments may be in any encoding, and are not used.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        yield from file


def needs_materials(path: Path) -> bool:
    """trimesh drops an OBJ's vertex colours beside a material, and clips those of 0-255."""
    first = next((line for line in _statements(path) if line.startswith(("v ", "v\t"))), "")
    return len(first.split()) < 7 and any(line.startswith("usemtl") for line in _statements(path))


def read_plain_obj(path: Path, keep: int | None) -> tuple[Points, np.ndarray | None]:
    rows = (line[2:] for line in _statements(path) if line.startswith(("v ", "v\t")))
    table = parse_rows(rows, float)
    points = points_from_columns(table[:, : 6 if table.shape[1] >= 6 else 3], keep)
    if len(points) < len(table):
        return points, None
    triangles, seen = [], 0
    for line in _statements(path):
        seen += line.startswith(("v ", "v\t"))
        if line.startswith(("f ", "f\t")):
            # From 1, or backwards from the latest vertex.
            numbers = (int(corner.partition("/")[0]) for corner in line.split()[1:])
            first, *rest = (n - 1 if n > 0 else seen + n for n in numbers)
            triangles += [(first, *edge) for edge in pairwise(rest)]
    return points, checked_triangles(triangles, len(table)) if triangles else None
