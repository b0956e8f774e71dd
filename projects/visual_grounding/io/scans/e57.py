"""E57 files of laser scanners, which may hold the scans of several stations."""

from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from ...errors import InputError, from_extra
from .columns import ScanFile, make_points, subsample_rows
from .meshes import Mesh, mesh_points

_CARTESIAN = "cartesianX", "cartesianY", "cartesianZ"
_SPHERICAL = "sphericalRange", "sphericalAzimuth", "sphericalElevation"
_COLORS = "colorRed", "colorGreen", "colorBlue"
_INVALID = "cartesianInvalidState", "sphericalInvalidState"
_CHUNK = 2**18


def read_e57(path: Path, keep: int | None) -> ScanFile:
    """Read each station at its pose. Rows count the points of all stations, in order."""
    with from_extra("formats"):
        from pye57 import E57, libe57
    try:
        with E57(str(path)) as file:
            stations = [file.get_header(index) for index in range(file.scan_count)]
            starts = np.cumsum([0, *(station.point_count for station in stations)])
            rows = subsample_rows(int(starts[-1]), keep)
            rows = np.arange(starts[-1]) if isinstance(rows, slice) else rows
            parts = np.split(rows, rows.searchsorted(starts[1:-1]))
            clouds = [
                Mesh(make_points(*_station(file, station, part - start), rows=part))
                for station, part, start in zip(stations, parts, starts, strict=False)
                if len(part)
            ]
    except libe57.E57Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"it is cut short or damaged: {cause}") from error
    return ScanFile(mesh_points(clouds, None), "z", 1.0)


def _station(file: Any, station: Any, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
    """Return positions, which are NaN where nothing was measured, and colours."""
    known = {*_CARTESIAN, *_SPHERICAL, *_COLORS, *_INVALID}
    columns = _columns(file, station, [n for n in station.point_fields if n in known], rows)
    if _CARTESIAN[0] in columns:
        xyz = np.stack([columns[name] for name in _CARTESIAN], 1)
    else:
        distance, azimuth, elevation = (columns[name] for name in _SPHERICAL)
        level = distance * np.cos(elevation)
        xyz = np.c_[level * np.cos(azimuth), level * np.sin(azimuth), distance * np.sin(elevation)]
    for name in set(_INVALID) & set(columns):
        xyz[columns[name] != 0] = np.nan

    def numbers(paths: list[str]) -> list[float] | None:
        node = station.node
        return [node[path].value() for path in paths] if node.isDefined(paths[0]) else None

    # Read the pose by name. pye57 relies on the stored order, which the standard does not fix.
    if quaternion := numbers([f"pose/rotation/{name}" for name in "xyzw"]):
        xyz = Rotation.from_quat(quaternion).apply(xyz) if any(quaternion) else xyz
    xyz += numbers([f"pose/translation/{name}" for name in "xyz"]) or 0.0
    has_colors = set(_COLORS) <= set(columns)
    return xyz, np.stack([columns[name] for name in _COLORS], 1) if has_colors else None


def _columns(file: Any, station: Any, names: list[str], rows: np.ndarray) -> dict[str, np.ndarray]:
    """Read some rows as floats. pye57's own reader holds all rows, and only 8-bit colours."""
    from pye57 import libe57

    chunk, buffers = np.empty((len(names), _CHUNK)), libe57.VectorSourceDestBuffer()
    for name, column in zip(names, chunk, strict=True):
        buffers.append(libe57.SourceDestBuffer(file.image_file, name, column, _CHUNK, True, True))
    reader, start, parts = station.points.reader(buffers), 0, [chunk[:, :0]]
    try:
        while count := reader.read():
            parts.append(chunk[:, rows[slice(*rows.searchsorted([start, start + count]))] - start])
            start += count
    finally:
        reader.close()
    if start < station.point_count:
        raise InputError(f"it ends after {start:,} of {station.point_count:,} points")
    return dict(zip(names, np.hstack(parts), strict=True))
