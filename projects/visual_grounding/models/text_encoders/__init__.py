"""Text encoders, which give a feature for each token and for each sentence."""

from .gru import GRUTextEncoder
from .hugging_face import HuggingFaceTextEncoder

__all__ = ["GRUTextEncoder", "HuggingFaceTextEncoder"]
