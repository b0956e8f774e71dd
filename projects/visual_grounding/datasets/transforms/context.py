"""Steps that limit the objects that a sentence chooses among."""

from dataclasses import dataclass, replace

import numpy as np

from ...errors import InputError
from ...registry import TRANSFORMS
from ...structures import Description, Objects, Sample
from .base import SampleTransform


@TRANSFORMS.register_module()
@dataclass
class DrawContext(SampleTransform):
    """Keep the target and all objects with its label, then others at random up to `max_objects`.

    A detector's objects are all kept: selecting them by the target would leak the answer.

    Args:
        keep_mentioned: Also keep the objects of the sentence's phrases. For training only.
    """

    max_objects: int
    keep_mentioned: bool = False

    @property
    def candidate_limit(self) -> int:
        return self.max_objects

    @property
    def training_only(self) -> str | None:
        return "with keep_mentioned keeps each sentence's anchors" if self.keep_mentioned else None

    def __call__(self, sample: Sample) -> Sample:
        scene = sample.scene
        if scene.detections is not None or len(scene.objects or ()) <= self.max_objects:
            return sample
        objects = scene.require_objects()
        drawn = (self._draw(item, objects, sample.rng) for item in sample.descriptions)
        return replace(sample, descriptions=tuple(drawn))

    def _draw(self, item: Description, objects: Objects, rng: np.random.Generator) -> Description:
        label_of = dict(zip(objects.ids.tolist(), objects.labels, strict=True))
        labels = {label_of[id_] for id_ in item.target_ids}
        kept = {id_ for id_, label in label_of.items() if label in labels}
        if self.keep_mentioned:
            kept.update(item.mentioned_ids)
        others = [id_ for id_ in rng.permutation(objects.ids).tolist() if id_ not in kept]
        kept.update(others[: max(self.max_objects - len(kept), 0)])
        return replace(item, context_ids=tuple(sorted(kept)))


@TRANSFORMS.register_module()
@dataclass
class ThinObjects(SampleTransform):
    """Take objects out of a crowded training scene, so that a batch has little padding.

    An object is always kept if it has a target's label, or its label's last word is in a sentence.
    """

    max_objects: int
    training_only = "keeps the objects that the sentences refer to"

    def __call__(self, sample: Sample) -> Sample:
        objects = sample.scene.objects
        if objects is None or len(objects) <= self.max_objects:
            return sample
        text = " ".join(item.text for item in sample.descriptions).lower()
        needed = {
            label for item in sample.descriptions for label in _referenced_labels(item, objects)
        }
        kept = np.array([x in needed or x.split()[-1].lower() in text for x in objects.labels])
        # Large objects first, as they show where the room ends.
        priority = objects.boxes[:, 3:].max(1) * sample.rng.uniform(0.2, 1, len(objects))
        rows = np.lexsort([-priority, ~kept])[: max(self.max_objects, kept.sum())]
        return replace(sample, scene=replace(sample.scene, objects=objects.take(np.sort(rows))))


@TRANSFORMS.register_module()
@dataclass
class HideClass(SampleTransform):
    """Hide every object with the label of one random target, from all the sample's sentences.

    This teaches the model that a sentence may match no object.
    """

    probability: float = 0.3
    training_only = "chooses what to hide by the targets"

    def __call__(self, sample: Sample) -> Sample:
        scene, items = sample.scene, sample.descriptions
        if scene.detections is not None or sample.rng.random() >= self.probability:
            return sample
        objects = scene.require_objects()
        # Uniform over labels, not sentences, or it would mostly hide chairs.
        labels = sorted(
            {x for item in items for x in _referenced_labels(item, objects, of_phrases=False)}
        )
        rest = _context_without(set(sample.rng.permutation(labels)[:1]), objects, None)
        return replace(sample, descriptions=tuple(replace(x, context_ids=rest) for x in items))


@TRANSFORMS.register_module()
class HideTargetClass(SampleTransform):
    """In a test's second pass, withhold from each sentence every object with its target's label."""

    protocol_name = None  # accuracy leaves that pass out

    def __call__(self, sample: Sample) -> Sample:
        objects = sample.scene.objects
        if sample.scene.detections is not None:
            raise InputError("HideTargetClass hides true objects, and cannot hide detections")
        if objects is None or sample.repeat != 1:
            return sample
        items = (
            replace(
                x,
                context_ids=_context_without(
                    _referenced_labels(x, objects, of_phrases=False), objects, x.context_ids
                ),
            )
            for x in sample.descriptions
        )
        return replace(sample, descriptions=tuple(items))


def _referenced_labels(item: Description, objects: Objects, of_phrases: bool = True) -> set[str]:
    """Return the labels of a sentence's targets and, if `of_phrases`, of its phrases' objects."""
    ids = item.mentioned_ids if of_phrases else ()
    return {objects.labels[row] for row in objects.rows((*item.target_ids, *ids)) if row >= 0}


def _context_without(
    labels: set[str], objects: Objects, context: tuple[int, ...] | None
) -> tuple[int, ...] | None:
    """Remove the objects with these labels from a context, unless that would leave it empty."""
    pairs = zip(objects.ids.tolist(), objects.labels, strict=True)
    ids = (id_ for id_, label in pairs if label not in labels)
    return tuple(id_ for id_ in ids if context is None or id_ in context) or context
