"""The Point Cloud Library's files."""

from pathlib import Path

import numpy as np

from ...errors import InputError, from_extra, reading
from ...structures import Points
from .columns import check_count, points_from_columns


def read_pcd(path: Path, keep: int | None) -> Points:
    with from_extra("formats"):
        from pypcd4 import MetaData, PointCloud
    with path.open("rb") as file:
        head, _, rest = file.read(4096).decode("latin-1").partition("\nDATA")
    try:
        header = MetaData.parse_header([*head.splitlines(), "DATA" + rest.partition("\n")[0]])
    except ValueError:
        raise InputError("its header is damaged") from None
    check_count(header.points)
    with reading("it is cut short or damaged"):
        if header.data == "ascii":
            # In float32, a colour that is written as an integer would lose its blue.
            columns = [(name, float) for name in header.build_dtype().names or ()]
            table = np.loadtxt(
                path, columns, skiprows=head.count("\n") + 2, ndmin=1, encoding="latin-1"
            )
        else:
            table = PointCloud.from_path(path).pc_data
        if len(table) < header.points:
            raise InputError(f"it ends after {len(table):,} of {header.points:,} points")
    return points_from_columns(table, keep)
