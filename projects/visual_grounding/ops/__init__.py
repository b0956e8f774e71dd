"""Point operators with mmcv's semantics, channels last, and the layers' own operators."""

from .attention import attention, attention_logits, finish_attention, start_attention
from .ball_query import ball_query
from .dropout import dropout
from .furthest_point_sample import furthest_point_sample
from .group import group
from .host import keep_freed_memory, may_inspect
from .samplers import SAMPLERS
from .three_nn import three_interpolate, three_nn

__all__ = [
    "SAMPLERS",
    "attention",
    "attention_logits",
    "ball_query",
    "dropout",
    "finish_attention",
    "furthest_point_sample",
    "group",
    "keep_freed_memory",
    "may_inspect",
    "start_attention",
    "three_interpolate",
    "three_nn",
]
