"""Pads the objects that a model is given, and marks which each sentence may choose among."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...structures import Objects, Sample, Scene


class CandidateSelection(NamedTuple):
    """A batch's given objects, padded to M in each scene."""

    objects: list[Objects]
    context: np.ndarray  # (S, M) bool, those that each sentence chooses among
    mask: np.ndarray  # (B, M) bool; an object in no sentence's context is padding
    are_true: bool

    @staticmethod
    def of(samples: Sequence[Sample], given: list[Objects] | None = None) -> CandidateSelection:
        given = given or [_given(sample.scene) for sample in samples]
        width, contexts = max(map(len, given)), []
        for sample, objects in zip(samples, given, strict=True):
            slot_of = slots_by_id(objects)
            contexts.append(np.zeros((len(sample.descriptions), width), bool))
            for flags, item in zip(contexts[-1], sample.descriptions, strict=True):
                ids = list(slot_of) if item.context_ids is None else item.context_ids
                mark(flags, ids, slot_of)
        mask = np.stack([rows.any(0) for rows in contexts])
        are_true = all(sample.scene.detections is None for sample in samples)
        return CandidateSelection(given, np.vstack(contexts), mask, are_true)

    def per_sentence_contexts(self, samples: Sequence[Sample]) -> np.ndarray | None:
        """Return `context`, or None if each scene's sentences can share their candidates."""
        shared = self.mask.repeat([len(sample.descriptions) for sample in samples], 0)
        return None if np.array_equal(shared, self.context) else self.context

    def boxes(self) -> np.ndarray:
        boxes = np.zeros((*self.mask.shape, 6))
        for padded, objects in zip(boxes, self.objects, strict=True):
            padded[: len(objects)] = objects.boxes
        return boxes

    def unpadded_masks(self) -> list[np.ndarray]:
        """Return each scene's mask, without the padding at its end."""
        return [row[: len(objects)] for row, objects in zip(self.mask, self.objects, strict=True)]

    def labels(self) -> list[str]:
        """Return the N real objects' labels, as lower-case words."""
        pairs = zip(self.objects, self.unpadded_masks(), strict=True)
        shown = (label for objects, rows in pairs for label in compress(objects.shown_labels, rows))
        return [label.replace("_", " ").lower() for label in shown]


def slots_by_id(objects: Objects | None) -> dict[int, int]:
    return {} if objects is None else {id_: slot for slot, id_ in enumerate(objects.ids.tolist())}


def mark(flags: np.ndarray, ids: Sequence[int], slot_of: dict[int, int]) -> None:
    """Set the flags of these object ids, in place. Unknown ids are skipped."""
    flags[[slot_of[id_] for id_ in ids if id_ in slot_of]] = True


def _given(scene: Scene) -> Objects:
    if not scene.given:
        raise InputError(f"scene {scene.id} has no objects, which this model needs")
    return scene.given
