"""Steps that choose the input of a model that takes points, boxes or both."""

from dataclasses import dataclass, replace

from ...registry import TRANSFORMS
from ...structures import Sample
from .base import SampleTransform


@TRANSFORMS.register_module()
@dataclass
class GiveTrueBoxes(SampleTransform):
    """Have the model choose among a scan's true boxes, in place of detecting.

    Args:
        labels: Give their labels and mean colours too. Otherwise it sees only their points.
    """

    labels: bool = False
    probability: float = 1.0
    protocol_name = ""  # the metric says what the model was given

    def __call__(self, sample: Sample) -> Sample:
        scene, objects = sample.scene, sample.scene.objects
        if scene.points is None or not objects or sample.rng.random() >= self.probability:
            return sample
        if not self.labels:
            objects = replace(objects, predicted_labels=("",) * len(objects), colors=None)
        return replace(sample, scene=replace(scene, objects=objects, gives_objects=True))


@TRANSFORMS.register_module()
class DropScan(SampleTransform):
    """Leave only the labelled boxes of a scene. Such a sample is several times cheaper."""

    def __call__(self, sample: Sample) -> Sample:
        return replace(sample, scene=replace(sample.scene, points=None))
