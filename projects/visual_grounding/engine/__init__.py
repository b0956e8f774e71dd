from .hooks import CheckpointFormatHook, VocabularyHook
from .muon import MuonAdamW
from .progress import ProgressBarHook

__all__ = ["CheckpointFormatHook", "MuonAdamW", "ProgressBarHook", "VocabularyHook"]
