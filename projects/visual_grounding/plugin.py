"""Registers every component in `mmdet3d.registry`. Name this module in `custom_imports`."""

from . import datasets, engine, evaluation, models

__all__ = ["datasets", "engine", "evaluation", "models"]
