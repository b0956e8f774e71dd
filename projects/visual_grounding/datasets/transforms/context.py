"""ReferIt3D's limit on the objects that a sentence chooses among."""

from dataclasses import dataclass, replace

import numpy as np

from ...registry import TRANSFORMS
from ...structures import Description, Objects, Sample


@TRANSFORMS.register_module()
@dataclass
class DrawContext:
    """Keep the target and all objects with its label, then others at random up to `max_objects`.

    A detector's objects are all kept: choosing among them by the target would give it away.

    Args:
        keep_mentioned: Also keep the objects of the sentence's phrases. For training only.
    """

    max_objects: int
    keep_mentioned: bool = False

    @property
    def protocol_name(self) -> str:
        return f"up to {self.max_objects} candidates"

    def __call__(self, sample: Sample) -> Sample:
        objects = sample.scene.objects
        if sample.scene.detections is not None or len(objects or ()) <= self.max_objects:
            return sample
        assert objects is not None
        drawn = (self._draw(item, objects, sample.rng) for item in sample.descriptions)
        return replace(sample, descriptions=tuple(drawn))

    def _draw(self, item: Description, objects: Objects, rng: np.random.Generator) -> Description:
        label_of = dict(zip(objects.ids.tolist(), objects.labels, strict=True))
        labels = {label_of[id_] for id_ in item.target_ids}
        kept = {id_ for id_, label in label_of.items() if label in labels}
        if self.keep_mentioned:
            kept.update(id_ for phrase in item.phrases or () for id_ in phrase.object_ids)
        others = [id_ for id_ in rng.permutation(objects.ids).tolist() if id_ not in kept]
        kept.update(others[: max(self.max_objects - len(kept), 0)])
        return replace(item, context_ids=tuple(sorted(kept)))
