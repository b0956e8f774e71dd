"""Reads pickles of plain data and arrays without running code from them."""

import codecs
import mmap
import pickle
import pickletools
from pathlib import Path
from typing import Any, BinaryIO, cast

import numpy as np
from numpy._core import multiarray, numeric

from ..errors import InputError, reading

# numpy 1 wrote `numpy.core` where numpy 2 writes `numpy._core`.
NUMPY_GLOBALS: dict[str, Any] = {
    "numpy.ndarray": np.ndarray,
    "numpy.dtype": np.dtype,
    **{
        f"numpy.{core}.{module}.{name}": getattr(owner, name)
        for core in ("core", "_core")
        for owner, module, name in (
            (multiarray, "multiarray", "_reconstruct"),
            (multiarray, "multiarray", "scalar"),
            (numeric, "numeric", "_frombuffer"),
        )
    },
}
_ALLOWED = {**NUMPY_GLOBALS, "_codecs.encode": codecs.encode}


class _DataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if f"{module}.{name}" not in _ALLOWED:
            raise pickle.UnpicklingError(f"refusing to load {module}.{name}, which could run code")
        return _ALLOWED[f"{module}.{name}"]


def _load(file: BinaryIO) -> Any:
    """Scan the opcodes first: one damaged length could make the unpickler allocate gigabytes."""
    # Reading from an mmap, unlike a file, never allocates more bytes than there are.
    with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
        mapped.seek(file.tell())
        for opcode, index, _ in pickletools.genops(cast(BinaryIO, mapped)):
            if opcode.name in ("PUT", "LONG_BINPUT") and (index or 0) > len(mapped):
                raise InputError("it is damaged")
        mapped.seek(file.tell())
        return _DataUnpickler(mapped, encoding="latin1").load()


def load_data_pickle(path: Path) -> Any:
    # As pickle's manual warns, a damaged one can raise anything.
    with reading(path, Exception), path.open("rb") as file:
        return _load(file)


def load_pickled_npy(path: Path) -> Any:
    """Read what `np.save` makes of a dict: a header, and then a pickle."""
    with reading(path, Exception), path.open("rb") as file:
        np.lib.format.read_magic(file)
        np.lib.format.read_array_header_1_0(file)
        return _load(file)
