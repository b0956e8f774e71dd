"""Reads GloVe vectors into a word list and one table."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from ...errors import InputError, reading
from ...io.pickles import load_data_pickle

HUB_REPOSITORY = "stanfordnlp/glove"


def load_glove(source: str, dims: int) -> tuple[list[str], np.ndarray]:
    """Read `HUB_REPOSITORY`, or a local `.txt`, `.zip` or ScanRefer's `glove.p`."""
    path = _download() if source == HUB_REPOSITORY else Path(source).expanduser()
    pickled = load_data_pickle(path) if path.suffix in (".p", ".pkl") else None
    with reading(path, zipfile.BadZipFile, zlib.error, RuntimeError):
        vectors = _read_text(path, dims) if pickled is None else dict(pickled)
        table = np.array(list(vectors.values()), np.float32)
        if table.shape != (len(vectors), dims):
            raise InputError(f"expected vectors of {dims} numbers")
        if not np.isfinite(table).all() or not all(isinstance(word, str) for word in vectors):
            raise InputError("expected words, each with a vector of finite numbers")
    return list(vectors), table


def _download() -> Path:
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(HUB_REPOSITORY, "glove.6B.zip"))
    except OSError as error:
        raise InputError(
            f"cannot download glove.6B.zip from {HUB_REPOSITORY} ({type(error).__name__}). Set "
            "model.text_encoder.glove to a local file, or to None to learn word vectors"
        ) from error


def _read_text(path: Path, dims: int) -> dict[str, np.ndarray]:
    if path.suffix != ".zip":
        with path.open(encoding="utf-8-sig") as lines:
            return _parse(lines, dims)
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if name.endswith(f".{dims}d.txt")]
        if not names:
            raise InputError(f"holds no *.{dims}d.txt")
        return _parse(io.TextIOWrapper(archive.open(names[0]), "utf-8-sig"), dims)


def _parse(lines: Iterable[str], dims: int) -> dict[str, np.ndarray]:
    vectors = {}
    for number, line in enumerate(lines, 1):
        word, *values = line.rstrip().split(" ")
        if not word:
            continue
        if len(values) != dims:
            raise InputError(f"line {number} has {len(values)} numbers, not {dims}")
        vectors[word] = np.array(values, np.float32)
    return vectors
