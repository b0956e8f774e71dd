"""Pipeline steps. Each maps a `Sample` to a `Sample`, with randomness from `sample.rng`."""

from .geometry import RandomAffine3D, RandomMirror3D
from .shuffle import ShuffleSentences

__all__ = ["RandomAffine3D", "RandomMirror3D", "ShuffleSentences"]
