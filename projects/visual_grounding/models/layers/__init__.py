from .decoder import DecoderLayer
from .heads import attention_logits, join_heads, split_heads
from .mlp import PointMLP, position_embedding
from .packing import Packing
from .token import TokenEmbedding

__all__ = [
    "DecoderLayer",
    "Packing",
    "PointMLP",
    "TokenEmbedding",
    "attention_logits",
    "join_heads",
    "position_embedding",
    "split_heads",
]
