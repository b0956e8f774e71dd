"""Turns the forms in which people hold ScanNet into prepared scenes."""

from .prepare import FINDERS, prepare_scenes

__all__ = ["FINDERS", "prepare_scenes"]
