"""What every reader of an object file returns."""

from typing import Any, NamedTuple


class Listing(NamedTuple):
    """One scene's objects, and the conventions that their format states. None is unknown."""

    content: Any  # layout records, or MMDetection3D's prediction
    up_axis: str | None = None
    metres_per_unit: float | None = None
    box_origin: str | None = None
    height_is_last: bool = False  # sizes are length, width and height, whichever axis is up
