"""Whether a sentence has found what it asks for."""

from typing import Literal

Status = Literal["found", "ambiguous", "absent"]


def status_of(num_matches: int, asks_for_one: bool = True) -> Status:
    if not num_matches:
        return "absent"
    return "ambiguous" if asks_for_one and num_matches > 1 else "found"


def in_words(status: Status, num_matches: int) -> str:
    """Say it as the command line and the pages do."""
    return {
        "found": "Found it." if num_matches == 1 else f"Found {num_matches} objects.",
        "ambiguous": f"Ambiguous: {num_matches} objects fit.",
        "absent": "Not here: nothing fits.",
    }[status]
