"""Tells whether the inferencer has already encoded a scene."""

import os
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from torch import nn

from ..datasets.layouts import objects_to_records
from ..errors import reading
from ..structures import Candidates, Scene
from .frame import Frame
from .objects import UserObjects
from .scans import alignment_file


class Encoded(NamedTuple):
    key: object
    scene: Scene  # without its points
    frame: Frame
    candidates: Candidates


def fingerprint(model: nn.Module, points: Any, given: UserObjects | None, options: Any) -> object:
    """Cover all that an encoding depends on. Scans go by content, as times can miss an edit."""
    objects = None if given is None else (objects_to_records(given.objects), given.yaws.tolist())
    return _scan(points), objects, options, _state(model)


def _scan(source: Any) -> object:
    if source is None:
        return None
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser()
        return path.suffix, *map(_file, (path, alignment_file(path) if path.name else path))
    with reading("points"):
        array = np.asarray(source)
    return array.shape, array.dtype, sha256(array.tobytes()).digest()


def _file(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    digest = sha256()
    with reading(path), path.open("rb") as file:
        while block := file.read(2**20):
            digest.update(block)
    return digest.digest()


def _state(module: nn.Module) -> list[object]:
    """Torch counts the writes to each tensor. `state_dict` is too slow to call each time."""
    state: list[object] = []
    modules: list[Any] = [module]
    for item in modules:
        modules += filter(lambda child: child is not None, item._modules.values())
        tensors = (*item._parameters.values(), *item._buffers.values())
        state += [(t.data_ptr(), t.is_inference() or t._version) for t in tensors if t is not None]
        state.append(item.training)
    return state
