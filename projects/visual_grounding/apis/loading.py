"""Builds a model from a checkpoint, a config, or both."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mmengine.config import Config

from ..compat import load_checkpoint
from ..engine.checkpoint import check_fit, read_header
from ..engine.configs import load_config
from ..errors import InputError, reading
from ..models import Grounder
from ..models.text_encoders.pretrained import files_from
from ..registry import MODELS, build_model


def load_model(
    config: str | Path | Config | None, weights: str | Path | None
) -> tuple[Grounder, bool]:
    """Return the model, and whether it was trained on estimated normals."""
    if weights is None:
        if config is None:
            raise InputError("give weights, or a model config to run untrained")
        warnings.warn("No weights: the model is untrained, and its answers random", stacklevel=3)
        return build_model(load_config(config).model), False

    checkpoint = load_checkpoint(str(weights))
    header = read_header(checkpoint, weights)
    if config is not None:
        with files_from(header["model"]["text_encoder"] or {}):
            model = build_model(load_config(config).model)
    else:
        with reading(weights):
            model = _build_stored(header["model"])
    stored = checkpoint["state_dict"]
    with reading(f"{weights} does not fit the model", RuntimeError):
        model.load_state_dict(stored, strict=False)
    check_fit(model, {key: tensor.shape for key, tensor in stored.items()}, weights)
    return model, header["estimated_normals"]


def _build_stored(config: dict[str, Any]) -> Grounder:
    # MMEngine imports and calls any dotted name that it finds under `type`.
    registered = {*MODELS.module_dict, *MODELS.parent.module_dict}
    for name in _types(config):
        if name not in registered:
            raise InputError(f"its model uses {name!r}. Import the module that registers it")
    return build_model(config)


def _types(config: Any) -> Iterator[Any]:
    if isinstance(config, dict):
        yield from (config[key] for key in ("type", "_scope_") if key in config)
        config = list(config.values())
    if isinstance(config, list | tuple):
        for value in config:
            yield from _types(value)
