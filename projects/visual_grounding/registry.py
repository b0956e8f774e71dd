"""MMDetection3D's registries, with the fixes applied that their use depends on."""

from collections.abc import Mapping
from typing import Any

from mmdet3d.registry import (
    DATA_SAMPLERS,
    DATASETS,
    HOOKS,
    METRICS,
    MODELS,
    OPTIM_WRAPPERS,
    OPTIMIZERS,
    TRANSFORMS,
)

from . import compat  # noqa: F401

__all__ = [
    "DATASETS",
    "DATA_SAMPLERS",
    "HOOKS",
    "METRICS",
    "MODELS",
    "OPTIMIZERS",
    "OPTIM_WRAPPERS",
    "TRANSFORMS",
]


def find_model(name: Any) -> Any:
    """`MODELS.get`, which spends seconds importing every stock model unless we look first."""
    return MODELS.module_dict.get(name) or MODELS.get(name) if isinstance(name, str) else name


def build_model(config: Mapping[str, Any]) -> Any:
    """`MODELS.build`, with that shortcut."""
    component = None if "_scope_" in config else find_model(config["type"])
    return MODELS.build({**config, "type": component or config["type"]})
