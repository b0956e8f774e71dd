"""Makes MMEngine's Runner from a config."""

from typing import Any

import torch
from mmengine.config import Config
from mmengine.device import get_device
from mmengine.registry import RUNNERS
from mmengine.runner import Runner

from ..compat import load_checkpoint
from ..errors import InputError, reading
from ..models.text_encoders.pretrained import files_from
from .checkpoint import KEY
from .saving import latest_checkpoint


def build_runner(config: Config) -> Runner:
    if config.get("launcher", "none") != "none" and get_device() == "cpu":
        _distribute_on_cpus(config)
    with files_from(_stored_text_encoder(config)):
        runner = RUNNERS.build(config) if "runner_type" in config else Runner.from_cfg(config)
    if "base_batch_size" in (scaling := runner.auto_scale_lr or {}):
        # MMEngine counts one step's scenes, however many steps make an update.
        steps = (config.get("optim_wrapper") or {}).get("accumulative_counts", 1)
        runner.auto_scale_lr = dict(scaling, base_batch_size=scaling["base_batch_size"] / steps)
    return runner


def _distribute_on_cpus(config: Config) -> None:
    """MMEngine would choose a CUDA device, both to start the group and to wrap the model."""
    if config.launcher != "pytorch":
        raise InputError("without a GPU, start the ranks with torchrun and --launcher pytorch")
    if not torch.distributed.is_initialized():
        with reading("--launcher pytorch needs torchrun"):
            torch.distributed.init_process_group("gloo")
    wrapper = config.get("model_wrapper_cfg") or dict(
        broadcast_buffers=False, find_unused_parameters=config.get("find_unused_parameters", False)
    )
    config.model_wrapper_cfg = dict(wrapper, device_ids=None)


def _stored_text_encoder(config: Config) -> dict[str, Any]:
    """Look into the checkpoint that the Runner will load, so that it needs no network."""
    if (config.model.get("text_encoder") or {}).get("type") != "HuggingFaceTextEncoder":
        return {}
    path = config.get("load_from") or (config.get("resume") and latest_checkpoint(config.work_dir))
    header = load_checkpoint(str(path), "meta").get(KEY, {}) if path else {}
    return header.get("model", {}).get("text_encoder") or {}
