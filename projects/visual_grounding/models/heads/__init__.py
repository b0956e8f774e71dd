"""Heads, which turn fused features into scores and losses."""

from .matching import MatchingHead, SATMatchingHead
from .poa import POAHead
from .sentence_class import SentenceClassifier

__all__ = [
    "MatchingHead",
    "POAHead",
    "SATMatchingHead",
    "SentenceClassifier",
]
