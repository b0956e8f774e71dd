"""Scoring sentences that have no target, or several."""

import json
import pickle
from dataclasses import replace
from itertools import permutations
from math import prod

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from mmengine.evaluator import DumpResults, Evaluator

from tests.helpers import feed
from visual_grounding.datasets import HideTargetClass
from visual_grounding.errors import InputError
from visual_grounding.evaluation import F1Metric, GroundingMetric, ScanReferMetric, ScoreMetric
from visual_grounding.evaluation.comparison import differences, pair_rows
from visual_grounding.evaluation.f1 import f1_scores
from visual_grounding.structures import (
    Description,
    InputsUsed,
    Objects,
    Phrase,
    Prediction,
    Sample,
    Scene,
    from_data_sample,
    to_data_sample,
)

AMONG_GIVEN = InputsUsed(True, True, True)


def cubes(*xs):
    return np.array([[x, 0, 0, 1, 1, 1] for x in xs], float)


def room(boxes, labels=None):
    """The objects' ids are 10, 11 and so on, so that none is its own row."""
    labels = labels or ("chair",) * len(boxes)
    return Scene("room", None, Objects(10 + np.arange(len(boxes)), labels, labels, boxes))


ROOM = room(cubes(0, 3, 6), ("chair", "chair", "bed"))


def sentence(*ids, subset="", **fields):
    fields = dict(matching_ids=ids, subsets=frozenset(subset.split())) | fields
    return Description("room", "some words", ids, **fields)


def answers(boxes, *sets, **fields):
    """A prediction that matches these rows to each sentence, and ranks earlier boxes higher."""
    fits = torch.tensor([[float(row in rows) for row in range(len(boxes))] for rows in sets])
    scores = torch.nn.functional.normalize(fits / torch.arange(1, len(boxes) + 1), p=1)
    counts = torch.zeros(len(sets), dtype=torch.long)
    return Prediction(torch.tensor(boxes), None, scores, fit_chances=fits, counts=counts, **fields)


def evaluate(metric, sentences, *passes, scene=ROOM, step=lambda sample: sample):
    samples = [step(Sample(scene, tuple(sentences), None, n)) for n in range(len(passes))]
    feed(metric, samples, passes)
    return metric.compute_metrics(metric.results)


def plain_iou(a, b):
    sides = (
        min(a[i] + a[i + 3] / 2, b[i] + b[i + 3] / 2)
        - max(a[i] - a[i + 3] / 2, b[i] - b[i + 3] / 2)
        for i in range(3)
    )
    shared = prod(max(side, 0) for side in sides)
    return shared / (prod(a[3:]) + prod(b[3:]) - shared)


def brute_force_f1(predicted, true, threshold):
    """Try every pairing of the shorter list with the longer one."""
    if not true:
        return float(not predicted)
    fewer, more = sorted([predicted, true], key=len)
    pairings = (
        list(map(plain_iou, fewer, order, strict=True)) for order in permutations(more, len(fewer))
    )
    return 2 * sum(iou >= threshold for iou in max(pairings, key=sum)) / len(predicted + true)


@settings(max_examples=100)
@given(seed=st.integers(0, 10**6))
def test_f1_is_that_of_the_best_of_all_pairings(seed):
    rng = np.random.default_rng(seed)
    # Neighbouring candidates overlap too little to be duplicates, but compete for the true boxes.
    boxes = cubes(*(0.65 * rng.permutation(5)))
    truth = cubes(*rng.uniform(0, 2.6, 5)) + rng.uniform(-0.15, 0.15, (5, 6))
    matched, targets = ([rng.permutation(5)[: rng.integers(6)] for _ in range(3)] for _ in "ab")
    sentences = [sentence(*(10 + rows).tolist(), subset=str(n)) for n, rows in enumerate(targets)]
    prediction = answers(boxes, *(rows.tolist() for rows in matched))
    result = evaluate(F1Metric(), sentences, prediction, scene=room(truth))
    for level in (0.25, 0.5):
        expected = [
            brute_force_f1(boxes[found].tolist(), truth[wanted].tolist(), level)
            for found, wanted in zip(matched, targets, strict=True)
        ]
        assert [result[f"{n}/f1@{level}"] for n in range(3)] == pytest.approx(expected)
        assert result[f"overall/f1@{level}"] == pytest.approx(np.mean(expected))


