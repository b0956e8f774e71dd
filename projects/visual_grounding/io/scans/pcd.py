"""The Point Cloud Library's files."""

import io
import re
from pathlib import Path

import numpy as np

from ...errors import InputError, from_extra, reading
from ...structures import Points
from .columns import check_count, points_from_columns
from .text import parse_rows


def read_pcd(path: Path, keep: int | None) -> Points:
    with from_extra("formats"):
        from pypcd4 import MetaData, PointCloud
    with path.open("rb") as file:
        if not (found := re.match(rb"(?s).*?[\r\n]DATA[^\n]*\n", file.read(2**16))):
            raise InputError("its header is cut short or damaged")
        try:
            header = MetaData.parse_header(_modern_header(found[0].decode("latin-1")))
        except ValueError, KeyError:
            raise InputError("its header is damaged") from None
        check_count(header.points)
        file.seek(found.end())
        if header.data == "ascii":
            # In float32, a colour that is written as an integer would lose its blue.
            columns = [(name, float) for name in header.build_dtype().names or ()]
            table = parse_rows(io.TextIOWrapper(file, "latin-1"), columns)
        else:
            with reading("it is cut short or damaged"):
                if header.data == "binary":
                    table = np.memmap(file, header.build_dtype(), "r", found.end(), header.points)
                else:
                    body = file.read()
                    size = header.points * header.build_dtype().itemsize
                    if int.from_bytes(body[4:8], "little") != size:
                        raise InputError("its header does not fit its compressed data")
                    content = io.BytesIO(header.compose_header().encode() + body)
                    table = PointCloud.from_fileobj(io.BufferedReader(content)).pc_data
    if len(table) < header.points:
        raise InputError(f"it ends after {len(table):,} of {header.points:,} points")
    return points_from_columns(table, keep)


def _modern_header(text: str) -> list[str]:
    """Rewrite a header as pypcd4 wants it: version 0.7, whole, and with no field of zero width."""
    lines = (line.split() for line in text.splitlines() if line.strip())
    entries = {key.upper(): values for key, *values in lines if not key.startswith("#")}
    names = entries.get("FIELDS") or entries["COLUMNS"]
    defaults = {"SIZE": "4", "TYPE": "F", "COUNT": "1"}
    columns = [names, *(entries.get(key, [value] * len(names)) for key, value in defaults.items())]
    fields = [field for field in zip(*columns, strict=True) if int(field[3])]
    entries |= dict(zip(("FIELDS", *defaults), map(list, zip(*fields, strict=True)), strict=True))
    entries |= {"VERSION": ["0.7"], "WIDTH": entries["POINTS"], "HEIGHT": ["1"]}
    return [" ".join([key, *values]) for key, values in entries.items()]
