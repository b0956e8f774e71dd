"""Samples to tensors. This is part of the model, so that training and inference cannot disagree."""

from .given import LayoutPreprocessor, ObjectPointsPreprocessor
from .scan import GroundingPreprocessor, IdentificationPreprocessor
from .voxel import VoxelPreprocessor

__all__ = [
    "GroundingPreprocessor",
    "IdentificationPreprocessor",
    "LayoutPreprocessor",
    "ObjectPointsPreprocessor",
    "VoxelPreprocessor",
]