def test_pairing_is_by_total_iou_and_neither_greedy_nor_by_threshold():
    assert f1_scores(np.array([[0.6, 0.5], [0.5, 0.0]]), [0.25, 0.5, 0.55]) == [1, 1, 0]
    assert f1_scores(np.array([[0.9, 0.3], [0.3, 0.0]]), [0.25]) == [0.5]


def test_the_five_subsets_worked_by_hand(log):
    # The first two boxes have IoUs of 0.67 and 0.33, and the last is a duplicate of the first.
    boxes = cubes(0.2, 3.5, 9, 0.25)
    cases = [
        (sentence(subset="zt_wo_d"), []),
        (sentence(subset="zt_w_d"), [2]),
        (sentence(10, subset="st_wo_d"), [0, 3]),
        (sentence(10, subset="st_w_d"), [0, 1]),
        (sentence(10, 11, subset="mt"), [0, 1, 2]),
        (sentence(10, 11, subset="mt"), []),
    ]
    sentences, sets = zip(*cases, strict=True)
    subsets = ["zt_wo_d", "zt_w_d", "st_wo_d", "st_w_d", "mt", "other"]
    evaluate(F1Metric(subsets), sentences, answers(boxes, *sets))
    assert log.getvalue().splitlines() == [
        "Grounding on detected boxes with predicted labels, in per cent",
        "| Subset  | Count | F1@0.25 | F1@0.5 |",
        "| ------- | ----- | ------- | ------ |",
        "| zt_wo_d |     1 |  100.00 | 100.00 |",
        "| zt_w_d  |     1 |    0.00 |   0.00 |",
        "| st_wo_d |     1 |  100.00 | 100.00 |",
        "| st_w_d  |     1 |   66.67 |  66.67 |",
        "| mt      |     2 |   40.00 |  20.00 |",
        "| other   |     0 |    0.00 |   0.00 |",
        "| overall |     6 |   57.78 |  51.11 |",
    ]


def test_true_boxes_are_paired_by_identity_and_padding_is_no_match():
    scene, padded = room(cubes(0, 0.1)), cubes(0, 0.1, 0)
    sentences = [
        sentence(10, 11, subset="both"),
        sentence(10, matching_ids=None, subset="other"),
        sentence(10, matching_ids=(10, 11), subset="ambiguous"),
    ]
    prediction = answers(padded, [0, 1, 2], [1], [0], used=AMONG_GIVEN)
    result = evaluate(F1Metric(), sentences, prediction, scene=scene)
    assert [result[f"{name}/f1"] for name in ("both", "other", "ambiguous")] == [1, 0, 2 / 3]


def test_f1_refuses_a_sentence_whose_targets_are_unknown():
    with pytest.raises(InputError, match="scene room has no labels"):
        evaluate(F1Metric(), [Description("room", "nothing")], answers(cubes(0), [0]))


def test_accuracy_takes_absent_for_no_target_and_any_of_several(log, tmp_path):
    sentences = [sentence(), sentence(), sentence(10, 11), sentence(10, 11), sentence(12)]
    prediction = answers(ROOM.objects.boxes, [], [0], [1], [2], [2])
    metric = GroundingMetric([], per_sentence=(path := tmp_path / "rows.csv"))
    assert evaluate(metric, sentences, prediction)["overall/acc@0.5"] == 3 / 5
    assert "2 sentences with no target, 2 sentences where any of several" in log.getvalue()
    pairs = pair_rows(path, path)
    assert [row.target_ids for row, _ in pairs] == ["", "", "10 11", "10 11", "12"]
    assert [round(row.iou) for row, _ in pairs] == [1, 0, 1, 0, 1]
    assert differences(pairs, 0.5)["overall"].first == 3 / 5


