from .belief import BeliefMatchingHead, BeliefPhraseHead
from .matching import MatchingHead, SATMatchingHead
from .poa import POAHead
from .sentence_class import SentenceClassifier

__all__ = [
    "BeliefMatchingHead",
    "BeliefPhraseHead",
    "MatchingHead",
    "POAHead",
    "SATMatchingHead",
    "SentenceClassifier",
]
