"""MMDetection3D's own Group-Free detector, made to run on a CPU by the plain operators."""

from pathlib import Path

import mmcv.ops.group_points
import mmcv.ops.points_sampler
import mmdet3d
import torch
from mmdet3d.models.dense_heads import groupfree3d_head
from mmdet3d.models.layers.pointnet_modules import point_fp_module, point_sa_module
from mmengine.config import Config

from tests.ops import plain
from visual_grounding.registry import MODELS

_CONFIG = ".mim/configs/groupfree3d/groupfree3d_w2x-head-L12-O512_4xb8_scannet-seg.py"


def run_on_cpu(monkeypatch):
    monkeypatch.setattr(
        mmcv.ops.points_sampler, "furthest_point_sample", plain.furthest_point_sample
    )
    monkeypatch.setattr(mmcv.ops.group_points, "ball_query", plain.ball_query)
    monkeypatch.setattr(mmcv.ops.group_points, "grouping_operation", plain.gather_points)
    monkeypatch.setattr(point_sa_module, "gather_points", plain.gather_points)
    monkeypatch.setattr(groupfree3d_head, "gather_points", plain.gather_points)
    monkeypatch.setattr(point_fp_module, "three_nn", plain.three_nn)
    monkeypatch.setattr(point_fp_module, "three_interpolate", plain.three_interpolate)


def build_stock(monkeypatch, options):
    run_on_cpu(monkeypatch)
    config = Config.fromfile(Path(mmdet3d.__file__).parent / _CONFIG)
    config.merge_from_dict(options)
    return unsettle(MODELS.build(config.model))


def unsettle(model):
    """Fresh norms and biases are all alike, and would hide a mix-up between them."""
    for name, tensor in model.state_dict().items():
        if tensor.is_floating_point() and tensor.ndim == 1:
            scale = name.endswith(("weight", "running_var"))
            tensor.copy_(torch.rand_like(tensor) * 0.2 + (0.9 if scale else -0.1))
    return model
