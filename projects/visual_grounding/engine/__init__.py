from .hooks import CheckpointFormatHook, MetricHook, VocabularyHook
from .muon import MuonAdamW
from .progress import ProgressBarHook

__all__ = ["CheckpointFormatHook", "MetricHook", "MuonAdamW", "ProgressBarHook", "VocabularyHook"]
