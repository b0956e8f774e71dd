from .gru import GRUTextEncoder
from .hugging_face import HuggingFaceTextEncoder

__all__ = ["GRUTextEncoder", "HuggingFaceTextEncoder"]
