"""Deals a data set's sentences into samples."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from mmengine.dataset import Compose
from torch.utils.data import Dataset

from ..errors import InputError
from ..registry import DATASETS, TRANSFORMS
from ..structures import Description, Sample, Scene
from ..structures.tokens import MAX_TOKENS
from .annotations import check_object_ids, read_by_scene
from .ensembles import draw_fusion
from .sampler import Draw
from .store import SceneStore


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
        self.sentences_per_sample = sentences_per_sample
        self.fuse, self.max_tokens = fuse, max_tokens

        by_scene = read_by_scene(
            annotations, self.store, only_scenes, exclude_scenes, skip_missing_scenes
        )
        self.scene_ids, self.descriptions = list(by_scene), list(by_scene.values())
        estimated = 0
        for scene in map(self.store.load, by_scene):
            if scene.objects is not None:
                check_object_ids(by_scene[scene.id], scene.objects, self.store.root / scene.id)
            elif not test_mode:
                raise InputError(f"{self.store.root / scene.id} has no labels to train on")
            estimated += scene.estimated_normals
        self.metainfo = {"estimated_normals": 2 * estimated > len(by_scene)}
        self.samples = [
            (repeat, index, chunk)
            for repeat in range(1 if test_mode else repeats)
            for index in range(len(by_scene))
            for chunk in range(self._num_chunks(index))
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

    def _load(self, index: int) -> Scene:
        scene = self.store.load(self.scene_ids[index])
        return scene if scene.points is None else replace(scene, points=scene.points.with_heights())

    def _num_slots(self, scene: int) -> int:
        """Count a scene's originals and fusions. One described object leaves nothing to fuse."""
        descriptions = self.descriptions[scene]
        varied = any(item.target_ids != descriptions[0].target_ids for item in descriptions)
        return len(descriptions) * (2 if self.fuse and varied else 1)

    def _num_chunks(self, scene: int) -> int:
        if self.test_mode:
            return 1
        return math.ceil(self._num_slots(scene) / self.sentences_per_sample)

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
