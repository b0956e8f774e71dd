"""Converts source data (ScanNet exports, layouts, users' scans) into prepared scenes."""

from .layout_files import prepare_layouts
from .prepare import FINDERS, prepare_scenes

__all__ = ["FINDERS", "prepare_layouts", "prepare_scenes"]
