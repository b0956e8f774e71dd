"""Loads what `torch.save` wrote, without running code from it."""

import pickle
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, BinaryIO, NoReturn
from zipfile import ZipFile, is_zipfile

import numpy as np
import torch
from mmengine.logging import HistoryBuffer
from mmengine.optim import OneCycleParamScheduler

from ..errors import InputError, reading
from .pickles import NUMPY_GLOBALS

_NOT_A_CHECKPOINT = "not a checkpoint that holds only weights and plain data, or not a whole one"
_OLD_MAGIC = torch.serialization.MAGIC_NUMBER.to_bytes(10, "little")
_OLD_FORMAT = (
    "it is in torch's format from before version 1.6, which torch cannot read safely. "
    "If you trust the file, save it again with torch.save(torch.load(OLD, weights_only=False), NEW)"
)


# MMEngine pickles these methods along with its logs, and with the state of a one-cycle schedule.
_PICKLED_METHODS = {
    HistoryBuffer: ("min", "max", "mean", "current"),
    OneCycleParamScheduler: ("_annealing_cos", "_annealing_linear"),
}


def _pickled_method(owner: Any, name: str) -> Any:
    """A `getattr` that allows only `_PICKLED_METHODS`."""
    owner = OneCycleParamScheduler if owner is _one_cycle_placeholder else owner
    if name not in _PICKLED_METHODS.get(owner, ()):
        raise pickle.UnpicklingError(f"attribute {name} is not allowed")
    return getattr(owner, name)


def _one_cycle_placeholder(*args: Any) -> NoReturn:
    """A placeholder for the scheduler's class, which a checkpoint may name but not call."""
    raise pickle.UnpicklingError("a scheduler is not plain data")


_CHECKPOINT_GLOBALS: list[Any] = [
    HistoryBuffer,
    (_one_cycle_placeholder, f"{OneCycleParamScheduler.__module__}.OneCycleParamScheduler"),
    (_pickled_method, "builtins.getattr"),
    *((value, name) for name, value in NUMPY_GLOBALS.items()),
    *{type(np.dtype(code)) for code in "?bBhHiIlLefd"},
]
# torch's allowlist is global, so a thread that finishes would clear it for the others.
_LOADING = Lock()


def load_checkpoint(filename: str, map_location: Any = "cpu") -> dict[str, Any]:
    """Load a file or URL without running code from it."""
    with reading(filename):
        remote = filename.startswith(("http://", "https://"))
        path = _download(filename) if remote else Path(filename).expanduser()
        try:
            with path.open("rb") as file:
                checkpoint = load_plain(file, map_location)
            if not isinstance(checkpoint, dict):
                raise InputError(_NOT_A_CHECKPOINT)
        except InputError:
            if remote:
                path.unlink(missing_ok=True)  # so that the next try downloads it again
            raise
    return checkpoint


def load_plain(file: BinaryIO, map_location: Any = "cpu") -> Any:
    """Read what `torch.save` wrote, if it is whole and holds only tensors and plain data."""
    try:
        if (damaged := _first_damaged(file)) is None:
            file.seek(0)
            with _LOADING, torch.serialization.safe_globals(_CHECKPOINT_GLOBALS):
                return torch.load(file, map_location, weights_only=True)
    except torch.OutOfMemoryError, MemoryError:
        raise
    except Exception as error:
        # Other files fail in many ways, and torch's message advises loading unsafely.
        file.seek(0)
        is_old = _OLD_MAGIC in file.read(32)
        raise InputError(_OLD_FORMAT if is_old else _NOT_A_CHECKPOINT) from error
    raise InputError(f"it is damaged: {damaged} fails its checksum. Copy or download it again")


def _first_damaged(file: BinaryIO) -> str | None:
    """Return the first entry that fails its CRC. torch writes these, but never checks them."""
    if not is_zipfile(file):
        return None
    with ZipFile(file) as archive:
        return archive.testzip() if any(entry.CRC for entry in archive.infolist()) else None


def _download(url: str) -> Path:
    """Cache by the whole URL. torch caches by file name, and many are named `model.pth`."""
    path = Path(torch.hub.get_dir(), "checkpoints", f"{sha256(url.encode()).hexdigest()}.pth")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.hub.download_url_to_file(url, str(path))
    return path
