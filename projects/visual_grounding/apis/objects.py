"""Reads the objects that a user gives the model to choose among."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..errors import reading
from ..io.objects import UserObjects, one_scene, read_scenes

MAX_OBJECTS = 1000


def load_objects(
    source: Any, labelled: bool, classes: str | Sequence[str] | None, min_score: float | None
) -> UserObjects:
    """Read an object file of one scene, or what a JSON one would hold."""
    name = "objects"
    if isinstance(source, str | os.PathLike):
        name, source = str(source), read_scenes(Path(source).expanduser())
    with reading(name, AttributeError):
        return UserObjects.of(one_scene(source), name, labelled, classes, min_score, MAX_OBJECTS)
