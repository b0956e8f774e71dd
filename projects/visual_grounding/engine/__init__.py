from .gallery import GalleryHook
from .hooks import CheckpointFormatHook, MetricHook, VocabularyHook
from .muon import MuonAdamW
from .progress import ProgressBarHook

__all__ = [
    "CheckpointFormatHook",
    "GalleryHook",
    "MetricHook",
    "MuonAdamW",
    "ProgressBarHook",
    "VocabularyHook",
]
