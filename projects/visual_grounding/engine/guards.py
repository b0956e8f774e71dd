"""Keeps a run repeatable across interruptions, and stops one that has diverged."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from mmengine.hooks import Hook
from mmengine.runner import EpochBasedTrainLoop, Runner, set_random_seed

from ..errors import InputError
from ..registry import HOOKS
from ..structures import Sample


@HOOKS.register_module()
class EpochStateHook(Hook):
    """Lets an epoch depend on nothing that its checkpoint lacks, so that resuming is exact.

    Each starts from a seed of its own on each rank, and ends with no gradient left to accumulate.
    """

    def before_train_epoch(self, runner: Runner) -> None:
        entropy = np.random.SeedSequence([runner.seed, runner.epoch, runner.rank])
        set_random_seed(int(entropy.generate_state(1)[0]))
        if isinstance(runner.train_loop, EpochBasedTrainLoop):
            steps = len(runner.train_dataloader)
            runner.optim_wrapper.initialize_count_status(runner.model, 0, steps)


@HOOKS.register_module()
class FiniteLossHook(Hook):
    """Stops at a loss that is not finite, and lets no such weights be saved."""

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
        before, self.scenes = self.scenes, [sample.scene.id for sample in data_batch]
        if not math.isfinite(float(outputs["loss"].detach())):
            names = [name for name, loss in outputs.items() if not loss.isfinite()]
            # A step's gradient can overflow where its loss does not.
            earlier = f" The step before had {', '.join(before)}." if before else ""
            self._stop(runner, f"{', '.join(names[1:] or names)} is not finite", earlier)

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        for name, tensor in checkpoint["state_dict"].items():
            if torch.is_tensor(tensor) and not tensor.isfinite().all():
                self._stop(runner, f"{name} is not finite")

    def _stop(self, runner: Runner, cause: str, more: str = "") -> None:
        raise InputError(
            f"in epoch {runner.epoch + 1}, {cause} after scenes {', '.join(self.scenes)}.{more} "
            "Check them, or lower the learning rate. The saved checkpoints are unharmed"
        )
