"""Pipeline steps. Each maps a `Sample` to a `Sample`, with randomness from `sample.rng`."""

from .context import DrawContext
from .geometry import RandomAffine3D, RandomMirror3D
from .shuffle import ShuffleSentences
from .weak import ParseTargetPhrase

__all__ = [
    "DrawContext",
    "ParseTargetPhrase",
    "RandomAffine3D",
    "RandomMirror3D",
    "ShuffleSentences",
]
