"""The backbone and the proposer, at the paper's size, against MMDetection3D's."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.helpers import room_sample, tiny_config, tiny_model
from tests.models.stock import stock_on_cpu, unsettle  # noqa: F401
from visual_grounding import ops
from visual_grounding.benchmark.stock import build_stock, stock_losses
from visual_grounding.engine.configs import load_config
from visual_grounding.engine.runners import build_runner
from visual_grounding.engine.stock_weights import convert_stock
from visual_grounding.models.proposers.detection_loss import owning_objects, sampling_loss
from visual_grounding.registry import MODELS
from visual_grounding.structures import KeyPoints, Sample, SceneBatch
from visual_grounding.synthetic import generate_room

PAPER = "ham/ham_8xb4-150e_scanrefer.py"


def close(ours, theirs):
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=1e-4)


def _scenes():
    """Two rooms with seven features per point, and every item in one of the 18 classes."""
    rooms = [generate_room(name, num_points=6000) for name in ("a", "b")]
    samples = [Sample(scene, tuple(texts), np.random.default_rng(0)) for scene, texts in rooms]
    scenes = tiny_model(data_preprocessor__num_points=6000).data_preprocessor(samples, True)[
        "scenes"
    ]
    return replace(scenes, classes=scenes.classes.where(scenes.classes < 0, scenes.classes + 7))


def _pair(layers, **shared):
    shared = {f"model.backbone.{name}": value for name, value in shared.items()}
    sizes = {"model.backbone.in_channels": 10, "model.bbox_head.num_decoder_layers": layers}
    stock = unsettle(build_stock(shared | sizes))
    options = {
        "model.backbone.samplers": ["D-FPS"] * 4,
        "model.proposer.num_layers": layers,
        "model.proposer.mean_sizes": stock.bbox_head.bbox_coder.mean_sizes,
        "model.proposer.positives_per_box": 4,
        "model.proposer.loss_weight": 1.0,
    }
    ours = MODELS.build(load_config(PAPER, shared | options).model)
    assert not ours.load_state_dict(convert_stock(stock.state_dict(), 7), False).unexpected_keys
    return ours, stock


def _without_sparse_objects(scenes, points):
    """Avoid the stock head's defect: arbitrary positives for objects with few key points."""
    owners = owning_objects(points.indices, scenes)
    counts = (owners[:, None] == torch.arange(scenes.classes.shape[1])[:, None]).sum(2)
    return replace(scenes, classes=scenes.classes.where(counts >= 4, -1))


@torch.no_grad()
def test_outputs_and_losses_equal_the_stock_detectors():
    ours, stock = (model.eval() for model in _pair(layers=12))
    scenes = _scenes()
    levels = stock.backbone(torch.cat([scenes.xyz, scenes.features], -1))
    points = ours.backbone(scenes)
    assert points.indices.equal(levels["fp_indices"][-1])
    close(points.features, levels["fp_features"][-1].mT)

    outputs, detection = stock.bbox_head(levels), ours.proposer.detect(points)
    # Scores that differ by a rounding error may swap two proposals.
    picks, order = detection.picks.sort(1)
    their_picks, their_order = outputs["query_points_sample_inds"].sort(1)
    assert picks.equal(their_picks)

    def same(ours, theirs):
        close(ops.group(ours, order), ops.group(theirs, their_order))

    prefixes = ["proposal", *(f"s{layer}" for layer in range(12))]
    for prefix, stage in zip(prefixes, detection.stages, strict=True):
        same(stage.objectness[..., None], outputs[f"{prefix}.obj_scores"])
        same(stage.class_logits, outputs[f"{prefix}.sem_scores"])
        same(stage.centers, outputs[f"{prefix}.center"])
        same(stage.size_residuals.flatten(2), outputs[f"{prefix}.size_res_norm"].flatten(2))
    same(detection.candidates.features, outputs["s11.query"].mT)
    same(detection.candidates.boxes, outputs["s11.bbox3d"][..., :6])

    scenes = _without_sparse_objects(scenes, points)
    losses = ours.proposer.loss(points, scenes)[1]
    assert losses["center_loss"] > 1
    close(losses, stock_losses(stock, scenes, outputs))


