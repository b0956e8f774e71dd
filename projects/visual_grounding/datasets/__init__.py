from .dataset import GroundingDataset
from .readers import ReferIt3DReader, ScanListReader, ScanReferReader, SentenceReader
from .sampler import EpochSampler
from .store import SceneStore
from .transforms import (
    DrawContext,
    DropWords,
    GenerateSentences,
    HideClass,
    HideTargetClass,
    ParseTargetPhrase,
    RandomAffine3D,
    RandomMirror3D,
    ShuffleSentences,
    SimulateDetector,
    ThinObjects,
)

__all__ = [
    "DrawContext",
    "DropWords",
    "EpochSampler",
    "GenerateSentences",
    "GroundingDataset",
    "HideClass",
    "HideTargetClass",
    "ParseTargetPhrase",
    "RandomAffine3D",
    "RandomMirror3D",
    "ReferIt3DReader",
    "ScanListReader",
    "ScanReferReader",
    "SceneStore",
    "SentenceReader",
    "ShuffleSentences",
    "SimulateDetector",
    "ThinObjects",
]
