from .backbones import PointNet2
from .grounder import Grounder
from .heads import MatchingHead, SentenceClassifier
from .necks import PLACM, SMGM
from .preprocessor import GroundingPreprocessor
from .proposers import GroupFreeProposer
from .text_encoders import GRUTextEncoder

__all__ = [
    "PLACM",
    "SMGM",
    "GRUTextEncoder",
    "Grounder",
    "GroundingPreprocessor",
    "GroupFreeProposer",
    "MatchingHead",
    "PointNet2",
    "SentenceClassifier",
]
