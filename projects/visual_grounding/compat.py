"""Every workaround for the OpenMMLab stack, applied on import.

Each has a test in `tests/test_compat.py` that fails once the workaround is no longer needed.
"""

import pickle
from collections.abc import Callable, Iterable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

import numpy as np
import torch
from mmcv.utils import ext_loader
from mmengine.logging import HistoryBuffer
from mmengine.runner import CheckpointLoader

from .errors import InputError, reading
from .pickles import NUMPY_GLOBALS

HAS_COMPILED_MMCV = find_spec("mmcv._ext") is not None
_NOT_A_CHECKPOINT = "not a checkpoint that holds only weights and plain data, or not a whole one"


def _missing_operator(name: str) -> Callable[..., NoReturn]:
    def fail(*args: Any, **kwargs: Any) -> NoReturn:
        raise RuntimeError(f"mmcv's compiled operator {name} needs full mmcv, not mmcv-lite")

    return fail


def _load_missing_operators(name: str, funcs: Iterable[str]) -> SimpleNamespace:
    """Stand in for `mmcv._ext`, which most of mmdet3d imports and mmcv-lite does not have."""
    return SimpleNamespace(**{func: _missing_operator(func) for func in funcs})


def _history_statistic(owner: type, name: str) -> Any:
    """`getattr`, for the four methods that MMEngine pickles along with its logs."""
    if owner is not HistoryBuffer or name not in ("min", "max", "mean", "current"):
        raise pickle.UnpicklingError(f"attribute {name} is not allowed")
    return getattr(owner, name)


_CHECKPOINT_GLOBALS: list[Any] = [
    HistoryBuffer,
    (_history_statistic, "builtins.getattr"),
    *((value, name) for name, value in NUMPY_GLOBALS.items()),
    *{type(np.dtype(code)) for code in "?bBhHiIlLefd"},
]


def load_checkpoint(filename: str, map_location: Any = "cpu") -> dict[str, Any]:
    """Load a file or URL without running code from it.

    Since torch 2.6, MMEngine's own loader refuses MMEngine's checkpoints for the logs in them.
    """
    with reading(filename):
        remote = filename.startswith(("http://", "https://"))
        file = (_download(filename) if remote else Path(filename).expanduser()).open("rb")
    with file, torch.serialization.safe_globals(_CHECKPOINT_GLOBALS):
        try:
            checkpoint = torch.load(file, map_location, weights_only=True)
        except torch.OutOfMemoryError:
            raise
        except Exception as error:
            # Other files fail in many ways, and torch's message advises loading unsafely.
            raise InputError(f"{filename}: {_NOT_A_CHECKPOINT}") from error
    if not isinstance(checkpoint, dict):
        raise InputError(f"{filename}: {_NOT_A_CHECKPOINT}")
    return checkpoint


def _download(url: str) -> Path:
    """Cache by the whole URL. torch goes by its last part, and many are named `model.pth`."""
    path = Path(torch.hub.get_dir(), "checkpoints", f"{sha256(url.encode()).hexdigest()}.pth")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        torch.hub.download_url_to_file(url, str(path))
    return path


if not HAS_COMPILED_MMCV:
    ext_loader.load_ext = _load_missing_operators
CheckpointLoader.register_scheme(["", "http://", "https://"], load_checkpoint, force=True)
