"""Reads where the speaker stands, and tells which sentences need that."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..errors import InputError, reading
from ..io.scans import Frame
from ..markdown import printable
from ..structures import Description

# "Show me" and "for me" need no viewpoint, and nor does "give it to me".
_FROM_SPEAKER = re.compile(
    r"\b((my|our) (own |far |immediate )?(left|right|rear)\b(?! (hand|arm|foot|shoe)(?! side))"
    r"|(behind|at) my back|within my reach"
    r"|(behind|beside|near|nearest|closest|facing|opposite|ahead of|(front|left|right|back) of"
    r"|(next|close|closer|closest|near|nearer|nearest) to"
    r"|(far|farther|farthest|further|furthest|away|across) from) (me|us|where (i|we))"
    r"|(that|which|one) i( am|'m|’m) (facing|looking at))\b",  # noqa: RUF001
    re.IGNORECASE,
)
_MIN_LEVEL_SHARE = 0.02  # of the direction; less is straight up or down


def check_viewpoint(viewpoint: Any, sentences: Sequence[Description], is_read: bool) -> None:
    """Reject a malformed viewpoint, and a sentence that cannot be answered without one."""
    if viewpoint is not None:
        if not is_read:
            raise InputError("this model has not learned to use a viewpoint. The default model has")
        _vectors(viewpoint)
        return
    for item in sentences:
        if found := _FROM_SPEAKER.search(item.text):
            advice = "Give a viewpoint (--viewpoint X Y Z DX DY DZ)"
            raise InputError(
                f'"{found[0]}" in "{printable(item.text, 80)}" depends on where the speaker is. '
                + (
                    advice
                    if is_read
                    else f"{advice} to a model that takes one, such as the default"
                )
            )


def in_frame(viewpoint: Any, frame: Frame) -> tuple[float, ...]:
    """Convert a user's viewpoint to that of a `Description`, in the model's frame."""
    position, facing = _vectors(viewpoint)
    level = (frame.rotation @ facing)[:2]
    if (length := np.linalg.norm(level)) < _MIN_LEVEL_SHARE * np.linalg.norm(facing):
        raise InputError("viewpoint: facing points straight up or down, so it has no left or right")
    return tuple(np.r_[frame.enter(position[None])[0, :2], level / length].tolist())


def _vectors(viewpoint: Any) -> np.ndarray:
    with reading("viewpoint"):
        if not isinstance(viewpoint, Mapping) or set(viewpoint) != {"position", "facing"}:
            raise InputError("it must be dict(position=[x, y, z], facing=[dx, dy, dz])")
        vectors = [np.asarray(viewpoint[key], float) for key in ("position", "facing")]
        if any(vector.shape != (3,) or not np.isfinite(vector).all() for vector in vectors):
            raise InputError("position and facing must each be three finite numbers")
        if not vectors[1].any():
            raise InputError("facing must not be zero")
    return np.stack(vectors)
