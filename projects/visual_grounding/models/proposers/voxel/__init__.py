"""A two-stage detector on sparse voxels: voxels vote for boxes, and a box head refines them."""

from .detector import VoxelDetector
from .proposer import VoxelProposer

__all__ = ["VoxelDetector", "VoxelProposer"]
