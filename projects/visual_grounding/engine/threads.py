"""Keeps training quick on a CPU that other programs are using too."""

from time import perf_counter
from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner

from ..registry import HOOKS

_WINDOW = 4  # steps
# How quickly a slow time with all threads is forgotten, so that they get another try.
_DECAY = 0.95


@HOOKS.register_module()
class ThreadsHook(Hook):
    """Trains on half of torch's threads for as long as that is faster.

    Every operation waits for its slowest thread, so one busy core can make a step five times as
    long. The number of threads affects rounding, so a seeded run no longer repeats exactly.
    """

    def before_train(self, runner: Runner) -> None:
        self.full = torch.get_num_threads()
        self.seconds = {self.full: 0.0, max(self.full // 2, 1): 0.0}
        self.start: float | None = None

    def after_train_iter(self, runner: Runner, *args: Any, **kwargs: Any) -> None:
        if not self.every_n_train_iters(runner, _WINDOW):
            return
        # The first window is not timed, as it compiles the operators.
        if self.start is not None:
            self.seconds[self.full] *= _DECAY
            self.seconds[torch.get_num_threads()] = perf_counter() - self.start
            torch.set_num_threads(min(self.seconds, key=self.seconds.__getitem__))
        self.start = perf_counter()

    def after_train(self, runner: Runner) -> None:
        torch.set_num_threads(self.full)
