"""The model that comes with the package. Its checkpoint leaves the text encoder to its hub."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from torch import Tensor

from ..errors import InputError
from ..models.text_encoders.pretrained import (
    DEFAULT_NAME,
    build_network,
    fetch_files,
    fetch_weights,
)

DEFAULT_WEIGHTS = Path(__file__).parents[1] / "weights" / "default.pth"
FOLDER_VARIABLE = "VISUAL_GROUNDING_TEXT_ENCODER"
_PREFIX, _DIGEST = "text_encoder.network.", "text_encoder_sha256"
_HUB_FILES = ["config.json", "tokenizer*.json", "model.safetensors"]


def make_compact(header: dict[str, Any], weights: dict[str, Tensor]) -> None:
    """Take out a frozen text encoder and halve the precision of the rest, in place."""
    encoder = header["model"].get("text_encoder") or {}
    if encoder.get("type") != "HuggingFaceTextEncoder" or not encoder.get("frozen"):
        raise InputError("only a model with a frozen HuggingFaceTextEncoder can be made compact")
    encoder.pop("files", None)
    names = [name for name in weights if name.startswith(_PREFIX)]
    header[_DIGEST] = _digest({name.removeprefix(_PREFIX): weights.pop(name) for name in names})
    weights.update({name: x.half() for name, x in weights.items() if x.is_floating_point()})


def restore_text_encoder(header: dict[str, Any], weights: dict[str, Tensor]) -> None:
    """Put the text encoder back into a compact checkpoint, in place. Others stay as they are."""
    if (digest := header.pop(_DIGEST, None)) is None:
        return
    encoder = header["model"]["text_encoder"]
    name = encoder.get("name", DEFAULT_NAME)
    folder = os.environ.get(FOLDER_VARIABLE) or _download(name)
    if not Path(folder).is_dir():
        raise InputError(f"{FOLDER_VARIABLE} is {folder}, which is not a folder")
    encoder["files"] = fetch_files(folder)
    network = build_network(json.loads(encoder["files"]["config"]), encoder.get("num_layers"))
    fetched = fetch_weights(folder, network)
    if _digest(fetched) != digest:
        raise InputError(f"{folder} is not the {name} that this model was trained with")
    weights.update({_PREFIX + key: tensor for key, tensor in fetched.items()})


def _download(name: str) -> str:
    """Return the folder of a model in the Hub's cache. The Hub is asked only if it is missing."""
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    needed = ["config.json", "tokenizer.json", "model.safetensors"]
    cached = [try_to_load_from_cache(name, file) for file in needed]
    if all(isinstance(path, str) for path in cached):
        return str(Path(str(cached[0])).parent)
    try:
        folder = snapshot_download(name, allow_patterns=_HUB_FILES)
        # Offline, it returns whatever part of the model is in the cache.
        Path(folder, "model.safetensors").stat()
    except OSError as error:
        raise InputError(
            f"this model needs {name} from huggingface.co, which could not be downloaded. "
            f"Go online once, or copy that model's folder here and set {FOLDER_VARIABLE} to its path"
        ) from error
    return folder


def _digest(weights: Mapping[str, Tensor]) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].float().contiguous().numpy().data)
    return digest.hexdigest()
