"""Our point operators with mmcv's signatures, channels first, for MMDetection3D's own modules."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

import torch
from torch import Tensor

from .. import compat
from .ball_query import ball_query
from .furthest_point_sample import furthest_point_sample
from .three_nn import three_nn

_POINTNET = "mmdet3d.models.layers.pointnet_modules"
# Where the stock modules look up each operator.
_CALLERS = (
    ("mmcv.ops.points_sampler", "furthest_point_sample"),
    ("mmcv.ops.points_sampler", "furthest_point_sample_with_dist"),
    ("mmcv.ops.group_points", "ball_query"),
    ("mmcv.ops.group_points", "grouping_operation"),
    (f"{_POINTNET}.point_sa_module", "gather_points"),
    (f"{_POINTNET}.point_fp_module", "three_nn"),
    (f"{_POINTNET}.point_fp_module", "three_interpolate"),
    ("mmdet3d.models.dense_heads.groupfree3d_head", "gather_points"),
)


def callers() -> list[tuple[ModuleType, str]]:
    """Return each stock module that calls a point operator, and the operator's name."""
    return [(import_module(module), name) for module, name in _CALLERS]


@cache
def use_in_stock_modules() -> None:
    """From now on, run ours wherever mmcv's cannot run: on a CPU, or with mmcv-lite."""
    for module, name in callers():
        vars(module)[name] = _fallback(vars(module)[name], OPERATORS[name])


def _fallback(compiled: Callable[..., Any], ours: Callable[..., Any]) -> Callable[..., Any]:
    def operator(*args: Any) -> Any:
        on_gpu = any(torch.is_tensor(arg) and arg.is_cuda for arg in args)
        return (compiled if on_gpu and compat.HAS_COMPILED_MMCV else ours)(*args)

    return operator


def _sample_by_distances(distances: Tensor, count: int) -> Tensor:
    """Furthest point sampling on a (B, N, N) matrix."""
    scenes = torch.arange(len(distances), device=distances.device)
    picks, nearest = [torch.zeros_like(scenes)], distances[:, 0].detach()
    for _ in range(count - 1):
        picks.append(nearest.argmax(1))
        nearest = nearest.minimum(distances[scenes, picks[-1]].detach())
    return torch.stack(picks, 1)


def _ball_query(
    min_radius: float, radius: float, count: int, xyz: Tensor, centers: Tensor
) -> Tensor:
    return ball_query(xyz, centers, radius, count, min_radius)


def _gather(features: Tensor, indices: Tensor) -> Tensor:
    flat = indices.flatten(1)[:, None].long().expand(-1, features.shape[1], -1)
    return torch.gather(features, 2, flat).unflatten(2, indices.shape[1:])


def _interpolate(features: Tensor, indices: Tensor, weights: Tensor) -> Tensor:
    return (_gather(features, indices) * weights[:, None]).sum(-1)


OPERATORS: dict[str, Callable[..., Any]] = {
    "furthest_point_sample": furthest_point_sample,
    "furthest_point_sample_with_dist": _sample_by_distances,
    "ball_query": _ball_query,
    "grouping_operation": _gather,
    "gather_points": _gather,
    "three_nn": three_nn,
    "three_interpolate": _interpolate,
}
