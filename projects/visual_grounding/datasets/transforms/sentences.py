"""Transforms that generate new sentences, or augment the existing ones."""

from dataclasses import dataclass, replace

from ...errors import InputError
from ...registry import TRANSFORMS
from ...structures import Description, Sample
from ...synthetic.sentences import write_natural_sentences
from .base import SampleTransform


@TRANSFORMS.register_module()
@dataclass
class GenerateSentences(SampleTransform):
    """Fill a training sample up to `total` with new sentences about its true objects.

    They replace `ScanListReader`'s placeholders, so a scene needs no sentences of its own.

    Args:
        describing: The fraction written in ScanRefer's style. The rest are in Nr3D's.
        keep: Keep the sample's own sentences.
    """

    total: int
    describing: float = 0.4
    keep: bool = True

    def __call__(self, sample: Sample) -> Sample:
        scene = sample.scene
        kept = [item for item in sample.descriptions if self.keep and item.target_ids]
        if not scene.objects:
            raise InputError(f"scene {scene.id} has no objects to write sentences about")
        count = max(self.total - len(kept), 0)
        kept += write_natural_sentences(scene.id, scene.objects, count, sample.rng, self.describing)
        return replace(sample, descriptions=tuple(kept) or sample.descriptions)


@TRANSFORMS.register_module()
@dataclass
class DropWords(SampleTransform):
    """Drop random words from sentences without phrase annotations, against memorisation."""

    probability: float = 0.1

    def __call__(self, sample: Sample) -> Sample:
        def thinned(item: Description) -> Description:
            words = [word for word in item.text.split() if sample.rng.random() >= self.probability]
            return replace(item, text=" ".join(words) or item.text)

        items = (item if item.phrases else thinned(item) for item in sample.descriptions)
        return replace(sample, descriptions=tuple(items))
