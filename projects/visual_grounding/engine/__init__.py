from .gallery import GalleryHook
from .guards import EpochStateHook, FiniteLossHook
from .hooks import CheckpointFormatHook, MetricHook, VocabularyHook
from .muon import MuonAdamW
from .progress import ProgressBarHook
from .saving import SafeCheckpointHook

__all__ = [
    "CheckpointFormatHook",
    "EpochStateHook",
    "FiniteLossHook",
    "GalleryHook",
    "MetricHook",
    "MuonAdamW",
    "ProgressBarHook",
    "SafeCheckpointHook",
    "VocabularyHook",
]
