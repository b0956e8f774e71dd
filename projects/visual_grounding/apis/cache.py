"""The inferencer's cached scene encoding, and the key that tells when it can be reused."""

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
    """A scene after the sentence-independent part of the model has run on it."""

    key: object
    scene: Scene  # in the model's frame
    frame: Frame
    given: UserObjects | None
    encoding: Encoding
    votes: Votes | None  # None unless several point subsamples were encoded


def fingerprint(model: nn.Module, points: Any, given: UserObjects | None, options: Any) -> object:
    """Return a cache key for everything that a scene's encoding depends on.

    Scan files are hashed by content, because a modification time can miss an edit.
    """
    return _scan_key(points), _objects_key(given), options, _model_key(model)


def _objects_key(given: UserObjects | None) -> object:
    if given is None:
        return None
    orientations = given.yaws.tobytes(), given.rotations.tobytes()
    return objects_to_records(given.objects), orientations, given.listing


def _scan_key(source: Any) -> object:
    if source is None:
        return None
    if isinstance(source, str | os.PathLike):
        return [(file.suffix, _file_hash(file)) for file in scan_files(Path(source))]
    with reading("points"):
        array = np.asarray(source)
    return array.shape, array.dtype, sha256(array.tobytes()).digest()


def _file_hash(path: Path) -> bytes | None:
    # No need to hash an oversized file, which the scan reader rejects.
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        return None
    with reading(path), path.open("rb") as file:
        return file_digest(file, "sha256").digest()


def _model_key(model: nn.Module) -> object:
    """Fingerprint the model's settings and weights, without reading every weight.

    Hashing them with `torch.hash_tensor` would add 40% to each further sentence of the paper's HAM.
    A tensor's version counter records in-place writes, except those through `.data` or by a fused
    optimiser. Those change the whole tensor, so its first few values reveal them.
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
    versions = [(t.data_ptr(), t.is_inference() or t._version) for t in tensors]
    first_values = torch.cat(
        [t.as_strided((min(t.numel(), 8),), (1,)) for t in tensors if t.is_floating_point()]
    )
    device = first_values.device.type
    precision = torch.is_autocast_enabled(device) and torch.get_autocast_dtype(device)
    return (
        settings,
        [module.training for module in modules],
        versions,
        first_values.tolist(),
        precision,
    )
