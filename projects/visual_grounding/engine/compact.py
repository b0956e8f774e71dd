"""Compact checkpoints, such as the default model's, which leave the text encoder to its hub."""

import hashlib
import os
from copy import deepcopy
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from torch import Tensor

from ..errors import InputError, reading
from ..io.files import read_text
from ..models.text_encoders.pretrained import DEFAULT_NAME

DEFAULT_WEIGHTS = Path(__file__).parents[1] / "weights" / "default.pth"
FOLDER_VARIABLE = "VISUAL_GROUNDING_TEXT_ENCODER"
_PREFIX, _LEFT_OUT = "text_encoder.network.", "text_encoder_weights"
_FILES = ["config.json", "tokenizer.json", "model.safetensors"]


def make_compact(header: dict[str, Any], weights: dict[str, Tensor]) -> None:
    """Take out a frozen text encoder and halve the precision of the rest, in place."""
    encoder = header["model"].get("text_encoder") or {}
    if encoder.get("type") != "HuggingFaceTextEncoder" or not encoder.get("frozen"):
        raise InputError("only a model with a frozen HuggingFaceTextEncoder can be made compact")
    encoder.pop("files", None)
    if names := [name for name in weights if name.startswith(_PREFIX)]:
        header[_LEFT_OUT] = {x.removeprefix(_PREFIX): _digest(weights.pop(x)) for x in names}
    weights.update({name: x.half() for name, x in weights.items() if x.is_floating_point()})
    # Make sure that what was taken out can be put back.
    restore_text_encoder(deepcopy(header), {})


def restore_tokenizer(header: dict[str, Any]) -> None:
    """Put the text encoder's config and tokenizer back into a compact checkpoint's header."""
    if _LEFT_OUT in header:
        config, tokenizer, _ = _encoder_files(header)
        files = dict(config=read_text(config), tokenizer=read_text(tokenizer))
        header["model"]["text_encoder"]["files"] = files


def restore_text_encoder(header: dict[str, Any], weights: dict[str, Tensor]) -> None:
    """Put the text encoder back into a compact checkpoint, in place. Others stay as they are."""
    restore_tokenizer(header)
    if (digests := header.pop(_LEFT_OUT, None)) is None:
        return
    tensors = _encoder_files(header)[2]
    with reading(tensors, SafetensorError), safe_open(tensors, "pt") as stored:
        for key, digest in digests.items():
            weights[_PREFIX + key] = stored.get_tensor(key)
            if _digest(weights[_PREFIX + key]) != digest:
                raise InputError(f"it is not the {_name(header)} that this model was trained with")


def _name(header: dict[str, Any]) -> str:
    return header["model"]["text_encoder"].get("name", DEFAULT_NAME)


def _encoder_files(header: dict[str, Any]) -> list[Path]:
    name = _name(header)
    folder = os.environ.get(FOLDER_VARIABLE) or (name if Path(name).is_dir() else _download(name))
    return [Path(folder, file) for file in _FILES]


def _download(name: str) -> str:
    """Return the folder of a model in the Hub's cache. The Hub is asked only if it is missing."""
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(name, file) for file in _FILES]
    if all(isinstance(path, str) for path in cached):
        return str(Path(str(cached[0])).parent)
    try:
        folder = snapshot_download(name, allow_patterns=_FILES)
        # Offline, it returns whatever part of the model is in the cache.
        Path(folder, "model.safetensors").stat()
    except OSError as error:
        raise InputError(
            f"this model needs {name} from huggingface.co, which could not be downloaded. "
            f"Go online once, or copy its folder here and set {FOLDER_VARIABLE} to its path"
        ) from error
    return folder


def _digest(tensor: Tensor) -> str:
    return hashlib.sha256(tensor.float().contiguous().numpy().data).hexdigest()
