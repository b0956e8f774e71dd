"""Point operators with mmcv's semantics, channels last, and the layers' own operators."""

from .attention import (
    attention,
    attention_logits,
    biased_attention,
    finish_attention,
    start_attention,
)
from .ball_query import ball_query
from .dropout import dropout
from .furthest_point_sample import furthest_point_sample
from .group import group
from .host import can_branch_on_values, has_fast_bfloat16, keep_freed_memory
from .linear import linear
from .samplers import SAMPLERS
from .sparse_conv import gather_rows, stack_children, submanifold_conv, unstack_children
from .three_nn import three_interpolate, three_nn
from .voxel_grid import VoxelGrid, VoxelLevel, build_grid

__all__ = [
    "SAMPLERS",
    "VoxelGrid",
    "VoxelLevel",
    "attention",
    "attention_logits",
    "ball_query",
    "biased_attention",
    "build_grid",
    "can_branch_on_values",
    "dropout",
    "finish_attention",
    "furthest_point_sample",
    "gather_rows",
    "group",
    "has_fast_bfloat16",
    "keep_freed_memory",
    "linear",
    "stack_children",
    "start_attention",
    "submanifold_conv",
    "three_interpolate",
    "three_nn",
    "unstack_children",
]
