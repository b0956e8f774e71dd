"""Turns a file's columns into points."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from ...errors import InputError
from ...structures import Points
from ...structures.points import unit_vectors

MAX_POINTS = 50_000_000
# The logit of an opacity of 10%. Fainter Gaussian splats are haze, and lie on no surface.
_MIN_OPACITY_LOGIT = -2.2

_NAMES = {
    "xyz": ["x y z"],
    "colors": ["red green blue", "diffuse_red diffuse_green diffuse_blue", "r g b", "rf gf bf"],
    "normals": ["nx ny nz", "normal_x normal_y normal_z"],
}
KNOWN_NAMES = {name for part in _NAMES.values() for names in part for name in names.split()}


class ScanFile(NamedTuple):
    """A file's points, and what its format says about their frame."""

    points: Points
    up_axis: str = "z"
    metres_per_unit: float | None = None


def check_count(count: int) -> None:
    if count > MAX_POINTS:
        raise InputError(f"its {count:,} points are over the limit of {MAX_POINTS:,}")


def subsample_rows(count: int, keep: int | None) -> np.ndarray | slice:
    """Choose at most `keep` rows to convert, so that memory does not grow with the file."""
    check_count(count)
    if keep is None or count <= keep:
        return slice(None)
    # Stratified sampling: one row from each of `keep` ranges, which needs no full permutation.
    edges = np.arange(keep + 1) * count // keep
    return np.random.default_rng(0).integers(edges[:-1], edges[1:])


def points_from_columns(array: np.ndarray, keep: int | None = None) -> Points:
    """Read rows of xyz, optionally followed by RGB, by normals, or by both."""
    if array.dtype.names:
        return points_from_fields({name: array[name].ravel() for name in array.dtype.names}, keep)
    if array.ndim != 2 or array.shape[1] not in (3, 6, 9) or array.dtype.kind not in "fiu":
        raise InputError(f"expected numbers in 3, 6 or 9 columns, not {array.dtype} {array.shape}")
    rows = subsample_rows(len(array), keep)
    xyz, *rest = np.hsplit(np.asarray(array[rows]), array.shape[1] // 3)
    if rest and _are_normals(rest[0]):
        return make_points(xyz, rest[1] if len(rest) == 2 else None, rest[0], rows=rows)
    return make_points(xyz, *rest, rows=rows)


def points_from_fields(fields: Mapping[str, np.ndarray], keep: int | None = None) -> Points:
    """Read named columns, and ignore unknown ones."""
    columns = {name.lower(): column for name, column in fields.items()}
    if not {"x", "y", "z"} <= set(columns):
        raise InputError("it has no columns named x, y and z")
    rows, found = subsample_rows(len(columns["x"]), keep), dict[str, Any]()
    if "opacity" in columns and "f_dc_0" in columns:
        visible = np.flatnonzero(columns["opacity"] > _MIN_OPACITY_LOGIT)
        rows = visible[subsample_rows(len(visible), keep)]
    for part, spellings in _NAMES.items():
        for names in map(str.split, spellings):
            if part not in found and set(names) <= set(columns):
                found[part] = np.stack([columns[name][rows] for name in names], 1)
    if "colors" not in found:
        found["colors"] = _other_colors(columns, rows)
    return make_points(**found, rows=rows)


def make_points(
    xyz: np.ndarray,
    colors: np.ndarray | None = None,
    normals: np.ndarray | None = None,
    *,
    rows: np.ndarray | slice = slice(None),
) -> Points:
    """Build `Points`. Colours or normals that are all zero count as absent.

    Args:
        rows: The points' row numbers in the file. By default, they are the whole file.
    """
    if not len(xyz):
        raise InputError("it holds no points")
    if normals is not None:
        normals = unit_vectors(np.nan_to_num(normals).astype(np.float32))
    colors = None if colors is None else color_bytes(colors)
    return Points(
        xyz=np.array(xyz, np.float64),
        colors=colors if colors is not None and colors.any() else None,
        normals=normals if normals is not None and normals.any() else None,
        source_rows=np.arange(len(xyz)) if isinstance(rows, slice) else rows,
    )


def _other_colors(columns: Mapping[str, np.ndarray], rows: np.ndarray | slice) -> np.ndarray | None:
    """Read PCL's packed colour, or the base colour of Gaussian splats."""
    if (packed := columns.get("rgb", columns.get("rgba"))) is not None:
        packed = packed[rows]
        # PCL stores the colour in a float's bits, unless it was written out as an integer.
        with np.errstate(invalid="ignore"):
            whole = ((packed >= 0) & (packed < 2**32) & (packed % 1 == 0)).all()
        if packed.dtype.kind == "f" and not whole:
            packed = packed.astype(np.float32).view(np.uint32)
        return (packed.astype(np.uint32)[:, None] >> [16, 8, 0]).astype(np.uint8)
    if all(f"f_dc_{axis}" in columns for axis in range(3)):
        harmonics = np.stack([columns[f"f_dc_{axis}"][rows] for axis in range(3)], 1)
        return (0.5 + harmonics / (2 * np.sqrt(np.pi))).clip(0, 1)
    return None


def _are_normals(columns: np.ndarray) -> bool:
    sample = columns[:: len(columns) // 1000 + 1].astype(float)
    with np.errstate(over="ignore"):
        lengths = np.linalg.norm(sample[np.isfinite(sample).all(1) & sample.any(1)], axis=1)
    return bool((sample < -0.1).any() and (abs(lengths - 1) < 0.02).mean() > 0.9)


def color_bytes(colors: np.ndarray) -> np.ndarray:
    """Bring colours in 0-1, 0-255 or 16 bits to 0-255."""
    if colors.dtype == np.uint8:
        return np.array(colors)
    colors = np.nan_to_num(colors)
    # Colours that were computed or interpolated overshoot their range a little.
    full = next((limit for limit in (1, 255, 65535) if colors.max() <= 1.1 * limit), None)
    if full is None or colors.min() < -0.1 * full:
        raise InputError("its colours are not in 0-1, 0-255 or 16 bits")
    return np.rint(colors * (255 / full)).clip(0, 255).astype(np.uint8)
