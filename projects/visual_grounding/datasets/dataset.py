"""Groups each scene's sentences into training and test samples."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import Any

import numpy as np
from mmengine.dataset import BaseDataset

from ..errors import InputError
from ..registry import DATASETS, with_defaults
from ..structures import Description, Sample, Scene
from ..text.tokens import MAX_TOKENS
from .aliases import without_aliases
from .annotations import check_object_ids, drop_unseen_targets, read_by_scene
from .ensembles import draw_fusion
from .extras import Extras
from .protocol import describe_test
from .readers import BaseReader
from .sampler import Draw
from .store import SceneStore
from .transforms.pipeline import build_step

_SMALL_SCAN = 50_000


@DATASETS.register_module()
class GroundingDataset(BaseDataset):
    """Samples of one scene and several sentences.

    Args:
        scenes: The folder of prepared scenes.
        annotations: One reader's config, or several to concatenate.
        sentences_per_sample: Sentences per training sample (HAM's inter-sentence ensemble). In
            test mode a sample has all of its scene's sentences, so that the scene is encoded once.
        fuse: HAM's intra-sentence ensemble: each scene gains as many fused sentences as it has
            originals, each of between `fuse[0]` and `fuse[1]` descriptions.
        repeats: Passes over the sentences in one epoch, for data sets that are very small.
        skip_missing_scenes: Leave out the sentences whose scene is not prepared, and count them.
        only_scenes, exclude_scenes: Restrict the data set by scene id.
        detections: A folder of prepared layouts with a detector's boxes. A model of given objects
            chooses among these instead of the ground-truth boxes.
        views: The folder of SAT's 2D features, with a `<scene>.npy` for each scene.
        test_seeds: In test mode, how many passes over the scenes to make, each with its own seed.
        multiview: ScanRefer's `enet_feats_maxpool.hdf5`.
        predicted_labels: A layout file with a classifier's label for each true object.
        candidates: The folder that `prepare candidates` wrote, to train a neck without a detector.
        skip_unseen_targets: Leave out the sentences whose target has no point in its scan.
        options: `BaseDataset`'s `indices` (of the samples), `metainfo` and `lazy_init`.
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
        detections: str | None = None,
        views: str | None = None,
        test_seeds: int = 1,
        multiview: str | None = None,
        predicted_labels: str | None = None,
        candidates: str | None = None,
        skip_unseen_targets: bool = False,
        **options: Any,
    ) -> None:
        if fuse is not None and (np.shape(fuse) != (2,) or not 1 <= fuse[0] <= fuse[1]):
            raise InputError(f"fuse must be None or [fewest, most], not {fuse!r}")
        if min(sentences_per_sample, repeats, test_seeds) < 1:
            raise InputError("sentences_per_sample, repeats and test_seeds must be at least 1")
        self.store = SceneStore(scenes)
        self.passes = test_seeds if test_mode else repeats
        self.sentences_per_sample = sentences_per_sample
        self.fuse, self.max_tokens = fuse, max_tokens
        self.extras = Extras(detections, views, multiview, predicted_labels, candidates)
        configs = [annotations] if isinstance(annotations, dict) else annotations
        self.readers = [with_defaults(DATASETS.build(config), BaseReader) for config in configs]
        self.steps = list(map(build_step, pipeline))
        self.only_scenes, self.exclude_scenes = only_scenes, exclude_scenes
        self.skip_missing_scenes, self.skip_unseen_targets = (
            skip_missing_scenes,
            skip_unseen_targets,
        )
        self.labels: list[str] = []
        self.max_points: int | None = None
        # Unless `lazy_init` is set, this calls `load_data_list`.
        super().__init__(pipeline=self.steps, test_mode=test_mode, serialize_data=False, **options)

    def load_data_list(self) -> list[dict[str, Any]]:
        """Read and check the annotations, and list the samples."""
        self.store.check_finished()
        for reader in self.readers:
            reader.set_test_mode(self.test_mode)
        by_scene, num_scenes = read_by_scene(
            self.readers,
            self.store,
            self.only_scenes,
            self.exclude_scenes,
            self.skip_missing_scenes,
        )
        unseen = drop_unseen_targets(by_scene, self.store) if self.skip_unseen_targets else 0
        self.scene_ids, self.descriptions = list(by_scene), list(by_scene.values())
        checked = [self._check_scene(name, items) for name, items in by_scene.items()]
        estimated, fitted = np.sum(checked, 0)
        self.estimated_normals = bool(2 * estimated > len(by_scene))
        if self.test_mode:
            self._metainfo |= describe_test(self.readers, self.steps)
            if self.extras.has_detections:
                self._metainfo["candidate_limits"] = []  # a detector's objects are all kept
            notes = self._metainfo["protocols"]
            if len(by_scene) < num_scenes:
                notes.append(f"{len(by_scene)} of {num_scenes} scenes")
            if self._indices is not None:
                notes.append("on only the samples in indices")
            if unseen:
                notes.append(f"without {unseen} targets that have no points")
            if fitted:
                notes.append(f"with some true boxes fitted to a subsample in {fitted} scenes")
        return [
            dict(repeat=repeat, scene=index, chunk=chunk)
            for repeat in range(self.passes)
            for index in range(len(self.scene_ids))
            for chunk in range(self._num_chunks(index))
        ]

    def __getitem__(self, index: int) -> Sample:
        if not isinstance(index, Draw):
            # With another sampler, training samples are independent draws.
            index = Draw(index, 0 if self.test_mode else int(np.random.randint(2**31)), 0)
        repeat, scene, chunk = itemgetter("repeat", "scene", "chunk")(self.get_data_info(index))
        if self.test_mode:
            rng, descriptions = np.random.default_rng(repeat), self.descriptions[scene]
        else:
            rng = np.random.default_rng([index.seed, index.epoch, 0, index.outer_index])
            shuffler = np.random.default_rng([index.seed, index.epoch, 1, repeat, scene])
            descriptions = self._sentences_of_chunk(scene, chunk, shuffler, rng)
        return self.pipeline(Sample(self._load(scene, rng), tuple(descriptions), rng, repeat))

    def texts(self) -> Iterator[str]:
        return (item.text for descriptions in self.descriptions for item in descriptions)

    def thin_to(self, num_points: int) -> None:
        """Subsample large scans on loading, given how many points the model will sample.

        Fewer points are then transformed and sent from the workers.
        """
        if not any(step.needs_all_points for step in self.steps):
            self.max_points = max(num_points, _SMALL_SCAN)

    def _check_scene(self, name: str, descriptions: list[Description]) -> tuple[bool, bool]:
        """Validate a scene now, so as not to fail mid-run, and collect its labels.

        Returns:
            Whether the scene has estimated normals, and whether it has fitted boxes.
        """
        strict = not any(reader.allows_unknown_objects() for reader in self.readers)
        scene = self.store.load(name)
        if scene.objects is not None:
            if scene.points is None and scene.objects.scores is not None:
                raise InputError(
                    f"{self.store.root / name} holds a detector's objects. Give that folder as the "
                    "dataset's detections, and the true objects as its scenes"
                )
            check_object_ids(descriptions, scene.objects, self.store.root / name, strict)
            descriptions[:] = [without_aliases(item, scene.objects) for item in descriptions]
            self.labels += scene.objects.labels
        elif not self.test_mode:
            raise InputError(f"{self.store.root / name} has no labels to train on")
        self.extras.check(scene)
        return scene.estimated_normals, scene.has_fitted_boxes

    def _load(self, index: int, rng: np.random.Generator) -> Scene:
        scene = self.extras.join(self.store.load(self.scene_ids[index]), rng)
        if scene.points is None:
            return scene
        if scene.objects is None and np.array_equal(scene.alignment, np.eye(4)):
            scene = _centre_scene(scene)
        points = scene.require_points().with_heights()
        if self.max_points and len(points) > self.max_points and points.normals is not None:
            rows = rng.choice(len(points), self.max_points, replace=False, shuffle=False)
            points = points.take(np.sort(rows.astype(np.int32)))
        return replace(scene, points=points)

    def _num_slots(self, scene: int) -> int:
        """Count a scene's original and fused sentences. Fusing needs two distinct targets."""
        descriptions = self.descriptions[scene]
        varied = any(item.target_ids != descriptions[0].target_ids for item in descriptions)
        return len(descriptions) * (2 if self.fuse and varied else 1)

    def _num_chunks(self, scene: int) -> int:
        if self.test_mode:
            return 1
        return math.ceil(self._num_slots(scene) / self.sentences_per_sample)

    def _sentences_of_chunk(
        self, scene: int, chunk: int, shuffler: np.random.Generator, rng: np.random.Generator
    ) -> list[Description]:
        """Return one chunk of the scene's shuffled sentences. `shuffler` is seeded per scene."""
        originals, size = self.descriptions[scene], self.sentences_per_sample
        slots = shuffler.permutation(self._num_slots(scene))[chunk * size : (chunk + 1) * size]
        fewest, most = self.fuse or (1, 1)
        return [
            originals[slot]
            if slot < len(originals)
            else draw_fusion(originals, int(rng.integers(fewest, most + 1)), self.max_tokens, rng)
            for slot in slots
        ]


def _centre_scene(scene: Scene) -> Scene:
    """Centre an unaligned test scan in x and y, as it lies metres from where training scans do."""
    shift = np.eye(4)
    shift[:2, 3] = -scene.require_points().xyz[:, :2].mean(0, np.float64)
    return scene.moved(shift)
