"""The steps that change a scan's points, and the sampler of a fixed number of steps."""

import pickle
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from mmengine.dataset import ConcatDataset, RepeatDataset

from tests.helpers import room_sample
from visual_grounding.datasets import (
    CropPoints,
    FitBoxes,
    GroundingDataset,
    JitterColors,
    JitterObjects,
    PasteObjects,
    RandomAffine3D,
    SceneStore,
    StepSampler,
    ThinPoints,
    WarpPoints,
)
from visual_grounding.datasets.sampler import Draw


def reader(rooms, split="train"):
    return dict(type="SentenceReader", ann_file=rooms / f"{split}.json")


def extents(scene):
    for id_, box in zip(scene.objects.ids, scene.objects.boxes, strict=True):
        own = scene.points.xyz[scene.points.object_ids == id_]
        yield np.r_[own.min(0), own.max(0)], np.r_[box[:3] - box[3:] / 2, box[:3] + box[3:] / 2]


@pytest.mark.parametrize("seed", range(5))
def test_boxes_fit_their_points_after_every_step(rooms, seed):
    sample = room_sample(seed)
    paste = PasteObjects(rooms / "scenes", reader(rooms))
    steps = [paste, ThinPoints(), CropPoints(500), JitterObjects(), JitterColors(), WarpPoints()]
    for step in [*steps, RandomAffine3D(free_turn=1), FitBoxes()]:
        sample = step(sample)
    assert len(sample.scene.points) <= 500
    assert set(sample.scene.points.object_ids) - {-1} == set(sample.scene.objects.ids)
    for points, box in extents(sample.scene):
        np.testing.assert_allclose(points, box, atol=0.008)


def test_jittered_objects_take_their_boxes_along():
    before = FitBoxes()(room_sample(0))
    after = JitterObjects(probability=1)(before).scene
    moved = (after.objects.boxes != before.scene.objects.boxes).any(1)
    assert moved.tolist() == [name is not None for name in after.objects.classes]
    for points, box in extents(after):
        np.testing.assert_allclose(points, box, atol=0.01)


def test_pasted_objects_come_from_the_named_scenes_alone(rooms):
    paste, sample = PasteObjects(rooms / "scenes", reader(rooms), count=3), room_sample(0)
    train = GroundingDataset(rooms / "scenes", reader(rooms)).scene_ids
    assert (
        {name for name, _ in paste.sources} == set(train) < set(SceneStore(rooms / "scenes").ids())
    )
    scene = paste(sample).scene
    assert len(set(scene.objects.ids)) == len(sample.scene.objects) + 3
    assert set(scene.objects.ids[-3:]) <= set(scene.points.object_ids)


def test_sentences_whose_target_has_no_points_can_be_left_out(rooms, tmp_path):
    whole = GroundingDataset(rooms / "scenes", reader(rooms), test_mode=True)
    scene, hidden = whole[0].scene, whole[0].descriptions[0].target_ids
    points = scene.points.take(np.flatnonzero(scene.points.object_ids != hidden[0]))
    SceneStore(tmp_path).save(replace(scene, points=points))
    options = dict(test_mode=True, skip_missing_scenes=True, skip_unseen_targets=True)
    dataset = GroundingDataset(tmp_path, reader(rooms), **options)
    kept = tuple(item for item in whole[0].descriptions if item.target_ids != hidden)
    assert dataset[0].descriptions == kept
    dropped = len(whole[0].descriptions) - len(kept)
    assert f"without {dropped} targets that have no points" in dataset.metainfo["protocols"]


def test_each_batch_has_its_share_of_each_data_set(rooms):
    parts = [GroundingDataset(rooms / "scenes", reader(rooms, split)) for split in ("train", "val")]
    dataset, draws = ConcatDataset(parts), []
    for epoch in range(3):
        for rank in range(2):
            sampler = StepSampler(dataset, steps=len(parts[0]), batch=[1, 2], seed=0)
            sampler.epoch, sampler.rank, sampler.world_size = epoch, rank, 2
            own = list(sampler)
            assert [index < len(parts[0]) for index in own] == [True, False, False] * len(parts[0])
            draws += own
    assert set(Counter(int(x) for x in draws if x < len(parts[0])).values()) == {6}
    assert len({(int(draw), draw.epoch) for draw in draws}) == len(draws)


def test_a_sample_keeps_its_seed_through_wrappers_and_workers(rooms):
    inner = GroundingDataset(rooms / "scenes", reader(rooms), [dict(type="RandomAffine3D")])
    dataset = RepeatDataset(dict(type="ConcatDataset", datasets=[inner, inner]), 2)

    def moves(turn):
        return dataset[pickle.loads(pickle.dumps(Draw(turn * len(inner), 3, 1)))].scene.moves

    assert np.array_equal(moves(3), moves(3))
    assert not np.array_equal(moves(1), moves(3))
