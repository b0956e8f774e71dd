from .hooks import CheckpointFormatHook, VocabularyHook
from .muon import MuonAdamW

__all__ = ["CheckpointFormatHook", "MuonAdamW", "VocabularyHook"]
