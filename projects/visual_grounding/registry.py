"""MMDetection3D's registries, with the fixes applied that their use depends on."""

from mmdet3d.registry import DATA_SAMPLERS, DATASETS, HOOKS, METRICS, MODELS, OPTIMIZERS, TRANSFORMS

from . import compat  # noqa: F401

__all__ = ["DATASETS", "DATA_SAMPLERS", "HOOKS", "METRICS", "MODELS", "OPTIMIZERS", "TRANSFORMS"]
