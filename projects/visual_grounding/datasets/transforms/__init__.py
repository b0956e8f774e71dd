"""Pipeline steps. Each maps a `Sample` to a `Sample`, with randomness from `sample.rng`."""

from .base import SampleTransform
from .cloud import CropPoints, JitterColors, WarpPoints
from .context import DrawContext, HideClass, HideTargetClass, ThinObjects
from .detector import SimulateDetector
from .geometry import RandomAffine3D, RandomMirror3D
from .given import DropScan, GiveTrueBoxes
from .instances import FitBoxes, JitterObjects, ThinPoints
from .paste import PasteObjects
from .sentences import DropWords, GenerateSentences, RenameObjects
from .shuffle import ShuffleSentences
from .weak import ParseTargetPhrase

__all__ = [
    "CropPoints",
    "DrawContext",
    "DropScan",
    "DropWords",
    "FitBoxes",
    "GenerateSentences",
    "GiveTrueBoxes",
    "HideClass",
    "HideTargetClass",
    "JitterColors",
    "JitterObjects",
    "ParseTargetPhrase",
    "PasteObjects",
    "RandomAffine3D",
    "RandomMirror3D",
    "RenameObjects",
    "SampleTransform",
    "ShuffleSentences",
    "SimulateDetector",
    "ThinObjects",
    "ThinPoints",
    "WarpPoints",
]
