"""What every preprocessor makes: the sentences, and in training the true objects."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ...structures import Description, GivenObjects, Phrases, Queries, Sample, Scene
from ..interfaces import BasePreprocessor
from .selection import CandidateSelection, mark, slots_by_id

# Of ScanNet's training scans.
MEAN_COLOR = (109.8, 97.2, 83.8)


class Preprocessor(BasePreprocessor):
    """Shared code. Outside training, the true targets and phrase objects never reach the model."""

    def queries(self, samples: Sequence[Sample]) -> Queries:
        return self._queries(samples, self._hide_truth_at_test(samples, False), 1)

    def _class_indices(self, scene: Scene) -> list[int]:
        """Return the class index of each true object, or -1 if it has none."""
        raise NotImplementedError

    def _hide_truth_at_test(self, samples: Sequence[Sample], training: bool) -> list[Scene]:
        return [s.scene if training else replace(s.scene, objects=None) for s in samples]

    def _objects(self, scenes: list[Scene]) -> tuple[Tensor, Tensor]:
        """Return the true (B, K, 6) boxes and (B, K) classes, padded with 0 and -1."""
        slots = max(1, *(len(scene.objects or ()) for scene in scenes))
        boxes, classes = np.zeros((len(scenes), slots, 6)), np.full((len(scenes), slots), -1)
        for row, scene in enumerate(scenes):
            if objects := scene.objects:
                boxes[row, : len(objects)] = objects.boxes
                classes[row, : len(objects)] = self._class_indices(scene)
        return self._tensor(boxes, np.float32), self._tensor(classes, np.int64)

    def _given(self, selection: CandidateSelection, **fields: Any) -> GivenObjects:
        return GivenObjects(
            boxes=self._tensor(selection.boxes(), np.float32),
            mask=self._tensor(selection.mask, bool),
            rows=self._tensor(np.flatnonzero(selection.mask), np.int64),
            are_true=selection.are_true,
            labels=selection.labels() if self.reads_labels else None,
            **fields,
        )

    def _queries(self, samples: Sequence[Sample], scenes: list[Scene], slots: int) -> Queries:
        """Flatten the samples' sentences. `slots` is K, the padded number of true objects."""
        flat = [(row, item) for row, sample in enumerate(samples) for item in sample.descriptions]
        items = [item for _, item in flat]
        slots_by_scene = [slots_by_id(scene.objects) for scene in scenes]
        slot_maps = [slots_by_scene[row] for row, _ in flat]
        targets, matching = np.zeros((2, len(flat), slots), bool)
        for row, (item, slot_of) in enumerate(zip(items, slot_maps, strict=True)):
            mark(targets[row], item.target_ids, slot_of)
            mark(matching[row], item.matching_ids or item.target_ids, slot_of)
        has_truth = any(slots_by_scene)
        viewpoints = [item.viewpoint or (0, 0, 0, 0) for item in items]
        return Queries(
            texts=[item.text for item in items],
            scenes=self._tensor([row for row, _ in flat], np.int64),
            targets=self._tensor(targets, bool),
            phrases=self._phrases(items, slot_maps, slots),
            weights=self._tensor([item.weight for item in items], np.float32),
            matching=self._tensor(matching, bool) if has_truth else None,
            counts=self._tensor([item.count for item in items], np.int64) if has_truth else None,
            viewpoints=self._tensor(viewpoints, np.float32) if np.any(viewpoints) else None,
        )

    def _with_contexts(self, queries: Queries, samples: Sequence[Sample]) -> Queries:
        """Add `Queries.context`, if a scene's sentences choose among different objects."""
        context = CandidateSelection.of(samples).per_sentence_contexts(samples)
        return queries if context is None else replace(queries, context=self._tensor(context, bool))

    def _phrases(
        self, items: list[Description], slot_maps: list[dict[int, int]], slots: int
    ) -> Phrases:
        shape = len(items), max(1, *(len(item.phrases or ()) for item in items))
        spans, objects = np.zeros((*shape, 2)), np.zeros((*shape, slots), bool)
        for row, (item, slot_of) in enumerate(zip(items, slot_maps, strict=True)):
            for column, phrase in enumerate(item.phrases or ()):
                spans[row, column] = phrase.span
                mark(objects[row, column], phrase.object_ids, slot_of)
        return Phrases(self._tensor(spans, np.int64), self._tensor(objects, bool))

    def _tensor(self, values: Any, dtype: type) -> Tensor:
        return torch.from_numpy(np.asarray(values, dtype)).to(self.device, non_blocking=True)
