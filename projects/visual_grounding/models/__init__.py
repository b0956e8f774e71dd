from .alignment import AlignmentLayer
from .backbones import LayoutEncoder, ObjectPointNet2, PointNet2
from .early_fusion import BUTDEncoder
from .grounder import Grounder
from .heads import MatchingHead, POAHead, SATMatchingHead, SentenceClassifier
from .necks import PLACM, SMGM, CrossModalTransformer, PLConcat
from .phrase_mask import PhraseMask
from .preprocessors import (
    GroundingPreprocessor,
    IdentificationPreprocessor,
    LayoutPreprocessor,
    ObjectPointsPreprocessor,
)
from .proposers import GivenProposer, GroupFreeProposer, PooledProposer
from .text_encoders import GRUTextEncoder, HuggingFaceTextEncoder
from .views import ViewEncoder

__all__ = [
    "PLACM",
    "SMGM",
    "AlignmentLayer",
    "BUTDEncoder",
    "CrossModalTransformer",
    "GRUTextEncoder",
    "GivenProposer",
    "Grounder",
    "GroundingPreprocessor",
    "GroupFreeProposer",
    "HuggingFaceTextEncoder",
    "IdentificationPreprocessor",
    "LayoutEncoder",
    "LayoutPreprocessor",
    "MatchingHead",
    "ObjectPointNet2",
    "ObjectPointsPreprocessor",
    "PLConcat",
    "POAHead",
    "PhraseMask",
    "PointNet2",
    "PooledProposer",
    "SATMatchingHead",
    "SentenceClassifier",
    "ViewEncoder",
]
