"""Extends MMEngine for training and testing: the Runner, hooks, optimiser and checkpoints."""

from .checkpoint_hook import CheckpointFormatHook
from .gallery import GalleryHook
from .guards import FiniteLossHook
from .hooks import EpochStateHook, LoadPartsHook, MetricHook, VocabularyHook
from .muon import MuonAdamW
from .precision import CPUAmpOptimWrapper
from .progress import ProgressBarHook
from .runners import GroundingRunner
from .saving import SafeCheckpointHook
from .threads import ThreadsHook

__all__ = [
    "CPUAmpOptimWrapper",
    "CheckpointFormatHook",
    "EpochStateHook",
    "FiniteLossHook",
    "GalleryHook",
    "GroundingRunner",
    "LoadPartsHook",
    "MetricHook",
    "MuonAdamW",
    "ProgressBarHook",
    "SafeCheckpointHook",
    "ThreadsHook",
    "VocabularyHook",
]
