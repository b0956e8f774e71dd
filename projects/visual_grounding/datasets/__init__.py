from .dataset import EpochSampler, GroundingDataset
from .readers import ReferIt3DReader, ScanReferReader, SentenceReader
from .store import SceneStore
from .transforms import RandomAffine3D, RandomMirror3D, ShuffleSentences

__all__ = [
    "EpochSampler",
    "GroundingDataset",
    "RandomAffine3D",
    "RandomMirror3D",
    "ReferIt3DReader",
    "ScanReferReader",
    "SceneStore",
    "SentenceReader",
    "ShuffleSentences",
]
