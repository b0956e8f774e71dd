from .dataset import GroundingDataset
from .readers import ReferIt3DReader, ScanReferReader, SentenceReader
from .sampler import EpochSampler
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
