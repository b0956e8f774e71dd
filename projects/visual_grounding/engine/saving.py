"""Saves checkpoints so that a kill or a full disk, at any moment, leaves the last whole one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mmengine.dist import is_main_process
from mmengine.fileio import LocalBackend, register_backend
from mmengine.hooks import CheckpointHook
from mmengine.runner import Runner

from ..io.outputs import is_protected, replacing
from ..registry import HOOKS

POINTER, _BACKEND = "last_checkpoint", "visual_grounding"
_VALIDATED = "validated_epoch"


@register_backend(_BACKEND)
class _CarefulBackend(LocalBackend):
    """Writes a file whole or not at all, and only notes what it is asked to remove."""

    def __init__(self) -> None:
        self.stale: list[str] = []

    def put(self, obj: bytes, filepath: str | Path) -> None:
        with replacing(Path(filepath)) as partial:
            partial.write_bytes(obj)

    def remove(self, filepath: str | Path) -> None:
        self.stale.append(str(filepath))


@HOOKS.register_module()
class SafeCheckpointHook(CheckpointHook):
    """Unlike `CheckpointHook`, it deletes an old checkpoint only once the new one is whole.

    For remote storage, set `backend_args`, and it is that hook again.
    """

    backend_args: dict[str, Any] | None

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.is_local = not (
            self.backend_args or self.file_client_args or "://" in str(self.out_dir)
        )
        if self.is_local:
            self.backend_args = dict(backend=_BACKEND)

    def before_train(self, runner: Runner) -> None:
        super().before_train(runner)
        if self._missed_validation(runner):
            runner.val_loop.run()

    def after_val_epoch(self, runner: Runner, metrics: dict[str, float]) -> None:
        # A new best score saves the epoch again, and then this is in its checkpoint.
        runner.message_hub.update_info(_VALIDATED, runner.epoch)
        super().after_val_epoch(runner, metrics)

    def _missed_validation(self, runner: Runner) -> bool:
        """An epoch is saved before it is validated, so its checkpoint may lack the result."""
        loop, epoch = runner.train_loop, runner.epoch
        if not (self.by_epoch and runner.val_loop) or epoch < max(loop.val_begin, 1):
            return False
        was_due = epoch % loop.val_interval == 0 or epoch == loop.max_epochs
        is_used = self.save_best or _steps_on_metrics(runner.param_schedulers)
        return bool(was_due and is_used and runner.message_hub.get_info(_VALIDATED) != epoch)

    def _save_checkpoint_with_step(self, runner: Runner, step: int, meta: dict[str, Any]) -> None:
        if not self.is_local:
            return super()._save_checkpoint_with_step(runner, step, meta)
        self.last_ckpt = os.path.join(self.out_dir, self.filename_tmpl.format(step))
        runner.message_hub.update_info("last_ckpt", self.last_ckpt)
        with self._removing_afterwards():
            self._keep(runner, step)
            runner.save_checkpoint(
                *os.path.split(self.last_ckpt),
                save_optimizer=self.save_optimizer,
                save_param_scheduler=self.save_param_scheduler,
                meta=meta,
                by_epoch=self.by_epoch,
                backend_args=self.backend_args,
                **self.args,
            )
            if is_main_process():
                self.file_backend.put(self.last_ckpt.encode(), Path(runner.work_dir, POINTER))

    def _save_best_checkpoint(self, runner: Runner, metrics: dict[str, float]) -> None:
        with self._removing_afterwards():
            super()._save_best_checkpoint(runner, metrics)

    def _keep(self, runner: Runner, step: int) -> None:
        if self.max_keep_ckpts > 0 and step not in self.keep_ckpt_ids:
            if len(self.keep_ckpt_ids) == self.max_keep_ckpts:
                oldest = self.filename_tmpl.format(self.keep_ckpt_ids[0])
                self.file_backend.remove(os.path.join(self.out_dir, oldest))
            self.keep_ckpt_ids.append(step)
            runner.message_hub.update_info("keep_ckpt_ids", list(self.keep_ckpt_ids))

    @contextmanager
    def _removing_afterwards(self) -> Iterator[None]:
        yield
        while self.is_local and self.file_backend.stale:
            # By name: a run that was copied here must leave the original's files alone.
            path = Path(self.out_dir, Path(self.file_backend.stale.pop()).name)
            is_best = str(path) == getattr(self, "best_ckpt_path", None)
            if is_main_process() and not is_best and not is_protected(path):
                path.unlink(missing_ok=True)


def _steps_on_metrics(schedulers: Any) -> bool:
    """Look for one like `ReduceOnPlateauLR`, in a list or in a dict of lists."""
    groups = schedulers.values() if isinstance(schedulers, dict) else [schedulers or ()]
    return any(getattr(one, "need_val_args", False) for group in groups for one in group)


def latest_checkpoint(work_dir: str | Path) -> str | None:
    """Prefer the file in this folder, which may have been moved or copied since."""
    pointer = Path(work_dir, POINTER)
    if not pointer.is_file():
        return None
    named = pointer.read_text().strip()
    beside = pointer.with_name(Path(named).name)
    return str(beside) if beside.is_file() else named
