"""Tells whether the inferencer has already encoded a scene."""

import os
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from ..errors import reading
from ..io.layouts import objects_to_records
from ..io.objects import UserObjects
from ..io.scans import Frame, scan_files
from ..io.scans.formats import MAX_BYTES
from ..structures import Encoding, Scene
from .draws import Votes

_SETTING_TYPES = {bool, int, float, str, list, tuple, np.ndarray}


class Encoded(NamedTuple):
    """A scene that is ready for sentences."""

    key: object
    scene: Scene  # in the model's frame
    frame: Frame
    given: UserObjects | None
    encoding: Encoding
    votes: Votes | None  # if there were several draws of the points


def fingerprint(model: nn.Module, points: Any, given: UserObjects | None, options: Any) -> object:
    """Cover all that an encoding depends on. Scans go by content, as times can miss an edit."""
    return _scan(points), _objects(given), options, _state(model)


def _objects(given: UserObjects | None) -> object:
    if given is None:
        return None
    turns = given.yaws.tobytes(), given.rotations.tobytes()
    return objects_to_records(given.objects), turns, given.listing


def _scan(source: Any) -> object:
    if source is None:
        return None
    if isinstance(source, str | os.PathLike):
        return [(file.suffix, _file(file)) for file in scan_files(Path(source))]
    with reading("points"):
        array = np.asarray(source)
    return array.shape, array.dtype, sha256(array.tobytes()).digest()


def _file(path: Path) -> bytes | None:
    # The reader refuses one that is too large, without reading it.
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        return None
    with reading(path), path.open("rb") as file:
        return file_digest(file, "sha256").digest()


def _state(model: nn.Module) -> object:
    """Cover the settings and the weights, without reading all of those.

    Hashing them with `torch.hash_tensor` would add 40% to each further sentence of the paper's HAM.
    Torch counts the writes to a tensor, except through `.data` or by a fused optimiser. Such
    writes change a tensor all over, so its first numbers show them.
    """
    modules: list[Any] = [model]
    for module in modules:
        modules += (child for child in module._modules.values() if child is not None)
    settings = [
        repr(value)
        for module in modules
        if not type(module).__module__.startswith(("torch.", "transformers."))
        for value in vars(module).values()
        if type(value) in _SETTING_TYPES
    ]
    owned = (t for m in modules for t in (*m._parameters.values(), *m._buffers.values()))
    tensors = [t for t in owned if t is not None]
    writes = [(t.data_ptr(), t.is_inference() or t._version) for t in tensors]
    samples = torch.cat(
        [t.as_strided((min(t.numel(), 8),), (1,)) for t in tensors if t.is_floating_point()]
    )
    device = samples.device.type
    precision = torch.is_autocast_enabled(device) and torch.get_autocast_dtype(device)
    return settings, [module.training for module in modules], writes, samples.tolist(), precision
