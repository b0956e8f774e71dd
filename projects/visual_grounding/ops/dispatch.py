"""Chooses between mmcv's CUDA operators and the numba kernels."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .. import compat


def compiled_operators(points: Tensor) -> ModuleType | None:
    """Return `mmcv.ops` if it can work on this tensor."""
    if not (points.is_cuda and compat.HAS_COMPILED_MMCV):
        return None
    import mmcv.ops

    return mmcv.ops


def run_kernel(kernel: Callable[..., np.ndarray], clouds: list[Tensor], *args: Any) -> Tensor:
    """Run a one-scene kernel over a batch on the host, and return to the clouds' device."""
    arrays = [cloud.detach().float().cpu().contiguous().numpy() for cloud in clouds]
    # The kernels turn coordinates into array positions, unchecked.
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
