"""Checks and settings for training on GPUs."""

import torch
from torch import nn

from ..errors import InputError
from ..models.layers.mlp import BatchNorm


def check_gpus_usable() -> None:
    """Stop if a run would fall back on the CPU although there are GPUs."""
    # The count comes from the driver's management library, which works even if CUDA cannot start.
    if not torch.cuda.is_available() and (count := torch.cuda.device_count()):
        raise InputError(
            f"this torch is built for CUDA {torch.version.cuda}, and cannot use the {count} GPUs "
            "here, most likely because their driver is older. Install a torch that fits the "
            "driver, or set CUDA_VISIBLE_DEVICES= to run on the CPU"
        )


def synchronize_norms(module: nn.Module) -> None:
    """Make every BatchNorm use the statistics of all ranks.

    Ours stay as they are, since `SyncBatchNorm` would count padding rows.
    """
    for name, child in module.named_children():
        if isinstance(child, BatchNorm):
            child.synchronized = True
        elif isinstance(child, nn.modules.batchnorm._BatchNorm):
            module.add_module(name, nn.SyncBatchNorm.convert_sync_batchnorm(child))
        else:
            synchronize_norms(child)
