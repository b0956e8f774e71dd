import json

import numpy as np
import pytest
import torch

from tests.helpers import feed
from visual_grounding.datasets import ScanReferReader
from visual_grounding.errors import InputError
from visual_grounding.evaluation import GroundingMetric
from visual_grounding.evaluation.accuracy import Outcome, summarize
from visual_grounding.evaluation.table import format_tables
from visual_grounding.io.layouts import objects_from_records
from visual_grounding.structures import Description, Objects, Prediction, Sample, Scene, box_iou


def evaluate(samples, predictions):
    metric = GroundingMetric()
    feed(metric, samples, predictions)
    return {key.removeprefix("grounding/"): v for key, v in metric.evaluate(len(samples)).items()}


def test_a_case_worked_by_hand():
    objects = Objects(
        np.array([9, 4]), ("", ""), ("", ""), np.array([[9.0] * 6, [0, 0, 0, 1, 1, 1]])
    )
    # Shifted by 0.2, 0.5 and 0.7, the IoU is 0.67, 0.33 and 0.18.
    boxes = torch.tensor([[x, 0, 0, 1, 1, 1] for x in (0.2, 0.5, 0.7)])
    flags = ["unique", "multiple", "multiple", "multiple"]
    descriptions = tuple(Description("s", "", (4,), subsets=frozenset([flag])) for flag in flags)
    prediction = Prediction(boxes, torch.zeros(3), torch.eye(3)[[1, 0, 1, 2]])
    assert evaluate([Sample(Scene("s", None, objects), descriptions, None)], [prediction]) == {
        **{"unique/count": 1, "unique/acc@0.25": 1, "unique/acc@0.5": 0},
        **{"multiple/count": 3, "multiple/acc@0.25": 2 / 3, "multiple/acc@0.5": 1 / 3},
        **{"overall/count": 4, "overall/acc@0.25": 3 / 4, "overall/acc@0.5": 1 / 4},
    }


def test_the_table():
    outcomes = [Outcome(0.25, frozenset("a"), 1 / 2), Outcome(0.2499, frozenset("a"), 1 / 4)]
    assert format_tables(summarize(outcomes, ["a", "b"], [0.25])).splitlines() == [
        "| Subset  | Count | Acc@0.25 | Random pick |",
        "| ------- | ----- | -------- | ----------- |",
        "| a       |     2 |    50.00 |       37.50 |",
        "| b       |     0 |     0.00 |           - |",
        "| overall |     2 |    50.00 |       37.50 |",
    ]


def test_an_unlabelled_scene_cannot_be_scored():
    with pytest.raises(InputError, match="scene0707_00 has no labels"):
        evaluate(
            [Sample(Scene("scene0707_00"), (), None)],
            [Prediction(torch.ones(1, 6), None, torch.ones(0, 1))],
        )


def test_official_counts_and_the_best_detections_accuracy(data):
    label_map = data / "scannet/meta_data/scannetv2-labels.combined.tsv"
    descriptions = ScanReferReader(data / "scanrefer/ScanRefer_filtered_val.json", label_map).read()
    layouts, detections = (
        json.loads((data / f"layouts/{name}.json").read_text())
        for name in ("objects", "detections_val")
    )
    samples, predictions = [], []
    for name in {description.scene_id for description in descriptions}:
        items = tuple(description for description in descriptions if description.scene_id == name)
        objects = objects_from_records(layouts[name])
        boxes = torch.from_numpy(objects_from_records(detections[name]).boxes)
        targets = torch.from_numpy(
            objects.boxes[objects.rows([item.target_ids[0] for item in items])]
        )
        samples.append(Sample(Scene(name, None, objects), items, None))
        predictions.append(Prediction(boxes, None, box_iou(targets[:, None], boxes)))
    result = evaluate(samples, predictions)
    assert (result["unique/count"], result["overall/count"]) == (928, 4609)
    assert result["overall/acc@0.25"] == pytest.approx(0.9039, abs=5e-5)
    assert result["overall/acc@0.5"] == pytest.approx(0.8047, abs=5e-5)
