"""The reasoner: a neck, its two heads and a label encoder, which work together.

It keeps a belief over the candidates for each noun phrase, and refines the beliefs with the
geometry of the room. Neither paper has it. `docs/reasoner.md` explains it.
"""

from .heads import BeliefMatchingHead, BeliefPhraseHead
from .labels import LabelEncoder
from .mentions import find_mentions
from .neck import RelationReasoner
from .request_head import RequestHead

__all__ = [
    "BeliefMatchingHead",
    "BeliefPhraseHead",
    "LabelEncoder",
    "RelationReasoner",
    "RequestHead",
    "find_mentions",
]
