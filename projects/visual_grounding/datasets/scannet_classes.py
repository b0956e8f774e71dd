"""ScanRefer's 18 classes, and how ScanNet's labels map to them."""

from pathlib import Path
from unicodedata import normalize

from ..errors import InputError, reading
from ..io.files import parse_id, read_table

OTHERS = "others"

# By NYU40 id: copies of the label map disagree on how to spell the names.
_CLASSES = {
    3: "cabinet",
    4: "bed",
    5: "chair",
    6: "sofa",
    7: "table",
    8: "door",
    9: "window",
    10: "bookshelf",
    11: "picture",
    12: "counter",
    14: "desk",
    16: "curtain",
    24: "refrigerator",
    28: "shower curtain",
    33: "toilet",
    34: "sink",
    36: "bathtub",
}
_STRUCTURE = {1: "wall", 2: "floor", 22: "ceiling"}


def class_of(nyu40_id: int) -> str | None:
    """Return the class to detect, or None for a wall, floor or ceiling."""
    return None if nyu40_id in _STRUCTURE else _CLASSES.get(nyu40_id, OTHERS)


def coarse_label(nyu40_id: int) -> str:
    """Name an instance whose raw label is not known."""
    return class_of(nyu40_id) or _STRUCTURE[nyu40_id]


def read_label_map(path: str | Path) -> dict[str, int]:
    """Map raw labels to NYU40 ids, from `scannetv2-labels.combined.tsv`."""
    label_map = {}
    for where, row in read_table(path, ["raw_category", "nyu40id"]):
        with reading(where):
            if not row["raw_category"]:
                raise InputError("raw_category is empty")
            label = normalize("NFC", " ".join(row["raw_category"].split()))
            label_map[label] = parse_id(row["nyu40id"])
    if not label_map:
        raise InputError(f"{path}: it lists no labels")
    return label_map
