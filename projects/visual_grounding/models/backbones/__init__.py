"""Backbones, which encode a scene before any sentence is read."""

from .layout import LayoutEncoder
from .object_pointnet2 import ObjectPointNet2
from .pointnet2 import PointNet2
from .voxel_unet import VoxelUNet

__all__ = ["LayoutEncoder", "ObjectPointNet2", "PointNet2", "VoxelUNet"]
