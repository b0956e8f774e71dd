"""Transforms that generate new sentences, or augment the existing ones."""

from dataclasses import dataclass, replace

from ...errors import InputError
from ...registry import TRANSFORMS
from ...structures import Description, Sample
from ...synthetic.sentences import write_natural_sentences, write_requests
from ...synthetic.sentences.everyday import OTHER_LABELS, SYNONYMS
from ...synthetic.sentences.lexicon import UNNAMED
from .base import SampleTransform


@TRANSFORMS.register_module()
@dataclass
class GenerateSentences(SampleTransform):
    """Fill a training sample up to `total` with new sentences about its true objects.

    They replace `ScanListReader`'s placeholders, so a scene needs no sentences of its own.

    Args:
        describing: The fraction written in ScanRefer's style. The rest are in Nr3D's.
        keep: Keep the sample's own sentences.
        requests: How many of the new sentences are requests to a robot, which any number of objects
            may fit. Some have a viewpoint, so no later step may move the scene.
    """

    total: int
    describing: float = 0.4
    keep: bool = True
    requests: int = 0

    def __call__(self, sample: Sample) -> Sample:
        scene = sample.scene
        kept = [item for item in sample.descriptions if self.keep and item.is_labelled]
        if not scene.objects:
            raise InputError(f"scene {scene.id} has no objects to write sentences about")
        if count := min(self.requests, max(self.total - len(kept), 0)):
            kept += write_requests(scene.id, scene.objects, count, sample.rng)
        count = max(self.total - len(kept), 0)
        kept += write_natural_sentences(scene.id, scene.objects, count, sample.rng, self.describing)
        return replace(sample, descriptions=tuple(kept) or sample.descriptions)


@TRANSFORMS.register_module()
@dataclass
class RenameObjects(SampleTransform):
    """Vary a scene's labels before sentences are generated, so that any label works later.

    Args:
        synonym, other: The chances that a label becomes a synonym, and an unrelated thing's name.
    """

    synonym: float = 0.12
    other: float = 0.08

    def __call__(self, sample: Sample) -> Sample:
        objects, rng = sample.scene.require_objects(), sample.rng

        def renamed(label: str) -> str:
            draw, choices = rng.random(), [label]
            if label == "object" or (label not in UNNAMED and draw < self.other):
                choices = OTHER_LABELS
            elif draw > 1 - self.synonym:
                choices = SYNONYMS.get(label, choices)
            return choices[rng.integers(len(choices))]

        names = {label: renamed(label) for label in dict.fromkeys(objects.labels)}
        # Each piece of clutter is a thing of its own, and some stay unnamed.
        labels = tuple(
            names[x] if x != "object" else renamed(x) if rng.random() < 0.6 else x
            for x in objects.labels
        )
        return replace(sample, scene=replace(sample.scene, objects=replace(objects, labels=labels)))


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
