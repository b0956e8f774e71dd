"""Proposers, which find or describe the objects that a sentence can choose among."""

from .given import GivenProposer
from .group_free import GroupFreeProposer
from .pooled import PooledProposer
from .voxel import VoxelDetector, VoxelProposer

__all__ = ["GivenProposer", "GroupFreeProposer", "PooledProposer", "VoxelDetector", "VoxelProposer"]
