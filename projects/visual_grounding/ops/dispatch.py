"""Chooses among the numba kernels, the Triton kernels and mmcv's compiled operators."""

import os
import shutil
import sysconfig
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .. import compat
from ..errors import InputError

VARIABLE = "VISUAL_GROUNDING_OPS"


def operator(shape: Callable[..., tuple[int, ...]]) -> Callable[[Callable[..., Tensor]], Any]:
    """Register a function as a torch operator, so that `torch.compile` can trace calls of it.

    It must return int64 indices, whose shape `shape` computes from the arguments.
    `torch.library.custom_op` would import the compiler on the first call, which takes a second.
    """

    def register(function: Callable[..., Tensor]) -> Any:
        name = function.__module__.rpartition(".")[2]
        qualified = f"visual_grounding::{name}"
        torch.library.define(qualified, torch.library.infer_schema(function, mutates_args=()))
        torch.library.impl(qualified, "default", partial(_on_own_device, function))
        torch.library.register_fake(qualified, lambda *args: args[0].new_empty(shape(*args)).long())
        return getattr(torch.ops.visual_grounding, name)

    return register


def _on_own_device(function: Callable[..., Tensor], points: Tensor, *args: Any) -> Tensor:
    """Triton launches on the current GPU, wherever the tensors are."""
    with torch.cuda.device_of(points):
        return function(points, *args)


@cache
def has_triton() -> bool:
    """Triton needs no CUDA toolkit, but builds its launcher with a C compiler and `Python.h`."""
    compilers = os.environ.get("CC", "gcc"), "clang"
    has_header = Path(sysconfig.get_config_var("INCLUDEPY"), "Python.h").is_file()
    return has_header and find_spec("triton") is not None and any(map(shutil.which, compilers))


def gpu_operators(points: Tensor) -> ModuleType | None:
    """Return a module with mmcv's point operators for this tensor, or None for the CPU kernels."""
    if not points.is_cuda:
        return None
    available = {"triton": has_triton(), "mmcv": compat.HAS_COMPILED_MMCV, "cpu": True}
    choice = os.environ.get(VARIABLE) or next(filter(available.get, available))
    if not available.get(choice):
        usable = ", ".join(filter(available.get, available))
        raise InputError(f"{VARIABLE} is {choice!r}, and this installation has: {usable}")
    modules = {"triton": f"{__package__}.triton_kernels", "mmcv": "mmcv.ops"}
    return import_module(modules[choice]) if choice in modules else None


def run_kernel(kernel: Callable[..., np.ndarray], clouds: list[Tensor], *args: Any) -> Tensor:
    """Run a one-scene kernel over a batch on the host, and return to the clouds' device."""
    arrays = [cloud.detach().cpu().contiguous().numpy() for cloud in clouds]
    # The kernels index arrays by coordinate, with no bounds check.
    if not all(np.isfinite(array[..., :3]).all() for array in arrays):
        raise ValueError("coordinates must be finite")
    results = [kernel(*scene, *args) for scene in zip(*arrays, strict=True)]
    return torch.from_numpy(np.stack(results)).to(clouds[0].device)


def check_xyz(**clouds: Tensor) -> None:
    """Require non-empty (B, N, 3) tensors with one B."""
    for name, cloud in clouds.items():
        if cloud.ndim != 3 or cloud.shape[2] != 3 or cloud.numel() == 0:
            raise ValueError(f"{name} must be a non-empty (B, N, 3), not {tuple(cloud.shape)}")
    if len({len(cloud) for cloud in clouds.values()}) > 1:
        raise ValueError(f"{' and '.join(clouds)} differ in batch size")
