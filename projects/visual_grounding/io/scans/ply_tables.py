"""Reads the tables of a PLY file. plyfile parses the header, and numpy the rows where it can."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np
from plyfile import PlyData, PlyElement, PlyListProperty

from ...errors import InputError
from .text import parse_rows

_MAX_HEADER_BYTES = 2**18
_COUNT = re.compile(rb"^([ \t]*element\s+\S+\s+)(\S+)", re.MULTILINE)


class Header(NamedTuple):
    layout: PlyData  # with no rows
    counts: dict[str, int]  # of each element's rows
    comments: list[str]
    size: int  # in bytes


def read_header(path: Path) -> Header:
    with path.open("rb") as file:
        head = file.read(_MAX_HEADER_BYTES)
    # After a lone CR, a line feed would be the first byte of the data.
    ending = rb"\r" if re.match(rb"ply\r[^\n]", head) else rb"\r*\n"
    if not (end := re.search(rb"[\r\n]end_header[ \t]*" + ending, head)):
        raise InputError("it is not a PLY file, or its header is cut short")
    lines = head[: end.end()].splitlines()
    # plyfile takes only ASCII and one kind of line end, and a comment often holds a file's name.
    comments = [line[8:].decode(errors="replace") for line in lines if line.startswith(b"comment")]
    text = b"".join(line + b"\n" for line in lines if line and not line.startswith(b"comment"))
    text = re.sub(rb"[\x80-\xff]", b"?", text)
    # With the counts at zero, plyfile reads the header alone.
    layout = PlyData.read(io.BytesIO(_COUNT.sub(rb"\g<1>0", text)))
    counts = [int(count) for _, count in _COUNT.findall(text)]
    if min(counts, default=0) < 0:
        raise InputError("its header counts a negative number of rows")
    names = [element.name for element in layout]
    return Header(layout, dict(zip(names, counts, strict=True)), comments, end.end())


def read_tables(path: Path, header: Header, wanted: set[str]) -> dict[str, np.ndarray]:
    """Read the elements in order, until the wanted ones have been read."""
    if (rows := sum(header.counts.values())) > path.stat().st_size:
        raise InputError(f"it is cut short or damaged: its header counts {rows:,} rows")
    tables, order = dict[str, np.ndarray](), header.layout.byte_order
    with path.open("rb") as file:
        file.seek(header.size)
        lines = io.TextIOWrapper(file, "ascii") if header.layout.text else None
        for element in header.layout:
            if wanted <= set(tables):
                break
            if not (count := header.counts[element.name]):
                tables[element.name] = element.data
            elif lines is None:
                tables[element.name] = _read_binary(file, element, count, order)
            else:
                tables[element.name] = _read_text(lines, element, count)
    return tables


def _read_binary(file: BinaryIO, element: PlyElement, count: int, order: str) -> np.ndarray:
    start, dtype = file.tell(), _triangle_dtype(element, order)
    available = (file.seek(0, io.SEEK_END) - start) // max(dtype.itemsize, 1)
    if available >= count:
        table = np.memmap(file, dtype, "r", start, count)
        if _holds_triangles(table, element):
            file.seek(start + count * dtype.itemsize)
            return table
    elif not _triangle_list_lengths(element):
        raise InputError(f"it ends after {available:,} of {count:,} rows")
    file.seek(start)
    head = _header_of(element, count, False, order).encode()
    stream = io.BytesIO(head + file.read())
    table = PlyData.read(stream, mmap=False)[element.name].data
    file.seek(start + stream.tell() - len(head))
    return table


def _read_text(lines: Iterator[str], element: PlyElement, count: int) -> np.ndarray:
    """Read a table of numbers at once. plyfile would take a minute for five million rows."""
    rows: Any = islice(filter(str.strip, lines), count)
    dtype = _triangle_dtype(element, "=")
    if _triangle_list_lengths(element):
        rows = list(rows)
        width = sum(np.prod(dtype[name].shape, dtype=int) for name in dtype.names or ())
        if any(len(row.split()) != width for row in rows):
            text = _header_of(element, count, True, "=") + "".join(rows)
            return PlyData.read(io.StringIO(text))[element.name].data
    table = parse_rows(rows, dtype)
    if len(table) < count:
        raise InputError(f"it ends after {len(table):,} of {count:,} rows")
    if not _holds_triangles(table, element):
        raise InputError(f"a list in its {element.name} rows has the wrong length")
    return table


def _triangle_list_lengths(element: PlyElement) -> dict[str, int]:
    """Return the length that each list has if the element is a triangle."""
    lists = (column.name for column in element.properties if isinstance(column, PlyListProperty))
    return {name: 6 if name == "texcoord" else 3 for name in lists}


def _triangle_dtype(element: PlyElement, order: str) -> np.dtype:
    """Return the row type if every face is a triangle. Fixed-size rows need no Python loop."""
    fields, lengths = list[Any](), _triangle_list_lengths(element)
    for column in element.properties:
        if isinstance(column, PlyListProperty):
            length, values = column.list_dtype(order)
            fields += [
                (f"{column.name} length", length),
                (column.name, values, lengths[column.name]),
            ]
        else:
            fields.append((column.name, column.dtype(order)))
    return np.dtype(fields)


def _holds_triangles(table: np.ndarray, element: PlyElement) -> bool:
    return all(
        (table[f"{name} length"] == n).all() for name, n in _triangle_list_lengths(element).items()
    )


def _header_of(element: PlyElement, count: int, text: bool, order: str) -> str:
    """Write the header of a file that holds only this element, with `count` rows."""
    *preamble, end = PlyData(text=text, byte_order=order).header.splitlines()
    properties = element.header.splitlines()[1:]
    return "\n".join([*preamble, f"element {element.name} {count}", *properties, end, ""])
