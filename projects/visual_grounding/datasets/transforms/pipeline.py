"""Builds a pipeline whose steps may be ours, MMDetection3D's or a user's."""

from collections.abc import Mapping
from typing import Any

from ...compat import inherits
from ...registry import TRANSFORMS
from .base import PlainTransform, SampleTransform
from .stock import StockTransform


def build_step(config: Mapping[str, Any]) -> SampleTransform:
    """Build a transform from its config, and wrap it if it is not a `SampleTransform`."""
    if "transforms" in config:
        # mmcv's `RandomApply`, `RandomChoice` and `Compose` accept a `Sample` as well as a dict.
        return PlainTransform(
            TRANSFORMS.build({**config, "transforms": _build_nested(config["transforms"])})
        )
    step = TRANSFORMS.build(config)
    if isinstance(step, SampleTransform):
        return step
    return StockTransform(step) if inherits(type(step), "mmcv.transforms") else PlainTransform(step)


def _build_nested(steps: Any) -> list[Any]:
    steps = [steps] if isinstance(steps, Mapping) else steps
    return [
        build_step(step) if isinstance(step, Mapping) else _build_nested(step) for step in steps
    ]
