from .checkpoint_hook import CheckpointFormatHook
from .gallery import GalleryHook
from .guards import FiniteLossHook
from .hooks import EpochStateHook, MetricHook, VocabularyHook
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
