"""Protects an earlier run's files when a new run starts in the same work directory."""

import os
import re
from pathlib import Path

from mmengine.dist import master_only
from mmengine.hooks import CheckpointHook, Hook
from mmengine.runner import Runner

from ..io.outputs import is_protected, partial_files, replacing, set_aside
from .saving import POINTER, latest_checkpoint

_STOCK_TEMPLATES = "epoch_{}.pth", "iter_{}.pth"


class WorkDirHook(Hook):
    """Moves an earlier run aside, and saves the config. `GroundingRunner` adds it.

    It acts once the data and the weights have loaded, so a run that cannot start moves nothing.
    """

    priority = "LOW"  # just before the checkpoint hook

    @master_only
    def before_train(self, runner: Runner) -> None:
        work_dir, loaded = Path(runner.work_dir), _loaded_file(runner)
        resumed = loaded if runner.cfg.get("resume") else None
        latest = latest_checkpoint(work_dir)
        continues_latest = latest is not None and _same_file(Path(latest), resumed)

        for hook in runner.hooks:
            if isinstance(hook, CheckpointHook) and "://" not in str(hook.out_dir):
                _set_aside_checkpoints(runner, hook, continues_latest, loaded)
        if resumed is not None and not continues_latest:
            # So that `--resume` continues from there, if this run stops before it has saved.
            with replacing(work_dir / POINTER) as partial:
                partial.write_bytes(os.fsencode(resumed))

        path = _config_path(runner)
        if not os.path.lexists(path) or (
            _is_dumped_config(path) and not _is_source_config(path, runner)
        ):
            _dump_config(runner)

    @master_only
    def before_test(self, runner: Runner) -> None:
        if not os.path.lexists(_config_path(runner)):
            _dump_config(runner)


def _set_aside_checkpoints(
    runner: Runner, hook: CheckpointHook, continues_latest: bool, loaded: Path | None
) -> None:
    """Move aside every checkpoint that this run could overwrite, or that could pass for its own."""
    folder = work_dir = Path(runner.work_dir)
    if hook.out_dir not in (None, runner.work_dir):
        folder = Path(hook.out_dir, work_dir.name)
    for leftover in partial_files(folder, ".pth"):
        leftover.unlink(missing_ok=True)

    steps = _checkpoint_steps(folder, hook.filename_tmpl)
    if continues_latest:
        reached = runner.epoch if hook.by_epoch else runner.iter
        to_move = [path for path, step in steps.items() if step > reached]
    else:
        # Move `last_checkpoint` first, so that a kill cannot leave it naming a moved file.
        to_move = [*work_dir.glob(POINTER), *steps]
        if to_move:
            to_move += filter(_is_dumped_config, sorted(work_dir.glob("*.py")))
    if to_move:
        in_use = [
            path for path in to_move if _same_file(path, loaded) or _is_source_config(path, runner)
        ]
        set_aside(to_move, folder, in_use)


def _checkpoint_steps(folder: Path, template: str) -> dict[Path, int]:
    """Find a folder's checkpoints, the best ones included, with their epochs or iterations."""
    steps = {}
    for name in {template, *_STOCK_TEMPLATES}:
        pattern = r"(\d+)".join(map(re.escape, re.split(r"\{.*?\}", name)))
        for path in folder.glob("*"):
            if match := re.fullmatch(f"(?:best_.+_)?{pattern}", path.name):
                steps[path] = int(match[1]) if match.groups() else 0
    return dict(sorted(steps.items()))


def _loaded_file(runner: Runner) -> Path | None:
    name = str(runner.cfg.get("load_from") or "")
    return Path(name).expanduser().absolute() if name and "://" not in name else None


def _same_file(path: Path, other: Path | None) -> bool:
    return other is not None and path.exists() and other.exists() and path.samefile(other)


def _config_path(runner: Runner) -> Path:
    """Where MMEngine saves the config."""
    return Path(runner.work_dir, Path(runner.cfg.filename or f"{runner.timestamp}.py").name)


def _dump_config(runner: Runner) -> None:
    with replacing(_config_path(runner)) as partial:
        runner.cfg.dump(str(partial))


def _is_dumped_config(path: Path) -> bool:
    """Tell whether a run saved this config. MMEngine keeps a second copy with each run's log."""
    copies = path.parent.glob("*/vis_data/config.py")
    return not is_protected(path) and any(c.read_bytes() == path.read_bytes() for c in copies)


def _is_source_config(path: Path, runner: Runner) -> bool:
    """Tell whether a file is this run's config, or one that it inherits."""
    return path.suffix == ".py" and path.read_text("utf-8") in (runner.cfg.text or "")
