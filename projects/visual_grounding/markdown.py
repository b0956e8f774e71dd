"""Formats Markdown tables and user text for printing in a terminal."""


def markdown_table(lines: list[list[str]]) -> str:
    """Format rows of cells, header first. The first column is left-aligned, the others right."""
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    rows = (
        [name.ljust(widths[0]), *map(str.rjust, cells, widths[1:], strict=True)]
        for name, *cells in [lines[0], ["-" * width for width in widths], *lines[1:]]
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def printable(text: str, limit: int | None = None) -> str:
    """Replace newlines and control characters by spaces, and truncate to `limit` characters."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if limit is None or len(text) <= limit else text[: limit - 1] + "…"
