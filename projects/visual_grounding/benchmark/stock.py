"""MMDetection3D's own Group-Free detector, made to run without mmcv's compiled operators."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

from ..registry import MODELS  # isort: skip

import mmcv.ops.group_points
import mmcv.ops.points_sampler
import mmdet3d
import torch
from mmdet3d.models.dense_heads import groupfree3d_head
from mmdet3d.models.layers.pointnet_modules import point_fp_module, point_sa_module
from mmengine.config import Config
from mmengine.registry import DefaultScope
from mmengine.structures import InstanceData
from torch import Tensor

from ..structures import SceneBatch, to_depth_boxes

_CONFIG = ".mim/configs/groupfree3d/groupfree3d_w2x-head-L12-O512_4xb8_scannet-seg.py"


def build_stock(options: dict[str, Any]) -> Any:
    config = Config.fromfile(Path(mmdet3d.__file__).parent / _CONFIG)
    config.merge_from_dict(options)
    with DefaultScope.overwrite_default_scope("mmdet3d"):
        return MODELS.build(config.model)


@contextmanager
def stock_operators(operators: ModuleType) -> Iterator[None]:
    """Meanwhile, have the stock modules call these point operators."""
    gather = getattr(operators, "gather_points", _gather)
    replacements = [
        (mmcv.ops.points_sampler, "furthest_point_sample", operators.furthest_point_sample),
        (mmcv.ops.group_points, "ball_query", operators.ball_query),
        (
            mmcv.ops.group_points,
            "grouping_operation",
            getattr(operators, "grouping_operation", gather),
        ),
        (point_sa_module, "gather_points", gather),
        (groupfree3d_head, "gather_points", gather),
        (point_fp_module, "three_nn", operators.three_nn),
        (
            point_fp_module,
            "three_interpolate",
            getattr(operators, "three_interpolate", _interpolate),
        ),
    ]
    with ExitStack() as stack:
        for replacement in replacements:
            stack.enter_context(patch.object(*replacement))
        yield


def stock_losses(stock: Any, scenes: SceneBatch, outputs: dict[str, Tensor]) -> dict[str, Tensor]:
    """Return the head's losses, each summed over the stages."""
    instances, semantics = [], []
    for boxes, classes, rows in zip(
        scenes.boxes, scenes.classes, scenes.point_objects, strict=True
    ):
        wanted = classes >= 0
        instances.append(
            InstanceData(bboxes_3d=to_depth_boxes(boxes[wanted]), labels_3d=classes[wanted])
        )
        semantics.append(
            classes[rows].where((classes[rows] >= 0) & (rows >= 0), stock.bbox_head.num_classes)
        )
    staged = stock.bbox_head.loss_by_feat(
        list(scenes.xyz), outputs, instances, semantics, list(scenes.point_objects)
    )
    totals: dict[str, Any] = {}
    for name, value in staged.items():
        totals[name.split(".")[-1]] = totals.get(name.split(".")[-1], 0) + value
    return totals


def _gather(features: Tensor, indices: Tensor) -> Tensor:
    """Channels first."""
    flat = indices.flatten(1)[:, None].long().expand(-1, features.shape[1], -1)
    return torch.gather(features, 2, flat).unflatten(2, indices.shape[1:])


def _interpolate(features: Tensor, indices: Tensor, weights: Tensor) -> Tensor:
    return (_gather(features, indices) * weights[:, None]).sum(-1)
