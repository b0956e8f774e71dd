from .matching import MatchingHead
from .sentence_class import SentenceClassifier

__all__ = ["MatchingHead", "SentenceClassifier"]
