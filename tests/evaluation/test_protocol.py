"""The line above a table is true, and a test cannot see its answers."""

import json
from dataclasses import replace

import pytest
import torch

from tests.helpers import feed, room_sample, tiny_config
from visual_grounding.datasets import GroundingDataset, HideTargetClass
from visual_grounding.datasets.sources import prepare_layouts
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.evaluation import GroundingMetric, ScanReferMetric, ScoreMetric
from visual_grounding.io.layouts import objects_to_records
from visual_grounding.structures import InputsUsed, Prediction


def answer(sample, given=True):
    """What a model of given boxes and labels predicts, if it is right wherever it can be."""
    objects = sample.scene.given
    scores = torch.full((len(sample.descriptions), len(objects)), 0.01)
    for row, item in zip(scores, sample.descriptions, strict=True):
        (target,) = item.target_ids
        row[-1 if target not in (item.context_ids or [target]) else target] = 0.5
    return Prediction(
        torch.tensor(objects.boxes), None, scores, None, InputsUsed(given, given, given)
    )


@pytest.fixture
def evaluate(log):
    def run(dataset, metric=None, given=True):
        samples = [dataset[index] for index in range(len(dataset))]
        metric = metric or GroundingMetric([])
        metric.dataset_meta = dataset.metainfo
        feed(metric, samples, [answer(sample, given) for sample in samples])
        start, result = len(log.getvalue()), metric.compute_metrics(metric.results)
        return result, log.getvalue()[start:].partition("\n")[0]

    return run


@pytest.fixture
def rooms_with(rooms):
    def build(*pipeline, **options):
        reader = dict(type="SentenceReader", ann_file=rooms / "val.json")
        return GroundingDataset(rooms / "scenes", reader, pipeline, test_mode=True, **options)

    return build


def test_the_reader_filters_as_its_data_set_is_used(rooms, tmp_path, evaluate):
    rows = ["scan_id,target_id,utterance,tokens,stimulus_id,mentions_target_class,correct_guess"]
    rows += [f"val7_00000,3,it,['it'],a-chair-2-3-1,True,{guess}" for guess in (True, False)]
    (tmp_path / "set.csv").write_text("\n".join(rows))
    (tmp_path / "scans.txt").write_text("val7_00000")

    def build(for_testing, **options):
        files = dict(ann_file=tmp_path / "set.csv", scan_list=tmp_path / "scans.txt")
        reader = dict(type="ReferIt3DReader", protocol="butd", **files, **options)
        return GroundingDataset(rooms / "scenes", [reader], test_mode=for_testing)

    assert len(list(build(False).texts())) == 2
    result, title = evaluate(build(True))
    assert result["overall/count"] == 1 and "BUTD-DETR's protocol" in title
    result, title = evaluate(build(True, test_mode=False))
    assert result["overall/count"] == 2 and "BUTD-DETR's training filters" in title


@pytest.mark.parametrize(
    ("change", "title"),
    [
        (lambda r: r, "true boxes with true labels"),
        (lambda r: r | dict(score=1.0, label=r["label"].title()), "true boxes with true labels"),
        (lambda r: r | dict(center=[round(x, 2) for x in r["center"]]), "true boxes with true"),
        (lambda r: r | dict(label="thing"), "true boxes with predicted labels"),
        (lambda r: r | dict(size=[x + 0.1 for x in r["size"]]), "detected boxes with predicted"),
    ],
)
def test_true_objects_are_called_so_in_any_folder(rooms_with, tmp_path, evaluate, change, title):
    store = rooms_with().store
    layouts = {
        name: list(map(change, objects_to_records(store.load(name).objects)))
        for name in store.ids()
    }
    (tmp_path / "objects.json").write_text(json.dumps(layouts))
    prepare_layouts(tmp_path, tmp_path / "detections")
    dataset = rooms_with(detections=tmp_path / "detections")
    assert evaluate(dataset)[1].startswith(f"Grounding on {title}")
    if title.startswith("true"):
        with pytest.raises(InputError, match="makes no submission"):
            evaluate(dataset, ScanReferMetric())


@pytest.mark.parametrize(
    "step",
    [
        dict(type="DrawContext", max_objects=4, keep_mentioned=True),
        dict(type="ThinObjects", max_objects=4),
        dict(type="HideClass"),
    ],
    ids=lambda step: step["type"],
)
def test_a_step_that_uses_the_answer_is_refused_in_a_test(rooms_with, step):
    with pytest.raises(InputError, match=f"{step['type']} .* for training only"):
        rooms_with(step)


def test_the_title_names_other_steps_and_scenes_left_out(rooms_with, evaluate):
    steps = dict(type="DropWords"), dict(type="DrawContext", max_objects=9)
    dataset = rooms_with(*steps, exclude_scenes=["val7_00001"])
    assert evaluate(dataset)[1].endswith(
        "labels, after DropWords, 2 of 3 scenes, up to 9 candidates, in per cent"
    )
    assert "candidates" not in evaluate(dataset, given=False)[1]


@pytest.mark.parametrize("split", ["val", "test"])
def test_training_samples_are_not_scored(rooms, tmp_path, split):
    config = tiny_config(rooms, tmp_path, **{f"{split}_dataloader__dataset__test_mode": False})
    runner = build_runner(config)
    with pytest.raises(InputError, match=f"{split}_dataloader.dataset needs test_mode=True"):
        runner.train() if split == "val" else runner.test()


def test_only_a_pass_without_the_target_counts_as_absent(rooms_with, evaluate):
    seeds = rooms_with(dict(type="DrawContext", max_objects=4), test_seeds=2)
    assert list(evaluate(seeds, ScoreMetric())[0]) == ["calibration_error", "called_absent_present"]
    hidden = rooms_with(dict(type="HideTargetClass"), test_seeds=2)
    assert "absent_auroc" in evaluate(hidden, ScoreMetric())[0]
    assert "absent_auroc" not in evaluate(hidden, ScoreMetric(), given=False)[0]
    result, title = evaluate(hidden)
    assert result["overall/acc_vg"] == 1 and "seeds" not in title


def test_detections_cannot_be_hidden_by_a_true_label():
    sample = room_sample()
    scene = replace(sample.scene, detections=sample.scene.objects)
    with pytest.raises(InputError, match="cannot hide detections"):
        HideTargetClass()(replace(sample, scene=scene, repeat=1))
