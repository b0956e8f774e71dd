from .labels import LabelEncoder
from .layout import LayoutEncoder
from .object_pointnet2 import ObjectPointNet2
from .pointnet2 import PointNet2
from .voxel_unet import VoxelUNet

__all__ = ["LabelEncoder", "LayoutEncoder", "ObjectPointNet2", "PointNet2", "VoxelUNet"]
