"""Turns the forms in which people hold ScanNet, and layouts, into prepared scenes."""

from .layout_files import prepare_layouts
from .prepare import FINDERS, prepare_scenes

__all__ = ["FINDERS", "prepare_layouts", "prepare_scenes"]
