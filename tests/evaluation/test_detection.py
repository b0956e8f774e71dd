"""mAP and suppression against MMDetection3D's own, and boxes assigned to true objects."""

import sys
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from mmdet3d.evaluation import indoor_eval
from mmdet3d.models.dense_heads import GroupFree3DHead
from mmdet3d.structures import Box3DMode, DepthInstance3DBoxes
from mmdet3d.structures.ops import axis_aligned_bbox_overlaps_3d

from tests.helpers import feed, room_sample
from visual_grounding.cli import main
from visual_grounding.evaluation import DetectionMetric, GroundingMetric
from visual_grounding.structures import (
    Description,
    Detections,
    Objects,
    Prediction,
    Sample,
    Scene,
    to_depth_boxes,
)


@pytest.fixture
def plain_boxes(monkeypatch):
    """Stand-ins for the two compiled operators that the stock evaluation calls."""

    def ends(boxes):
        return torch.cat(boxes.corners.aminmax(dim=1), 1)

    def inside(boxes, points):
        low, high = ends(boxes).chunk(2, 1)
        return ((low - 1e-3 <= points[:, None]) & (points[:, None] <= high + 1e-3)).all(2)

    overlaps = staticmethod(lambda a, b: axis_aligned_bbox_overlaps_3d(ends(a), ends(b)))
    monkeypatch.setattr(DepthInstance3DBoxes, "overlaps", overlaps)
    monkeypatch.setattr(DepthInstance3DBoxes, "points_in_boxes_all", inside)
    # Its table of results calls `float` on arrays of one number, which numpy 2 refuses.
    monkeypatch.setattr(
        sys.modules[indoor_eval.__module__], "float", lambda x: np.asarray(x).item(), False
    )


def test_map_equals_mmdetection3ds(plain_boxes):
    samples = [room_sample(index) for index in range(4)]
    classes = sorted({name for s in samples for name in s.scene.objects.classes if name})
    metric, truths, detections = DetectionMetric(), [], []
    head = SimpleNamespace(
        bbox_coder=SimpleNamespace(with_rot=False),
        test_cfg=SimpleNamespace(nms_thr=0.25, score_thr=0.0, per_class_proposal=True),
    )
    for sample in samples:
        objects = sample.scene.objects
        wanted = [row for row, name in enumerate(objects.classes) if name]
        true = torch.tensor(objects.boxes[wanted]).float()
        labels = torch.tensor([classes.index(objects.classes[row]) for row in wanted])
        boxes = true.repeat(4, 1)
        boxes[:, :3] += 0.15 * torch.randn(len(boxes), 3)
        logits = torch.randn(len(boxes), len(classes)) + 2 * torch.eye(len(classes))[labels].repeat(
            4, 1
        )
        objectness = torch.randn(len(boxes))
        found = Detections(boxes, objectness.sigmoid()[:, None] * logits.softmax(1))
        feed(metric, [sample], [found], classes)

        xyz, meta = torch.tensor(sample.scene.points.xyz), dict(box_type_3d=DepthInstance3DBoxes)
        kept, scores, named = GroupFree3DHead.multiclass_nms_single(
            head, objectness.sigmoid(), logits.softmax(1), boxes, xyz, meta
        )
        detections.append(
            dict(bboxes_3d=DepthInstance3DBoxes(kept), scores_3d=scores, labels_3d=named)
        )
        truths.append(dict(gt_bboxes_3d=to_depth_boxes(true), gt_labels_3d=labels.numpy()))

    ours = metric.compute_metrics(metric.results)
    theirs = indoor_eval(truths, detections, [0.25, 0.5], classes, "silent", Box3DMode.DEPTH)
    assert 0.1 < ours["mAP@0.5"] < ours["mAP@0.25"] < 0.95
    for key, value in ours.items():
        name, level = key.replace("/AR", "_rec").replace("/", "_").split("@")
        assert value == pytest.approx(theirs[f"{name}_{float(level):.2f}"], abs=1e-5), key


@pytest.mark.parametrize(
    ("rule", "box", "context", "chosen"),
    [
        ("center", [0.3, 0, 0.5, 2, 1, 1], None, 8),
        ("iou", [0.3, 0, 0.5, 2, 1, 1], None, 7),
        ("iou", [9, 0, 0.5, 1, 1, 1], None, 9),
        ("center", [0.3, 0, 0.5, 2, 1, 1], (7, 9), 7),
    ],
)
def test_a_box_is_assigned_to_a_true_object(rule, box, context, chosen, log):
    # A table, a cup within its box, and a chair far off.
    boxes = np.array([[0, 0, 0.5, 2, 1, 1], [0.3, 0, 0.6, 0.1, 0.1, 0.1], [5, 0, 0.5, 1, 1, 1]])
    scene = Scene("a", None, Objects(np.array([7, 8, 9]), ("x",) * 3, ("x",) * 3, boxes))
    item = Description("a", "it", context_ids=context)
    items = tuple(replace(item, target_ids=(i,), subsets=frozenset([str(i)])) for i in (7, 8, 9))
    metric = GroundingMetric(["7", "8", "9"], assign=rule)
    feed(
        metric,
        [Sample(scene, items, None)],
        [Prediction(torch.tensor([box]), None, torch.ones(3, 1))],
    )
    result = metric.compute_metrics(metric.results)
    assert [i for i in (7, 8, 9) if result[f"{i}/acc_vg"]] == [chosen]
    assert "assigned to true boxes by" in log.getvalue()


def test_the_detector_within_a_whole_ham_is_tested(
    checkpoint, rooms, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("VISUAL_GROUNDING_ROOMS", str(rooms))
    command = [
        "test",
        "ham/detector-tiny_1xb4-6e_rooms.py",
        str(checkpoint),
        f"--work-dir={tmp_path}",
    ]
    assert not main(command) and "detection/mAP@0.25" in capsys.readouterr().out
    assert main([*command, "--cfg-options", "test_evaluator.type=GroundingMetric"])
    assert "Its evaluator is DetectionMetric" in capsys.readouterr().err
