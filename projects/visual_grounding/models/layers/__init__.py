"""Layers that several components use."""

from .color import ColorEmbedding
from .decoder import Attention, DecoderLayer, FeedForward
from .heads import join_heads, split_heads
from .mlp import Dropout, PointMLP, position_embedding
from .packing import Packing, put_back, to_front
from .set_abstraction import SetAbstraction
from .sparse import Bottleneck, SceneAttention
from .token import TokenEmbedding

__all__ = [
    "Attention",
    "Bottleneck",
    "ColorEmbedding",
    "DecoderLayer",
    "Dropout",
    "FeedForward",
    "Packing",
    "PointMLP",
    "SceneAttention",
    "SetAbstraction",
    "TokenEmbedding",
    "join_heads",
    "position_embedding",
    "put_back",
    "split_heads",
    "to_front",
]
