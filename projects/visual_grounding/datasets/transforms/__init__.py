"""Pipeline steps. Each maps a `Sample` to a `Sample`, with randomness from `sample.rng`."""

from .context import DrawContext, HideClass, HideTargetClass, ThinObjects
from .detector import SimulateDetector
from .geometry import RandomAffine3D, RandomMirror3D
from .sentences import DropWords, GenerateSentences
from .shuffle import ShuffleSentences
from .weak import ParseTargetPhrase

__all__ = [
    "DrawContext",
    "DropWords",
    "GenerateSentences",
    "HideClass",
    "HideTargetClass",
    "ParseTargetPhrase",
    "RandomAffine3D",
    "RandomMirror3D",
    "ShuffleSentences",
    "SimulateDetector",
    "ThinObjects",
]
