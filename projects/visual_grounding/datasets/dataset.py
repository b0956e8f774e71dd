"""Joins sentences to their scenes, and deals them into samples."""

import logging
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from mmengine.dataset import Compose, DefaultSampler
from mmengine.logging import print_log
from torch.utils.data import Dataset

from ..errors import InputError
from ..registry import DATA_SAMPLERS, DATASETS, TRANSFORMS
from ..structures import Description, Sample, Scene
from ..structures.tokens import MAX_TOKENS
from .ensembles import draw_fusion
from .store import SceneStore


class Draw(NamedTuple):
    """An index that carries its randomness, so that every rank and worker deals alike."""

    sample: int
    seed: int
    epoch: int


@DATA_SAMPLERS.register_module()
class EpochSampler(DefaultSampler):
    """`DefaultSampler`, telling a `GroundingDataset` which epoch each index belongs to."""

    def __iter__(self) -> Iterator[Draw]:
        return (Draw(index, self.seed, self.epoch) for index in super().__iter__())


@DATASETS.register_module()
class GroundingDataset(Dataset[Sample]):
    """Samples of one scene and several sentences.

    Args:
        scenes: The folder of prepared scenes.
        annotations: One reader's config, or several to concatenate.
        sentences_per_sample: The inter-sentence ensemble. In test mode a sample has all of its
            scene's sentences instead, so that the scene is encoded once.
        fuse: The intra-sentence ensemble: each scene gains as many fused sentences as it has
            originals, each of between `fuse[0]` and `fuse[1]` descriptions.
        repeats: Passes over the sentences in one epoch, for data sets that are very small.
        skip_missing_scenes: Leave out the sentences whose scene is not prepared, and count them.
        only_scenes, exclude_scenes: Restrict the data set by scene id.
    """

    def __init__(
        self,
        scenes: str,
        annotations: dict[str, Any] | Sequence[dict[str, Any]],
        pipeline: Sequence[dict[str, Any]] = (),
        sentences_per_sample: int = 8,
        fuse: Sequence[int] | None = None,
        max_tokens: int = MAX_TOKENS,
        repeats: int = 1,
        skip_missing_scenes: bool = False,
        only_scenes: Sequence[str] | None = None,
        exclude_scenes: Sequence[str] = (),
        test_mode: bool = False,
    ) -> None:
        if fuse is not None and (np.shape(fuse) != (2,) or not 1 <= fuse[0] <= fuse[1]):
            raise InputError(f"fuse must be None or [fewest, most], not {fuse!r}")
        if min(sentences_per_sample, repeats) < 1:
            raise InputError("sentences_per_sample and repeats must be at least 1")
        self.store, self.test_mode = SceneStore(scenes), test_mode
        self.pipeline = Compose([TRANSFORMS.build(step) for step in pipeline])
        self.sentences_per_sample, self.fuse, self.max_tokens = (
            sentences_per_sample,
            fuse,
            max_tokens,
        )

        readers = [annotations] if isinstance(annotations, dict) else annotations
        by_scene = self._read(readers, only_scenes, exclude_scenes, skip_missing_scenes)
        self.scene_ids, self.descriptions = list(by_scene), list(by_scene.values())
        estimated = [self._check(self.store.load(name), by_scene[name]) for name in by_scene]
        self.metainfo = {"estimated_normals": 2 * sum(estimated) > len(estimated)}
        self.samples = [
            (repeat, scene, chunk)
            for repeat in range(1 if test_mode else repeats)
            for scene in range(len(by_scene))
            for chunk in range(self._num_chunks(scene))
        ]

    def __len__(self) -> int:
        return len(self.samples)

    def __getitem__(self, index: int | Draw) -> Sample:
        if not isinstance(index, Draw):
            # With another sampler, training samples are independent draws.
            index = Draw(index, 0 if self.test_mode else int(np.random.randint(2**31)), 0)
        repeat, scene, chunk = self.samples[index.sample]
        if self.test_mode:
            rng, descriptions = np.random.default_rng(0), self.descriptions[scene]
        else:
            rng = np.random.default_rng([index.seed, index.epoch, 0, index.sample])
            dealer = np.random.default_rng([index.seed, index.epoch, 1, repeat, scene])
            descriptions = self._deal(scene, chunk, dealer, rng)
        return self.pipeline(Sample(self._load(scene), tuple(descriptions), rng))

    def texts(self) -> Iterator[str]:
        return (item.text for descriptions in self.descriptions for item in descriptions)

    def _read(
        self,
        readers: Sequence[dict[str, Any]],
        only: Sequence[str] | None,
        excluded: Sequence[str],
        skip_missing: bool,
    ) -> dict[str, list[Description]]:
        by_scene = defaultdict(list)
        for reader in readers:
            if not (descriptions := DATASETS.build(reader).read()):
                raise InputError(f"{_file(reader)} has no sentences for this split")
            for item in descriptions:
                if item.scene_id not in excluded and (only is None or item.scene_id in only):
                    by_scene[item.scene_id].append(item)
        files = ", ".join(map(_file, readers))
        missing = sorted(name for name in by_scene if name not in self.store)
        if missing and not skip_missing:
            raise InputError(
                f"{self.store.root} lacks {len(missing)} of the scenes in {files}: "
                f"{', '.join(missing[:3])}{', ...' * (len(missing) > 3)}. Prepare them, or set the "
                "dataset's skip_missing_scenes=True to leave their sentences out"
            )
        left_out = sum(len(by_scene.pop(name)) for name in missing)
        if not by_scene:
            raise InputError(f"no sentence in {files} is about a chosen scene in {self.store.root}")
        if missing:
            print_log(
                f"Left out {left_out} sentences about {len(missing)} scenes that are not prepared. "
                f"Kept {sum(map(len, by_scene.values()))} about {len(by_scene)} scenes.",
                "current",
                logging.WARNING,
            )
        return dict(sorted(by_scene.items()))

    def _check(self, scene: Scene, descriptions: list[Description]) -> bool:
        """Require a box for every object referred to. Return whether normals were estimated."""
        if scene.objects is None and not self.test_mode:
            raise InputError(f"{self.store.root / scene.id} has no labels to train on")
        known = set() if scene.objects is None else set(scene.objects.ids.tolist())
        for item in descriptions if scene.objects is not None else ():
            mentioned = [i for phrase in item.phrases or () for i in phrase.object_ids]
            if unknown := {*item.target_ids, *mentioned} - known:
                raise InputError(
                    f"{self.store.root / scene.id} has no object {min(unknown)}, "
                    f"which sentence {item.key} refers to: {item.text!r}"
                )
        return scene.estimated_normals

    def _load(self, index: int) -> Scene:
        scene = self.store.load(self.scene_ids[index])
        return scene if scene.points is None else replace(scene, points=scene.points.with_heights())

    def _num_slots(self, scene: int) -> int:
        """Count a scene's originals and fusions. One described object leaves nothing to fuse."""
        descriptions = self.descriptions[scene]
        varied = any(item.target_ids != descriptions[0].target_ids for item in descriptions)
        return len(descriptions) * (2 if self.fuse and varied else 1)

    def _num_chunks(self, scene: int) -> int:
        return (
            1 if self.test_mode else math.ceil(self._num_slots(scene) / self.sentences_per_sample)
        )

    def _deal(
        self, scene: int, chunk: int, dealer: np.random.Generator, rng: np.random.Generator
    ) -> list[Description]:
        """Return one chunk of the epoch's shuffle, which `dealer` repeats for each chunk."""
        originals, size = self.descriptions[scene], self.sentences_per_sample
        slots = dealer.permutation(self._num_slots(scene))[chunk * size : (chunk + 1) * size]
        fewest, most = self.fuse or (1, 1)
        return [
            originals[slot]
            if slot < len(originals)
            else draw_fusion(originals, int(rng.integers(fewest, most + 1)), self.max_tokens, rng)
            for slot in slots
        ]


def _file(reader: dict[str, Any]) -> str:
    return str(reader.get("ann_file", reader["type"]))
