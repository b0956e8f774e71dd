"""The plugin's Runner, and the function that builds it from a config."""

from contextlib import ExitStack, suppress
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

import torch
from mmengine.config import Config
from mmengine.device import get_device
from mmengine.dist import broadcast_object_list
from mmengine.registry import RUNNERS
from mmengine.runner import Runner

from ..errors import InputError, reading
from ..io.outputs import holding
from ..io.torch_files import load_checkpoint
from .checkpoint import KEY, check_fit, needs_files, read_header, with_stored_files
from .compact import restore_tokenizer
from .devices import check_gpus_usable, synchronize_norms
from .hooks import SampleCheckHook, SubsampleHook, model_of
from .saving import latest_checkpoint
from .stock_visualization import PointFileHook, is_stock_visualization
from .work_dir import WorkDirHook


@RUNNERS.register_module()
class GroundingRunner(Runner):
    """MMEngine's Runner, changed so that runs never share logs or overwrite each other's files."""

    _timestamps: ClassVar[set[str]] = set()
    _timestamp: str

    @classmethod
    def from_cfg(cls, cfg: Config | dict[str, Any]) -> Runner:
        if cfg.get("resume") and not cfg.get("load_from"):
            cfg = deepcopy(cfg)
            cfg["load_from"] = latest_checkpoint(cfg["work_dir"])
        return super().from_cfg(cfg)

    def setup_env(self, env_cfg: dict[str, Any]) -> None:
        """Make the timestamp unique.

        MMEngine names a run by its start time in seconds. Two runs with one name would share a
        log folder, and within a process also the logger, the visualizer and the best score.
        """
        super().setup_env(env_cfg)
        names = [self._new_log_dir() if self.rank == 0 else ""]
        broadcast_object_list(names)
        self._timestamp = names[0]
        self._timestamps.add(names[0])

    def build_model(self, model: Any) -> torch.nn.Module:
        """Take the text encoder's tokenizer from the checkpoint to be loaded, not from the Hub.

        It is added here and not to the config, which is logged: a tokenizer is a megabyte of text.
        """
        if self._load_from and isinstance(model, dict) and needs_files(model):
            checkpoint = load_checkpoint(str(self._load_from), "meta")
            if KEY in checkpoint:
                restore_tokenizer(header := read_header(checkpoint, self._load_from))
                model = with_stored_files(model, header)
        return super().build_model(model)

    def wrap_model(self, model_wrapper_cfg: Any, model: torch.nn.Module) -> torch.nn.Module:
        """Apply `sync_bn` here, and hide it from MMEngine, which would replace our norms."""
        if not self.distributed or (sync_bn := self.cfg.get("sync_bn")) is None:
            return super().wrap_model(model_wrapper_cfg, model)
        synchronize_norms(model)
        self.cfg.sync_bn = None
        wrapped = super().wrap_model(model_wrapper_cfg, model)
        self.cfg.sync_bn = sync_bn
        return wrapped

    def register_hooks(self, *args: Any, **kwargs: Any) -> None:
        super().register_hooks(*args, **kwargs)
        self.register_hook(WorkDirHook())
        self.register_hook(SubsampleHook())
        self.register_hook(SampleCheckHook())
        if any(is_stock_visualization(hook) and hook.draw for hook in self.hooks):
            self.register_hook(PointFileHook())

    def dump_config(self) -> None:
        """Leave this to `WorkDirHook`, as MMEngine would replace any file of the config's name."""

    def train(self) -> torch.nn.Module:
        """Train, unless another run holds the work directory's lock. Rank 0 takes the lock."""
        with ExitStack() as stack:
            refusal = [""]
            if self.rank == 0:
                try:
                    stack.enter_context(holding(Path(self.work_dir)))
                except InputError as error:
                    refusal = [str(error)]
            broadcast_object_list(refusal)
            if refusal[0]:
                raise InputError(refusal[0])
            return super().train()

    def load_checkpoint(self, filename: str, *args: Any, **kwargs: Any) -> dict[str, Any]:
        checkpoint = super().load_checkpoint(filename, *args, **kwargs)
        if self._resume:
            # MMEngine only warns, and would go on with some layers untrained.
            shapes = {key: tensor.shape for key, tensor in checkpoint["state_dict"].items()}
            check_fit(model_of(self), shapes, filename)
        return checkpoint

    def _new_log_dir(self) -> str:
        """Create a log folder named by the timestamp, with a suffix if taken. Return its name."""
        for number in count(1):
            name = self.timestamp + f"_{number}" * (number > 1)
            if name not in self._timestamps:
                with suppress(FileExistsError):
                    Path(self.work_dir, name).mkdir()
                    break
        return name


def build_runner(config: Config) -> Runner:
    """Build the config's runner, which is a `GroundingRunner` unless it sets `runner_type`."""
    check_gpus_usable()
    if config.get("launcher", "none") != "none" and get_device() == "cpu":
        _distribute_on_cpus(config)
    build = RUNNERS.build if "runner_type" in config else GroundingRunner.from_cfg
    runner = build(config)
    if "base_batch_size" in (scaling := runner.auto_scale_lr or {}):
        # MMEngine's learning rate scaling ignores gradient accumulation.
        steps = (config.get("optim_wrapper") or {}).get("accumulative_counts", 1)
        runner.auto_scale_lr = dict(scaling, base_batch_size=scaling["base_batch_size"] / steps)
    return runner


def _distribute_on_cpus(config: Config) -> None:
    """Set up distributed training with Gloo, as MMEngine's own set-up assumes CUDA devices."""
    if config.launcher != "pytorch":
        raise InputError("without a GPU, start the ranks with torchrun and --launcher pytorch")
    if not torch.distributed.is_initialized():
        with reading("--launcher pytorch needs torchrun"):
            torch.distributed.init_process_group("gloo")
    wrapper = config.get("model_wrapper_cfg") or dict(
        broadcast_buffers=False, find_unused_parameters=config.get("find_unused_parameters", False)
    )
    config.model_wrapper_cfg = dict(wrapper, device_ids=None)
