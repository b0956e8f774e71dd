"""A progress bar, for runs whose log is silenced."""

from typing import Any

from mmengine.hooks import Hook
from mmengine.runner import Runner
from tqdm import tqdm

from ..registry import HOOKS


@HOOKS.register_module()
class ProgressBarHook(Hook):
    priority = "LOWEST"  # so that the bar starts after what other hooks print

    def before_train(self, runner: Runner) -> None:
        self.bar = tqdm(total=runner.max_iters, initial=runner.iter, unit="step", mininterval=2)

    def after_train_iter(self, runner: Runner, *args: Any, **kwargs: Any) -> None:
        loss = runner.message_hub.get_scalar("train/loss").mean(50)
        self.bar.set_postfix(loss=f"{loss:.2f}", refresh=False)
        self.bar.update()

    def after_train(self, runner: Runner) -> None:
        self.bar.close()
