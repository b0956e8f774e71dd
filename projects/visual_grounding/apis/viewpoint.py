"""Reads where the speaker stands, and tells which sentences need that."""

import re
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..errors import InputError, reading
from ..io.scans import Frame
from ..markdown import printable
from ..structures import Description

# "Show me" and "for me" need no viewpoint, and nor does "give it to me".
_FROM_SPEAKER = re.compile(
    r"\b((on|to|at|from) (my|our) (own |far |immediate )?(left|right|rear)\b(?! (arm|foot|leg))"
    r"|(behind|at) my back|within my reach"
    r"|(behind|beside|by|around|near|nearby|nearest|closest|facing|opposite|ahead of"
    r"|(front|left|right|back) of|(next|close|closer|closest|near|nearer|nearest) to"
    r"|(far|farther|farthest|further|furthest|away|across) from)"
    r" (me|us|where (i|we)( am| are| stand|.m|.re))"
    r"|(?<=\w )i( am|.m) (facing|looking at)(?! (a|an|the)\b))\b",
    re.IGNORECASE,
)
# In "put the cup next to me", the speaker is where it is to go.
_DESTINATION = re.compile(
    r"\b(put|place|set|leave|move|pull|bring)\b.* (next|closer) to (me|us)\b", re.IGNORECASE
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
        if is_read and (cause := _need_of_speaker(item.text)):
            raise InputError(f"{cause}. Give a viewpoint (--viewpoint X Y Z DX DY DZ)")
        if warning := ignored_speaker(item.text, is_read):
            warnings.warn(warning, stacklevel=2)


def ignored_speaker(text: str, is_read: bool) -> str | None:
    """Return a warning if the sentence needs a viewpoint, and the model reads none."""
    cause = None if is_read else _need_of_speaker(text)
    return cause and f"{cause}, which this model cannot take into account"


def _need_of_speaker(text: str) -> str | None:
    if not (found := _FROM_SPEAKER.search(text)) or _DESTINATION.search(text):
        return None
    return f'"{found[0]}" in "{printable(text, 80)}" depends on where the speaker is'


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
