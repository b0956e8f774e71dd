"""A control experiment for evaluation."""

from dataclasses import replace

import numpy as np

from ...registry import TRANSFORMS
from ...structures import Sample
from .base import SampleTransform


@TRANSFORMS.register_module()
class ShuffleSentences(SampleTransform):
    """Shuffle a scene's texts among its targets, to measure the accuracy without language."""

    def __call__(self, sample: Sample) -> Sample:
        items = sample.descriptions
        # Not `sample.rng`, so that the model draws the same points as without this step.
        order = np.random.default_rng(list(sample.scene.id.encode())).permutation(len(items))
        pairs = zip(items, order, strict=True)
        shuffled = (replace(item, text=items[other].text, phrases=None) for item, other in pairs)
        return replace(sample, descriptions=tuple(shuffled))
