"""Point operators with mmcv's semantics, channels last."""

from .ball_query import ball_query
from .furthest_point_sample import furthest_point_sample
from .group import group
from .samplers import SAMPLERS
from .three_nn import three_interpolate, three_nn

__all__ = [
    "SAMPLERS",
    "ball_query",
    "furthest_point_sample",
    "group",
    "three_interpolate",
    "three_nn",
]
