"""Stops a run that has diverged."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner

from ..errors import InputError
from ..registry import HOOKS
from ..structures import Sample
from .checkpoint import first_not_finite


@HOOKS.register_module()
class FiniteLossHook(Hook):
    """Stops training at a NaN or infinite loss, and refuses to save non-finite weights."""

    priority = "VERY_HIGH"

    def __init__(self) -> None:
        self.scenes: list[str] = []

    def after_train_iter(
        self,
        runner: Runner,
        batch_idx: int,
        data_batch: Sequence[Sample],
        outputs: Mapping[str, Any],
    ) -> None:
        previous, self.scenes = self.scenes, [sample.scene.id for sample in data_batch]
        if not math.isfinite(float(outputs["loss"].detach())):
            names = [name for name, loss in outputs.items() if not loss.isfinite()]
            # Name the previous batch too: its gradient may have overflowed with a finite loss.
            earlier = f" The step before had {', '.join(previous)}." if previous else ""
            self._stop(runner, f"{', '.join(names[1:] or names)} is not finite", earlier)

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if name := first_not_finite(checkpoint["state_dict"]):
            self._stop(runner, f"{name} is not finite")

    def _stop(self, runner: Runner, cause: str, more: str = "") -> None:
        raise InputError(
            f"in epoch {runner.epoch + 1}, {cause} after scenes {', '.join(self.scenes)}.{more} "
            "Check them, or lower the learning rate. The saved checkpoints are unharmed"
        )
