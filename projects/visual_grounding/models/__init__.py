from .alignment import AlignmentLayer
from .backbones import LayoutEncoder, ObjectPointNet2, PointNet2
from .grounder import Grounder
from .heads import MatchingHead, POAHead, SATMatchingHead, SentenceClassifier
from .necks import PLACM, SMGM, CrossModalTransformer
from .phrase_mask import PhraseMask
from .preprocessors import GroundingPreprocessor, LayoutPreprocessor, ObjectPointsPreprocessor
from .proposers import GivenProposer, GroupFreeProposer
from .text_encoders import GRUTextEncoder, HuggingFaceTextEncoder
from .views import ViewEncoder

__all__ = [
    "PLACM",
    "SMGM",
    "AlignmentLayer",
    "CrossModalTransformer",
    "GRUTextEncoder",
    "GivenProposer",
    "Grounder",
    "GroundingPreprocessor",
    "GroupFreeProposer",
    "HuggingFaceTextEncoder",
    "LayoutEncoder",
    "LayoutPreprocessor",
    "MatchingHead",
    "ObjectPointNet2",
    "ObjectPointsPreprocessor",
    "POAHead",
    "PhraseMask",
    "PointNet2",
    "SATMatchingHead",
    "SentenceClassifier",
    "ViewEncoder",
]
