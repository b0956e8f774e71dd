"""Saves checkpoints atomically, so that a kill or a full disk leaves the last one intact."""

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
class _AtomicBackend(LocalBackend):
    """Writes files atomically, and defers removals by listing them in `stale`."""

    def __init__(self) -> None:
        self.stale: list[str] = []

    def put(self, obj: bytes, filepath: str | Path) -> None:
        with replacing(Path(filepath)) as partial:
            partial.write_bytes(obj)

    def remove(self, filepath: str | Path) -> None:
        self.stale.append(str(filepath))


@HOOKS.register_module()
class SafeCheckpointHook(CheckpointHook):
    """A `CheckpointHook` that deletes an old checkpoint only once the new one is fully written.

    With remote storage (`backend_args`), it behaves exactly as `CheckpointHook`.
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
        # Set first: a new best score saves the epoch's checkpoint again, with this marker in it.
        runner.message_hub.update_info(_VALIDATED, runner.epoch)
        super().after_val_epoch(runner, metrics)

    def _missed_validation(self, runner: Runner) -> bool:
        """Whether the resumed epoch still needs validating, as it was saved before validation."""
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
        with self._deferred_removal():
            self._rotate_checkpoints(runner, step)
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
        with self._deferred_removal():
            super()._save_best_checkpoint(runner, metrics)

    def _rotate_checkpoints(self, runner: Runner, step: int) -> None:
        """Record this checkpoint, and mark the oldest for removal if over `max_keep_ckpts`."""
        if self.max_keep_ckpts > 0 and step not in self.keep_ckpt_ids:
            if len(self.keep_ckpt_ids) == self.max_keep_ckpts:
                oldest = self.filename_tmpl.format(self.keep_ckpt_ids[0])
                self.file_backend.remove(os.path.join(self.out_dir, oldest))
            self.keep_ckpt_ids.append(step)
            runner.message_hub.update_info("keep_ckpt_ids", list(self.keep_ckpt_ids))

    @contextmanager
    def _deferred_removal(self) -> Iterator[None]:
        """Delete the checkpoints that the block marked as stale, once it has succeeded."""
        yield
        while self.is_local and self.file_backend.stale:
            # Use only the file name, so that a copied run never deletes the original's files.
            path = Path(self.out_dir, Path(self.file_backend.stale.pop()).name)
            is_best = str(path) == getattr(self, "best_ckpt_path", None)
            if is_main_process() and not is_best and not is_protected(path):
                path.unlink(missing_ok=True)


def _steps_on_metrics(schedulers: Any) -> bool:
    """Whether any scheduler needs validation metrics, as `ReduceOnPlateauLR` does."""
    groups = schedulers.values() if isinstance(schedulers, dict) else [schedulers or ()]
    return any(getattr(one, "need_val_args", False) for group in groups for one in group)


def latest_checkpoint(work_dir: str | Path) -> str | None:
    """Return the path in `last_checkpoint`, or None.

    A file of that name in `work_dir` is preferred, since the folder may have been moved or copied.
    """
    pointer = Path(work_dir, POINTER)
    if not pointer.is_file():
        return None
    named = pointer.read_text().strip()
    local = pointer.with_name(Path(named).name)
    return str(local) if local.is_file() else named