def test_training_mode_losses_and_gradients_equal_the_stock_detectors():
    ours, stock = _pair(2, num_points=(2048, 1024, 128, 64), num_samples=(16, 8, 8, 8))
    for module in (*ours.modules(), *stock.modules()):
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0
        elif isinstance(module, torch.nn.MultiheadAttention):
            module.dropout = 0.0
    scenes = _scenes()
    points = ours.backbone(scenes)
    scenes = _without_sparse_objects(scenes, points)
    losses = ours.proposer.loss(points, scenes)[1]
    outputs = stock.bbox_head(stock.backbone(torch.cat([scenes.xyz, scenes.features], -1)))
    expected = stock_losses(stock, scenes, outputs)
    close(losses, expected)

    (sum(losses.values()) + sum(expected.values())).backward()
    gradients = convert_stock({name: p.grad for name, p in stock.named_parameters()}, 7)
    got = torch.cat([ours.get_parameter(name).grad.flatten() for name in gradients])
    wanted = torch.cat([gradient.flatten() for gradient in gradients.values()])
    assert torch.cosine_similarity(got, wanted, 0) > 0.999


def test_load_from_fills_every_detector_tensor_from_a_stock_checkpoint(rooms, tmp_path):
    stock = unsettle(build_stock({})).eval()
    torch.save({"meta": {}, "state_dict": stock.state_dict()}, tmp_path / "stock.pth")
    config = tiny_config(rooms, tmp_path, load_from=str(tmp_path / "stock.pth"))
    config.model = load_config(PAPER, {"model.backbone.samplers": ["D-FPS"] * 4}).model
    runner = build_runner(config)
    model = runner.model.eval()
    detector = {
        k: v for k, v in model.state_dict().items() if k.startswith(("backbone", "proposer"))
    }
    for tensor in detector.values():
        tensor.fill_(-77)
    runner.load_or_resume()

    assert len(detector) == len(stock.state_dict())
    assert not any((tensor == -77).any() for tensor in detector.values())
    scenes = _scenes()
    with torch.no_grad():  # the further channels have no effect yet
        close(model.backbone(scenes).features, stock.backbone(scenes.xyz)["fp_features"][-1].mT)


def _row_of_objects(count, points_each):
    centers = torch.arange(count)[:, None] * torch.tensor([2.0, 0, 0])
    offsets = torch.arange(points_each)[:, None] * torch.tensor([0.05, 0, 0])
    xyz = (centers[:, None] + offsets).reshape(1, -1, 3)
    owners = torch.arange(count).repeat_interleave(points_each)[None]
    boxes = torch.cat([centers, torch.ones(count, 3)], 1)[None]
    scenes = SceneBatch(xyz, xyz, xyz, owners, boxes, torch.zeros(1, count).long())
    return KeyPoints(xyz, xyz, torch.arange(xyz.shape[1])[None]), scenes


def _positives(points, scenes, top_k):
    logits = torch.zeros(points.indices.shape, requires_grad=True)
    sampling_loss(logits, points, scenes, top_k).backward()
    return (logits.grad[0] < 0).tolist()


def test_each_of_300_boxes_gets_its_nearest_key_points():
    assert _positives(*_row_of_objects(300, 4), top_k=2) == [True, True, False, False] * 300


def test_an_object_with_few_key_points_borrows_none():
    points, scenes = _row_of_objects(2, 4)
    scenes.point_objects[0] = torch.tensor([0, 0, 0, 0, 0, 0, 0, 1])
    assert _positives(points, scenes, top_k=3) == [True] * 3 + [False] * 4 + [True]


@pytest.mark.parametrize("sample_on", ["learned", "raw"])
def test_only_sampling_on_learned_features_depends_on_the_weights(sample_on):
    first, second = (tiny_model(backbone__sample_on=sample_on).eval() for _ in range(2))
    scenes = first.data_preprocessor([room_sample()])["scenes"]
    points = first.backbone(scenes)
    assert points.xyz.equal(ops.group(scenes.xyz, points.indices))
    assert points.indices.equal(second.backbone(scenes).indices) == (sample_on == "raw")
