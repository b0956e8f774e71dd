"""Writes sentences about any labelled boxes, with the object of each phrase.

Unlike the demo's sentences, these are as loose as people's: some fit more than one object.
"""

from .speak import speak

__all__ = ["speak"]
