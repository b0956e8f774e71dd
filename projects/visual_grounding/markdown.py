"""Tables that read well in a terminal and paste into a page."""


def markdown_table(lines: list[list[str]]) -> str:
    """The first line is the header. The first column is set left, and the others right."""
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    rows = (
        [name.ljust(widths[0]), *map(str.rjust, cells, widths[1:], strict=True)]
        for name, *cells in [lines[0], ["-" * width for width in widths], *lines[1:]]
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def printable(text: str, limit: int | None = None) -> str:
    """Put a user's text on one line, with nothing that a terminal would obey."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return text if limit is None or len(text) <= limit else text[: limit - 1] + "…"
