"""Acc_VG, Acc_PAG, Acc_PG and RandSelect."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.helpers import feed
from visual_grounding.datasets import GroundingDataset, ReferIt3DReader
from visual_grounding.evaluation import GroundingMetric
from visual_grounding.structures import (
    Description,
    InputsUsed,
    Objects,
    Phrase,
    Prediction,
    Sample,
    Scene,
)

# The last two boxes coincide.
BOXES = np.array([[x, 0, 0, 1, 1, 1] for x in (0, 5, 10, 10)], float)
SCENE = Scene("s", None, Objects(np.array([10, 11, 12, 13]), ("",) * 4, ("",) * 4, BOXES))


def evaluate(samples, predictions, subsets=(), meta=None):
    metric = GroundingMetric(subsets)
    metric.dataset_meta = meta
    feed(metric, samples, predictions)
    return {key.removeprefix("grounding/"): v for key, v in metric.evaluate(len(samples)).items()}


def sentence(target, *phrases, **fields):
    phrases = tuple(Phrase((0, 1), ids) for ids in phrases) or None
    return Description("s", "", (target,), phrases=phrases, **fields)


def answers(targets, phrases, boxes=BOXES, given=True):
    """Choose candidates by row. Row 4 stands for a phrase that was cut off."""
    choose = torch.eye(5)[:, :4]
    return Prediction(
        torch.tensor(boxes),
        None,
        choose[targets],
        choose[torch.tensor(phrases)],
        InputsUsed(given, labels=given),
    )


SENTENCES = (
    sentence(10, (10,), (11,), (12,)),  # target right; 1 of 2 others, as 13 is not 12
    sentence(10, (10,), (11,)),  # target wrong; both phrases right
    sentence(11, (11,)),  # target right; no other phrase; its own phrase wrong
    sentence(11, (12, 13), (10,), context_ids=(11, 12, 13)),  # right; a plural right; one cut off
    sentence(12),  # not annotated; right
)
ANSWERS = [0, 1, 1, 1, 2], [[0, 1, 3], [0, 1, 4], [0, 4, 4], [3, 4, 4], [4, 4, 4]]


def test_true_objects_by_hand(log):
    result = evaluate([Sample(SCENE, SENTENCES, None)], [answers(*ANSWERS)])
    assert result == pytest.approx(
        {
            "overall/count": 5,
            "overall/acc_vg": 4 / 5,
            "overall/annotated": 4,
            "overall/phrases": 8,
            "overall/acc_pag": (1 / 2 + 0 + 1 + 1 / 2) / 4,
            "overall/acc_pg": (2 + 2 + 0 + 1) / 8,
            "overall/randselect_pag": (1 / 4 + 0 + 1 + (2 / 3 + 0) / 2) / 4,
            "overall/randselect_pg": ((1 + 1 / 4 + 1 / 4) + (0 + 1 / 4) + 1 + (2 / 3 + 0)) / 8,
        }
    )
    assert "on true boxes with true labels" in log.getvalue()


def test_detected_boxes_by_hand(log):
    # Object 11's box is found with an IoU of 0.33, and 13's box now serves for 12.
    shifted = BOXES + np.outer([0, 0.5, 0, 0], [1, 0, 0, 0, 0, 0])
    scene = replace(SCENE, detections=replace(SCENE.objects, boxes=shifted))
    result = evaluate([Sample(scene, SENTENCES, None)], [answers(*ANSWERS, shifted)])
    assert result == pytest.approx(
        {
            **{"overall/count": 5, "overall/annotated": 4, "overall/phrases": 8},
            **{"overall/acc@0.25": 4 / 5, "overall/acc@0.5": 2 / 5},
            **{"overall/acc_pag@0.25": (1 + 0 + 1 + 1 / 2) / 4, "overall/acc_pg@0.25": 6 / 8},
            **{"overall/acc_pag@0.5": (1 / 2) / 4, "overall/acc_pg@0.5": 4 / 8},
        }
    )
    assert "on detected boxes with predicted labels" in log.getvalue()


def test_seeds_are_averaged_and_sentences_counted_once(log):
    samples = [Sample(SCENE, SENTENCES[1:2], None, repeat) for repeat in range(2)]
    predictions = [replace(answers([t], [[0, 1]]), used=InputsUsed(True)) for t in (0, 1)]
    result = evaluate(samples, predictions)
    assert [result[f"overall/{key}"] for key in ("count", "phrases", "acc_vg")] == [1, 2, 0.5]
    assert "true boxes with predicted labels, mean of 2 seeds" in log.getvalue()


@pytest.mark.parametrize(
    ("name", "counts", "scenes"),
    [("nr3d", [3255, 1619, 1085], 62), ("sr3d", [6428, 4436, 270], 131)],
)
def test_the_official_subset_counts(data, real_layouts, log, name, counts, scenes):
    reader = dict(
        type="ReferIt3DReader",
        ann_file=data / f"referit3d/{name}.csv",
        scan_list=data / "scannet/meta_data/scannetv2_val.txt",
        test_mode=True,
    )
    dataset = GroundingDataset(real_layouts, reader, test_mode=True, test_seeds=2)
    samples, predictions = list(map(dataset.__getitem__, range(len(dataset)))), []
    for sample in samples:
        objects = sample.scene.objects
        rows = objects.rows([item.target_ids[0] for item in sample.descriptions])
        scores = torch.eye(len(objects))[rows]
        predictions.append(
            Prediction(torch.tensor(objects.boxes), None, scores, None, InputsUsed(True))
        )
    subsets = ["easy", "view-dependent", "hard", "view-independent"]
    result = evaluate(samples, predictions, subsets, dataset.metainfo)
    total, *parts = counts
    expected = [*counts, *(total - part for part in parts)]
    assert [result[f"{subset}/count"] for subset in ["overall", *subsets]] == expected
    assert len(samples) == 2 * scenes and result["overall/acc_vg"] == 1
    assert "ReferIt3D's official protocol" in log.getvalue()


def test_butd_detrs_protocol(tmp_path):
    rows = [
        "scan_id,target_id,utterance,tokens,stimulus_id,mentions_target_class,correct_guess",
        "a,3,on the left,['left'],a-chair-2-3-1,True,True",
        "a,3,on the left.,['left'],a-chair-2-3-1,True,True",
        "a,3,missed,['missed'],a-chair-2-3-1,True,False",
        f'a,3,long,"{["word"] * 25}",a-chair-2-3-1,True,True',
        "a,3,unnamed,['unnamed'],a-chair-2-3-1,False,True",
    ]
    (tmp_path / "set.csv").write_text("\n".join(rows))
    (tmp_path / "scans.txt").write_text("a")

    def read(*options):
        items = ReferIt3DReader(tmp_path / "set.csv", tmp_path / "scans.txt", *options).read()
        return {item.text: "view-dependent" in item.subsets for item in items}

    assert read(True) == {"on the left": True, "on the left.": True, "missed": False}
    assert read(True, "butd") == {"on the left": True, "on the left.": False, "long": False}
    assert list(read(False, "butd")) == ["on the left", "on the left.", "missed", "long"]


@pytest.mark.parametrize("given", [True, False])
def test_a_phrase_whose_object_does_not_exist_is_wrong(given):
    sample = Sample(SCENE, (sentence(10, (99,)),), None)
    result = evaluate([sample], [answers([0], [[3]], given=given)])
    assert result["overall/acc_pg" + "@0.25" * (not given)] == 0
