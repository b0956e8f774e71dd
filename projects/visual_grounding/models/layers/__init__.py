from .decoder import DecoderLayer
from .mlp import PointMLP, position_embedding

__all__ = ["DecoderLayer", "PointMLP", "position_embedding"]