def test_a_random_pick_may_be_any_target():
    prediction = answers(ROOM.objects.boxes, [0], used=AMONG_GIVEN)
    several, none = sentence(10, 11, distractor_ids=(12,)), sentence(distractor_ids=(12,))
    assert evaluate(GroundingMetric([]), [several], prediction)["overall/random"] == 2 / 3
    assert "overall/random" not in evaluate(GroundingMetric([]), [none], prediction)


def test_a_phrase_that_names_no_object_is_not_scored():
    item = sentence(phrases=(Phrase((0, 4), ()), Phrase((5, 10), (12,))))
    prediction = answers(ROOM.objects.boxes, [], phrase_scores=torch.eye(3)[None, 1:])
    result = evaluate(GroundingMetric([]), [item], prediction)
    assert (result["overall/phrases"], result["overall/acc_pag@0.5"]) == (1, 1)


@pytest.mark.parametrize(("metric", "key"), [(GroundingMetric, "acc_vg"), (F1Metric, "f1")])
def test_no_target_is_not_a_hidden_target(metric, key):
    right, wrong = (answers(ROOM.objects.boxes, rows, used=AMONG_GIVEN) for rows in ([], [0]))
    result = evaluate(metric([]), [sentence(context_ids=(10, 11))], right, wrong)
    assert (result["overall/count"], result[f"overall/{key}"]) == (1, 0.5)


def test_the_shares_called_absent_with_the_class_present_and_hidden():
    sentences = [sentence(10), sentence(11), sentence(12), sentence(10, 11), sentence()]
    passes = [
        answers(ROOM.objects.boxes, *sets, used=AMONG_GIVEN)
        for sets in ([[0], [1], [], [0], []], [[], [], [], [2], [0]])
    ]
    result = evaluate(ScoreMetric(), sentences, *passes, step=HideTargetClass())
    assert result == pytest.approx(
        dict(
            calibration_error=0,
            called_absent_present=1 / 4,
            called_absent_hidden=3 / 4,
            absent_auroc=(3 * 3.5 + 1.5) / 16,
        )
    )
    result = evaluate(F1Metric(), sentences, *passes, step=HideTargetClass())
    assert result["overall/f1"] == pytest.approx((3 + 2 / 3) / 5)


def test_a_submission_has_only_the_sentences_with_one_target(log, tmp_path):
    sentences = [sentence(), sentence(10, 11), sentence(12)]
    prediction = answers(ROOM.objects.boxes, [], [0], [2])
    assert evaluate(ScanReferMetric(out_dir=tmp_path), sentences, prediction)["overall/count"] == 3
    assert [row["object_id"] for row in json.loads((tmp_path / "pred.json").read_text())] == ["12"]
    assert "leaves out 2 sentences" in log.getvalue()


def test_a_dump_keeps_the_sets(tmp_path):
    sentences = (
        sentence(),
        sentence(10, 11, count=0, viewpoint=(1.0, 2.0, 0.0, 1.0)),
        sentence(12, matching_ids=None),
    )
    prediction = answers(ROOM.objects.boxes, [], [0, 1], [1, 2])
    prediction = replace(prediction, counts=torch.tensor([1, 2, 0]))
    evaluator = Evaluator([DumpResults(str(path := tmp_path / "dump.pkl")), F1Metric()])
    evaluator.process([to_data_sample(Sample(ROOM, sentences, None), prediction)])
    online, dump = evaluator.evaluate(1), pickle.loads(path.read_bytes())
    result = from_data_sample(dump[0])
    assert result.sample.descriptions == sentences
    assert result.prediction.fit_chances.equal(prediction.fit_chances)
    assert result.prediction.counts.equal(prediction.counts)
    assert Evaluator(dict(type="F1Metric")).offline_evaluate(dump) == online
    assert online["matches/overall/f1@0.5"] == pytest.approx((2 + 2 / 3) / 3)
