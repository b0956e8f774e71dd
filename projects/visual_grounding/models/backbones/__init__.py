from .pointnet2 import PointNet2

__all__ = ["PointNet2"]
