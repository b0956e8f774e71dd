"""Builds a pipeline whose steps may be ours, MMDetection3D's or a user's."""

from collections.abc import Mapping
from typing import Any

from mmcv.transforms import Compose, RandomApply, RandomChoice

from ...compat import inherits
from ...registry import TRANSFORMS
from ...structures import Sample
from .base import PlainTransform, SampleTransform
from .stock import StockTransform, seeded_globally


def build_step(config: Mapping[str, Any]) -> SampleTransform:
    """Build a transform from its config, and wrap it if it is not a `SampleTransform`."""
    kind = TRANSFORMS.get(config["type"]) if isinstance(config["type"], str) else config["type"]
    if kind in (Compose, RandomApply, RandomChoice):
        return NestedSteps(config)
    step = TRANSFORMS.build(config)
    if isinstance(step, SampleTransform):
        return step
    return StockTransform(step) if inherits(type(step), "mmcv.transforms") else PlainTransform(step)


class NestedSteps(PlainTransform):
    """mmcv's `RandomApply`, `RandomChoice` or `Compose`, which pass a `Sample` to their steps."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.steps: list[SampleTransform] = []
        super().__init__(
            TRANSFORMS.build({**config, "transforms": self._build(config["transforms"])})
        )

    def __call__(self, sample: Sample) -> Sample:
        with seeded_globally(sample.rng):
            return super().__call__(sample)

    @property
    def name(self) -> str:
        return f"{super().name}({', '.join(step.name for step in self.steps)})"

    @property
    def training_only(self) -> str | None:
        return next(filter(None, (step.training_only for step in self.steps)), None)

    def _build(self, configs: Any) -> Any:
        """Build a step, a list of them, or `RandomChoice`'s list of lists."""
        if not isinstance(configs, Mapping):
            return [self._build(config) for config in configs]
        self.steps.append(step := build_step(configs))
        return step
