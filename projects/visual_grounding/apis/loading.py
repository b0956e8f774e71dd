"""Builds a model from a checkpoint, a config or both, or else the default model."""

import warnings
from pathlib import Path

from mmengine.config import Config

from ..engine.checkpoint import (
    check_components,
    check_finite,
    check_fit,
    read_header,
    with_stored_files,
)
from ..engine.compact import DEFAULT_WEIGHTS, restore_text_encoder
from ..engine.configs import load_config
from ..errors import reading
from ..io.torch_files import load_checkpoint
from ..models import Grounder
from ..registry import build_model


def load_model(
    config: str | Path | Config | None, weights: str | Path | None
) -> tuple[Grounder, bool]:
    """Return the model, and whether it was trained on estimated normals."""
    if weights is None and config is not None:
        warnings.warn("No weights: the model is untrained, and its answers random", stacklevel=3)
        return build_model(load_config(config).model), False

    weights = DEFAULT_WEIGHTS if weights is None else weights
    checkpoint = load_checkpoint(str(weights))
    header = read_header(checkpoint, weights)
    check_finite(checkpoint["state_dict"], weights)
    restore_text_encoder(header, checkpoint["state_dict"])
    if config is not None:
        model = build_model(with_stored_files(load_config(config).model, header))
    else:
        with reading(weights):
            check_components(header["model"])
            model = build_model(header["model"])
    stored = checkpoint["state_dict"]
    with reading(f"{weights} does not fit the model", RuntimeError):
        model.load_state_dict(stored, strict=False)
    check_fit(model, {key: tensor.shape for key, tensor in stored.items()}, weights)
    return model, header["estimated_normals"]
