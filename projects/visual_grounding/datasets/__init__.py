"""Prepared scenes and annotation files, served as training and test samples."""

from .dataset import GroundingDataset
from .readers import BaseReader, ReferIt3DReader, ScanListReader, ScanReferReader, SentenceReader
from .sampler import EpochSampler, StepSampler
from .store import SceneStore
from .transforms import (
    CropPoints,
    DrawContext,
    DropScan,
    DropWords,
    FitBoxes,
    GenerateSentences,
    GiveTrueBoxes,
    HideClass,
    HideTargetClass,
    JitterColors,
    JitterObjects,
    ParseTargetPhrase,
    PasteObjects,
    RandomAffine3D,
    RandomMirror3D,
    SampleTransform,
    ShuffleSentences,
    SimulateDetector,
    ThinObjects,
    ThinPoints,
    WarpPoints,
)
from .transforms.pipeline import build_step

__all__ = [
    "BaseReader",
    "CropPoints",
    "DrawContext",
    "DropScan",
    "DropWords",
    "EpochSampler",
    "FitBoxes",
    "GenerateSentences",
    "GiveTrueBoxes",
    "GroundingDataset",
    "HideClass",
    "HideTargetClass",
    "JitterColors",
    "JitterObjects",
    "ParseTargetPhrase",
    "PasteObjects",
    "RandomAffine3D",
    "RandomMirror3D",
    "ReferIt3DReader",
    "SampleTransform",
    "ScanListReader",
    "ScanReferReader",
    "SceneStore",
    "SentenceReader",
    "ShuffleSentences",
    "SimulateDetector",
    "StepSampler",
    "ThinObjects",
    "ThinPoints",
    "WarpPoints",
    "build_step",
]
