import json
from collections import Counter

import numpy as np
import pytest
from torch.utils.data import DataLoader

from tests.helpers import tiny_config
from visual_grounding.datasets import EpochSampler, GroundingDataset, annotations
from visual_grounding.datasets.ensembles import draw_fusion
from visual_grounding.datasets.transforms.base import PlainTransform
from visual_grounding.engine.hooks import SubsampleHook
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.structures import Description
from visual_grounding.text import tokenize


def build(rooms, ann_file=None, **options):
    reader = dict(type="SentenceReader", ann_file=str(ann_file or rooms / "train.json"))
    return GroundingDataset(str(rooms / "scenes"), reader, **options)


def with_records(tmp_path, *records):
    keys = ("scene_id", "text", "target_ids")
    (tmp_path / "set.json").write_text(
        json.dumps([dict(zip(keys, r, strict=True)) for r in records])
    )
    return tmp_path / "set.json"


def epoch(dataset, number):
    sampler = EpochSampler(dataset, seed=3)
    sampler.set_epoch(number)
    return [dataset[index] for index in sampler]


def sentences(samples):
    return [description for sample in samples for description in sample.descriptions]


def test_an_epoch_has_each_original_once_and_as_many_fusions(rooms):
    dataset = build(rooms, fuse=(2, 6), sentences_per_sample=7)
    samples, originals = epoch(dataset, 0), [d for scene in dataset.descriptions for d in scene]
    assert all(
        d.scene_id == s.scene.id and len(s.descriptions) <= 7
        for s in samples
        for d in s.descriptions
    )
    fused = [d for d in sentences(samples) if len(d.target_ids) > 1]
    assert Counter(d for d in sentences(samples) if len(d.target_ids) == 1) == Counter(originals)
    assert len(fused) == len(originals)
    assert (
        {len(set(d.target_ids)) for d in fused}
        == {len(d.target_ids) for d in fused}
        == {2, 3, 4, 5, 6}
    )
    assert all(d.text[slice(*p.span)].startswith("the ") for d in fused for p in d.phrases)


def test_ensembles_are_redrawn_each_epoch_even_in_persistent_workers(rooms):
    dataset = build(rooms, fuse=(2, 6))
    sampler = EpochSampler(dataset, seed=3)
    loader = DataLoader(
        dataset, None, sampler=sampler, num_workers=1, persistent_workers=True, collate_fn=_same
    )
    first = sentences(loader)
    sampler.set_epoch(1)
    second = sentences(loader)
    assert (first, second) == (sentences(epoch(dataset, 0)), sentences(epoch(dataset, 1)))
    assert set(first) != set(second)


def _same(sample):
    return sample


def test_ranks_share_out_one_deal(rooms, monkeypatch):
    dataset, shares = build(rooms, fuse=(2, 6)), []
    whole = sentences(epoch(dataset, 0))
    for rank in range(2):
        monkeypatch.setattr("mmengine.dataset.sampler.get_dist_info", lambda rank=rank: (rank, 2))
        shares += sentences(epoch(dataset, 0))
    assert Counter(shares) == Counter(whole)


def test_one_described_object_is_not_fused(rooms, tmp_path):
    file = with_records(tmp_path, ("train7_00000", "a", [0]), ("train7_00000", "b", [0]))
    assert sorted(d.text for d in sentences(epoch(build(rooms, file, fuse=(2, 6)), 0))) == [
        "a",
        "b",
    ]


def test_only_what_fits_is_fused():
    descriptions = [Description("s", "word " * 80, (i,)) for i in range(6)]
    fused = draw_fusion(descriptions, 6, 200, np.random.default_rng(0))
    assert len(fused.target_ids) == 2 and len(tokenize(fused.text)) == 160


def test_in_testing_a_sample_is_a_whole_scene_from_all_readers(rooms):
    reader = dict(type="SentenceReader", ann_file=str(rooms / "val.json"))
    dataset = GroundingDataset(str(rooms / "scenes"), [reader, reader], fuse=(2, 6), test_mode=True)
    assert [len(dataset[i].descriptions) for i in range(len(dataset))] == [48] * 3


def test_a_missing_scene_is_an_error_unless_skipped_and_counted(rooms, tmp_path, monkeypatch):
    file = with_records(
        tmp_path, ("gone", "a", [0]), ("gone", "b", [0]), ("train7_00000", "c", [0])
    )
    with pytest.raises(InputError, match=r"set.json: gone\. .*skip_missing_scenes"):
        build(rooms, file)
    messages = []
    monkeypatch.setattr(annotations, "print_log", lambda message, *_: messages.append(message))
    assert list(build(rooms, file, skip_missing_scenes=True).texts()) == ["c"]
    assert "Left out 2 sentences about 1 scenes" in messages[0]


def test_an_unknown_object_is_named(rooms, tmp_path):
    with pytest.raises(InputError, match=r"train7_00000 has no object 99.*'the ghost'"):
        build(rooms, with_records(tmp_path, ("train7_00000", "the ghost", [99])))


def test_training_thins_a_large_scan_to_what_the_model_draws(rooms, tmp_path, monkeypatch):
    monkeypatch.setattr("visual_grounding.datasets.dataset._SMALL_SCAN", 0)
    runner = build_runner(tiny_config(rooms, tmp_path, model__data_preprocessor__num_points=600))
    dataset = runner.train_dataloader.dataset
    dataset.pipeline.transforms.clear()
    whole = dataset[0].scene.points
    SubsampleHook().before_train(runner)
    thin = dataset[0].scene.points
    rows = (thin.xyz[:, None] == whole.xyz).all(2).argmax(1)
    assert len(set(rows)) == 600 < len(whole)
    np.testing.assert_equal(thin.arrays(), whole.take(rows).arrays())

    dataset.max_points, dataset.steps = None, [PlainTransform(lambda sample: sample)]
    SubsampleHook().before_train(runner)
    assert len(dataset[0].scene.points) == len(whole)


def test_a_fused_sentence_has_the_mean_weight_of_its_parts():
    parts = [Description("s", "it", (id_,), weight=w) for id_, w in enumerate([0.4, 0.4, 1.0])]
    rng = np.random.default_rng(0)
    assert draw_fusion(parts[:2], 2, 99, rng).weight == 0.4
    assert draw_fusion(parts, 3, 99, rng).weight == pytest.approx(0.6)
