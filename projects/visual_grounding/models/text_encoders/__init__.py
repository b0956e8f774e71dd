from .gru import GRUTextEncoder

__all__ = ["GRUTextEncoder"]
