"""The voxel detector, alone and with the reasoner."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import predict, room_sample
from visual_grounding.datasets import DropScan, GiveTrueBoxes
from visual_grounding.engine import MuonAdamW
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.evaluation import RecallMetric
from visual_grounding.models.proposers.voxel import bounds
from visual_grounding.models.proposers.voxel.box_head import sample_voxels
from visual_grounding.registry import MODELS
from visual_grounding.structures import box_iou

DETECTOR, JOINT = "voxel/voxel-detector_2xb2_scannet.py", "voxel/voxel_2xb6_scannet.py"


def build(name, **options):
    model = MODELS.build(load_config(name, {f"model.{k}": v for k, v in options.items()}).model)
    model.data_preprocessor.prepare(
        x for i in range(3) for x in room_sample(i).scene.objects.labels
    )
    return model


@pytest.fixture
def model(encoder):
    return joint_model(encoder)


def joint_model(encoder):
    model = build(JOINT, **{"text_encoder.name": encoder}).eval()
    # Layers that start from zero would hide faults.
    for name, weight in model.named_parameters():
        if weight.ndim == 2 and not weight.any() and "color_input" not in name:
            torch.nn.init.normal_(weight, std=0.05)
    return model


def changed(sample, **fields):
    return replace(sample, scene=replace(sample.scene, **fields))


def assert_same(got, expected):
    count = len(expected.boxes)
    torch.testing.assert_close(got.boxes[:count], expected.boxes, atol=1e-3, rtol=0)
    torch.testing.assert_close(got.scores[:, :count], expected.scores, atol=1e-3, rtol=0)
    assert not got.scores[:, count:].any()


@given(seed=st.integers(0, 1000), count=st.integers(1, 600), limit=st.integers(1, 600))
def test_suppression_is_the_greedy_one(seed, count, limit):
    boxes = torch.rand(count, 6, generator=torch.Generator().manual_seed(seed)) + 0.1
    overlaps, kept = (box_iou(boxes[:, None], boxes) > 0.3).numpy(), []
    for row in range(count):
        if not overlaps[row, kept].any():
            kept.append(row)
    assert bounds.suppress(bounds.to_bounds(boxes), 0.3, limit).tolist() == kept[:limit]


def test_a_box_reads_the_voxels_in_and_around_it(model):
    scenes = model.data_preprocessor([room_sample(0), room_sample(1)])["scenes"]
    voxels = model.backbone(scenes)
    boxes = torch.cat([4 * torch.rand(2, 100, 3) - 1, 2 * torch.rand(2, 100, 3)], 2)
    rows, real = sample_voxels(voxels, list(map(bounds.to_bounds, boxes)), 32, at_random=False)
    counts = []
    for index, box in enumerate(boxes.flatten(0, 1)):
        scene = voxels.fine_ranges[index // 100]
        inside = ((voxels.fine_xyz.T[scene] - box[:3]).abs() < 0.6 * box[3:] + 0.06).all(1)
        expected = set((inside.nonzero()[:, 0] + scene.start).tolist())
        got = set(rows[index, real[index]].tolist())
        assert got <= expected and len(got) == min(len(expected), 32)
        counts.append(len(expected))
    assert min(counts) == 0 and max(counts) > 32


def test_the_answer_depends_on_neither_seed_nor_order_nor_batch(model):
    sample = room_sample(0, slice(3))
    (expected,) = predict(model, [sample])
    shuffled = sample.scene.points.take(np.random.default_rng(0).permutation(1024))
    other = replace(changed(sample, points=shuffled), rng=np.random.default_rng(5))
    assert_same(predict(model, [other])[0], expected)
    batch = [DropScan()(room_sample(1)), sample, GiveTrueBoxes()(room_sample(2))]
    assert_same(predict(model, batch)[1], expected)


def test_a_detector_that_never_saw_colours_ignores_them():
    model, sample = build(DETECTOR), room_sample(0)
    gray = changed(sample, points=replace(sample.scene.points, colors=None))
    optimizer = MuonAdamW(model.parameters(), 0.01)

    def step_and_compare(sample_to_train_on):
        sum(
            model.train()(
                **model.data_preprocessor([sample_to_train_on], True), mode="loss"
            ).values()
        ).backward()
        optimizer.step()
        return (
            model.eval()
            .test_step([sample])[0]
            .candidates["boxes"]
            .equal(model.test_step([gray])[0].candidates["boxes"])
        )

    assert step_and_compare(gray)
    assert not step_and_compare(sample)


def test_true_boxes_without_labels_give_no_label_away(model):
    sample = room_sample(0, slice(3))
    objects = sample.scene.objects
    renamed = replace(objects, labels=objects.labels[::-1], classes=objects.classes[::-1])
    first, second = (
        predict(model, [GiveTrueBoxes()(changed(sample, objects=own))])[0]
        for own in (objects, renamed)
    )
    assert first.used.candidates and not first.used.labels
    torch.testing.assert_close(first.boxes, torch.tensor(objects.boxes).float())
    assert first.scores.equal(second.scores)
    (labelled,) = predict(model, [GiveTrueBoxes(labels=True)(sample)])
    assert labelled.used.labels and not labelled.scores.allclose(first.scores)


@pytest.mark.parametrize("steps", [[DropScan()], [DropScan(), GiveTrueBoxes(), lambda x: x]])
@pytest.mark.parametrize("bfloat16", [False, True])
def test_every_weight_gets_a_gradient_from_any_batch(model, steps, bfloat16):
    batch = [step(room_sample(index, slice(3))) for index, step in enumerate(steps)]
    with torch.autocast("cpu", enabled=bfloat16):
        losses = model.train()(**model.data_preprocessor(batch, True), mode="loss")
    sum(losses.values()).backward()
    for name, weight in model.named_parameters():
        assert not weight.requires_grad or weight.grad.isfinite().all(), name


def test_it_learns_to_find_a_rooms_objects():
    narrow = {"backbone.channels": [16, 32, 32, 32, 32], "backbone.inner_channels": [16] * 5}
    model, sample = build(DETECTOR, **narrow, **{"proposer.voxels_per_box": 32}), room_sample(0)
    optimizer, batch = MuonAdamW(model.parameters(), 0.01), model.data_preprocessor([sample], True)
    for _ in range(120):
        sum(model(**batch, mode="loss").values()).backward()
        optimizer.step()
        optimizer.zero_grad()
    metric = RecallMetric()
    metric.process(None, model.eval().test_step([sample]))
    assert metric.evaluate(1)["detection/labelled@0.25"] >= 0.8


def test_a_given_label_that_is_no_class_gets_none(model):
    objects = room_sample(0).scene.objects
    given = replace(objects, labels=("harp", *objects.labels[1:]))
    (prediction,) = predict(model, [changed(room_sample(0), detections=given)])
    assert prediction.classes[0] == -1 and model.classes[prediction.classes[1]] == given.labels[1]


def test_points_out_of_reach_are_refused(model):
    sample = room_sample(0)
    far = replace(sample.scene.points, xyz=sample.scene.points.xyz + np.float32([5000, 0, 0]))
    with pytest.raises(InputError, match="from the origin"):
        predict(model, [changed(sample, points=far)])


def test_boxes_in_tiles_are_refined_alike(encoder, monkeypatch):
    model, results = joint_model(encoder).eval(), []
    for size in (5, 10**6):
        monkeypatch.setattr("visual_grounding.models.proposers.voxel.box_head._TILE_BOXES", size)
        results += [(x.boxes, x.scores) for x in predict(model, [room_sample()])]
    torch.testing.assert_close(*results, atol=1e-4, rtol=0)
