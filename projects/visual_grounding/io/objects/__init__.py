"""Reads users' object boxes, and transforms them into the model's frame."""

from .folders import find_objects, read_layouts
from .formats import one_scene, read_scenes
from .labels import plain_label
from .placing import align_scan, fit_layout, settle, stand_upright
from .user_objects import UserObjects

__all__ = [
    "UserObjects",
    "align_scan",
    "find_objects",
    "fit_layout",
    "one_scene",
    "plain_label",
    "read_layouts",
    "read_scenes",
    "settle",
    "stand_upright",
]
