"""Writes sentences about any labelled boxes, and records the object of each phrase."""

from .exact import write_exact_sentences
from .requests import write_requests
from .writer import write_natural_sentences

__all__ = ["write_exact_sentences", "write_natural_sentences", "write_requests"]
