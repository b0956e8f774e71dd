"""LAS and LAZ files."""

from pathlib import Path

from ...errors import InputError, from_extra
from ...structures import Points
from .columns import check_count, points_from_fields


def read_las(path: Path, keep: int | None) -> Points:
    with from_extra("formats"):
        import laspy
    try:
        with laspy.open(path) as reader:
            check_count(count := reader.header.point_count)
            records = reader.read_points(-1)
    except laspy.LaspyException as error:
        raise InputError(str(error)) from error
    if len(records) < count:
        raise InputError(f"it ends after {len(records):,} of {count:,} points")
    colors = {"red", "green", "blue"}.intersection(records.point_format.dimension_names)
    return points_from_fields({name: records[name] for name in {"x", "y", "z", *colors}}, keep)
