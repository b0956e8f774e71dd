"""Formats accuracies as Markdown tables."""

from ..markdown import markdown_table
from .accuracy import Row

_COUNTS = ("count", "annotated", "phrases")
_TITLES = {
    "random": "Random pick",
    "acc_vg": "Acc_VG",
    "acc_pag": "Acc_PAG",
    "acc_pg": "Acc_PG",
    "randselect_pag": "RandSelect PAG",
    "randselect_pg": "RandSelect PG",
}


def format_tables(rows: dict[str, Row]) -> str:
    """Lay out `summarize`'s result in per cent: a table for targets, and one for any phrases."""
    columns = list(rows["overall"])
    cut = columns.index("annotated") if "annotated" in columns else len(columns)
    return "\n\n".join(_table(rows, part) for part in (columns[:cut], columns[cut:]) if part)


def _table(rows: dict[str, Row], columns: list[str]) -> str:
    lines = [["Subset", *map(_title, columns)]]
    lines += ([name, *(_cell(row, column) for column in columns)] for name, row in rows.items())
    return markdown_table(lines)


def _title(column: str) -> str:
    name, at, threshold = column.partition("@")
    return _TITLES.get(name, name.capitalize()) + at + threshold


def _cell(row: Row, column: str) -> str:
    if column not in row:
        return "-"
    return str(row[column]) if column in _COUNTS else f"{100 * row[column]:.2f}"
