"""The `Grounder`, and the components that can fill its slots. `interfaces.py` defines those."""

from .alignment import AlignmentLayer
from .backbones import LayoutEncoder, ObjectPointNet2, PointNet2, VoxelUNet
from .cached import CachedKeyPoints, CachedPreprocessor, CachedProposer
from .early_fusion import BUTDEncoder
from .grounder import Grounder
from .heads import (
    MatchingHead,
    POAHead,
    SATMatchingHead,
    SentenceClassifier,
)
from .necks import PLACM, SMGM, CrossModalTransformer, PLConcat
from .phrase_mask import PhraseMask
from .preprocessors import (
    GroundingPreprocessor,
    IdentificationPreprocessor,
    LayoutPreprocessor,
    ObjectPointsPreprocessor,
    VoxelPreprocessor,
)
from .proposers import (
    GivenProposer,
    GroupFreeProposer,
    PooledProposer,
    VoxelDetector,
    VoxelProposer,
)
from .reasoner import (
    BeliefMatchingHead,
    BeliefPhraseHead,
    LabelEncoder,
    RelationReasoner,
    RequestHead,
)
from .text_encoders import GRUTextEncoder, HuggingFaceTextEncoder
from .views import ViewEncoder

__all__ = [
    "PLACM",
    "SMGM",
    "AlignmentLayer",
    "BUTDEncoder",
    "BeliefMatchingHead",
    "BeliefPhraseHead",
    "CachedKeyPoints",
    "CachedPreprocessor",
    "CachedProposer",
    "CrossModalTransformer",
    "GRUTextEncoder",
    "GivenProposer",
    "Grounder",
    "GroundingPreprocessor",
    "GroupFreeProposer",
    "HuggingFaceTextEncoder",
    "IdentificationPreprocessor",
    "LabelEncoder",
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
    "RelationReasoner",
    "RequestHead",
    "SATMatchingHead",
    "SentenceClassifier",
    "ViewEncoder",
    "VoxelDetector",
    "VoxelPreprocessor",
    "VoxelProposer",
    "VoxelUNet",
]
