from .layout import LayoutEncoder
from .object_pointnet2 import ObjectPointNet2
from .pointnet2 import PointNet2

__all__ = ["LayoutEncoder", "ObjectPointNet2", "PointNet2"]
