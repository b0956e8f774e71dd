from .dataset import GroundingDataset
from .readers import ReferIt3DReader, ScanListReader, ScanReferReader, SentenceReader
from .sampler import EpochSampler
from .store import SceneStore
from .transforms import (
    DrawContext,
    ParseTargetPhrase,
    RandomAffine3D,
    RandomMirror3D,
    ShuffleSentences,
)

__all__ = [
    "DrawContext",
    "EpochSampler",
    "GroundingDataset",
    "ParseTargetPhrase",
    "RandomAffine3D",
    "RandomMirror3D",
    "ReferIt3DReader",
    "ScanListReader",
    "ScanReferReader",
    "SceneStore",
    "SentenceReader",
    "ShuffleSentences",
]
