"""Builds a pipeline whose steps may be ours, MMDetection3D's or a user's."""

from collections.abc import Mapping
from typing import Any

from ...compat import inherits
from ...registry import TRANSFORMS
from .base import PlainTransform, SampleTransform
from .stock import StockTransform


def build_step(config: Mapping[str, Any]) -> SampleTransform:
    if "transforms" in config:
        # mmcv's `RandomApply`, `RandomChoice` and `Compose` pass on whatever they are given.
        return PlainTransform(
            TRANSFORMS.build({**config, "transforms": _built(config["transforms"])})
        )
    step = TRANSFORMS.build(config)
    if isinstance(step, SampleTransform):
        return step
    return StockTransform(step) if inherits(type(step), "mmcv.transforms") else PlainTransform(step)


def _built(steps: Any) -> list[Any]:
    steps = [steps] if isinstance(steps, Mapping) else steps
    return [build_step(step) if isinstance(step, Mapping) else _built(step) for step in steps]
