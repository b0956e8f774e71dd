"""Each shortcut against its plain twin, gradients included, and the form that a GPU runs."""

import copy
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch
from torch import nn

from tests.given import FULL, LAYOUT, given_model, with_views
from tests.helpers import BUTD, POOL, named_model, predict, room_sample, tiny_model
from tests.models.stock import unsettle
from visual_grounding import ops
from visual_grounding.benchmark.plain import PlainSMGM
from visual_grounding.models import MatchingHead
from visual_grounding.models.layers import SetAbstraction, decoder, set_abstraction
from visual_grounding.structures import EncodedScenes, Fused, KeyPoints

VIEWS = "phraserefer/phraserefer-2d_1xb4-100e_nr3d.py"
HAM = dict(
    alignment=None,
    poa_head=None,
    neck__fuse_with_key_points=True,
    neck__fuse_with=["words", "sentence"],
    neck__resolutions=[1, 4],
    backbone__num_points=[256, 200, 32],
    proposer__num_proposals=160,
)


def as_on_a_gpu(monkeypatch):
    for name, module in list(sys.modules.items()):
        if name.startswith("visual_grounding.") and "can_branch_on_values" in vars(module):
            monkeypatch.setattr(module, "can_branch_on_values", lambda _: False)


def without_dropout(model):
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = 0.0
    return model


def step(model, samples):
    """Return the losses and gradients of one batch."""
    torch.manual_seed(0)
    losses = model(**model.data_preprocessor(samples, True), mode="loss")
    trained = {name: p for name, p in model.named_parameters() if p.requires_grad}
    gradients = torch.autograd.grad(sum(losses.values()), list(trained.values()))
    return losses, dict(zip(trained, gradients, strict=True))


def assert_same_step(ours, theirs):
    torch.testing.assert_close(ours[0], theirs[0], atol=1e-4, rtol=1e-4)
    floor = 1e-5 * max(gradient.norm() for gradient in theirs[1].values())
    for name, gradient in theirs[1].items():
        assert (ours[1][name] - gradient).norm() <= 5e-3 * gradient.norm() + floor, name


def rooms():
    return [with_views(room_sample(0, slice(3))), with_views(room_sample(1, slice(2)))]


def gated_ham(**options):
    """A model whose gate passes some proposals and not others."""
    model, logits = unsettle(tiny_model(**HAM | options)).eval(), []
    head = model.proposer.heads[-1]
    with head.register_forward_hook(lambda _, __, out: logits.append(out.objectness)):
        predict(model, rooms())
    head.classify.bias.data[0] -= logits[0].quantile(0.6)
    return model


@pytest.mark.parametrize("training", [False, True])
@pytest.mark.parametrize("in_channels", [0, 7, 40])
@pytest.mark.parametrize("tile_floats", [1, 5000])
def test_set_abstraction_is_group_mlp_and_max(monkeypatch, training, in_channels, tile_floats):
    monkeypatch.setattr(set_abstraction, "_TILE_FLOATS", tile_floats)
    ours = unsettle(SetAbstraction([in_channels, 8, 12, 20], 0.3, 16)).double().train(training)
    for norm in list(ours.mlp)[1::3]:
        norm.weight.data[::3] *= -1
    twin = copy.deepcopy(ours).mlp
    # Denser in one corner, so that some balls are full and some hold one point.
    xyz, picks = torch.rand(2, 200, 3).double() ** 3 * 2, torch.randint(200, (2, 50))
    features = torch.randn(2, 200, in_channels).double().requires_grad_()
    points = KeyPoints(xyz, features, picks.new_zeros(2, 200))
    with torch.no_grad():
        without_gradients = copy.deepcopy(ours)(points, picks).features
    got = ours(points, picks).features
    torch.testing.assert_close(without_gradients, got)

    centers = ops.group(xyz, picks)
    balls = ops.ball_query(xyz, centers, 0.3, 16)
    assert {1, 16} < {len(set(ball)) for ball in balls.flatten(0, 1).tolist()}
    offsets = (ops.group(xyz, balls) - centers[:, :, None]) / 0.3
    expected = twin(torch.cat([offsets, ops.group(features, balls)], -1)).amax(2)
    gradient = torch.randn_like(expected)
    results = (
        (
            output,
            torch.autograd.grad(output, [features, *mlp.parameters()], gradient),
            mlp.state_dict(),
        )
        for output, mlp in ((got, ours.mlp), (expected, twin))
    )
    torch.testing.assert_close(*results)


def test_the_tiled_feed_forward_network(monkeypatch):
    monkeypatch.setattr(decoder, "_TILE_FLOATS", 100)
    ffn, rows = decoder.FeedForward(6, 20, 0.0), torch.randn(3, 11, 6, requires_grad=True)
    outputs = ffn(rows), ffn[3](ffn[0](rows).relu())
    inputs = [rows, *ffn.parameters()]
    torch.testing.assert_close(
        *((x, torch.autograd.grad(x.square().sum(), inputs)) for x in outputs)
    )


def test_the_shared_sparse_and_gated_neck_is_the_plain_one():
    ours = gated_ham(matching_head__min_iou=0.01)
    twin = copy.deepcopy(ours)
    twin.neck = PlainSMGM(twin.neck.branches)
    result = step(ours, rooms())
    assert result[1]["neck.branches.1.layers.0.ffn.0.weight"].any()
    assert_same_step(result, step(twin, rooms()))
    for got, expected in zip(predict(ours, rooms()), predict(twin, rooms()), strict=True):
        torch.testing.assert_close(got.scores, expected.scores)


@pytest.mark.parametrize("layers", [["words"], ["words", "sentence"]])
@pytest.mark.parametrize("passing", [0, 1, 160])
@torch.no_grad()
def test_the_last_layer_for_any_number_of_winners(passing, layers):
    model = gated_ham(neck__fuse_with=layers)
    scenes, queries = model.data_preprocessor(rooms()).values()
    gate = torch.rand(2, 160).argsort(1) < torch.tensor([[passing], [0]])
    whole = replace(model.encode(scenes).candidates, is_object=gate)
    gated, whole = model.share(whole), EncodedScenes(whole, None)
    assert gated.shared[0].wanted.shape[1] == max(passing, 1)
    torch.testing.assert_close(model.match(gated, queries), model.match(whole, queries))


def build(name, encoder):
    if name == "HAM":
        return gated_ham(matching_head__min_iou=0.01)
    if name in (POOL, BUTD):
        return named_model(name, encoder, backbone__samplers=["D-FPS"] * 3)
    return tiny_model() if name == "HAM with POA" else without_dropout(given_model(name, encoder))


MODELS = ["HAM", "HAM with POA", FULL, VIEWS, LAYOUT, POOL, BUTD]


@pytest.mark.parametrize("name", MODELS)
def test_the_form_that_a_gpu_runs_trains_alike(monkeypatch, encoder, name):
    # With BatchNorm on a batch's statistics, rounding would change which points are sampled.
    model = build(name, encoder).train(name not in MODELS[:2])
    expected = step(model, rooms())
    as_on_a_gpu(monkeypatch)
    assert_same_step(step(model, rooms()), expected)


@pytest.mark.parametrize("name", MODELS)
def test_a_step_never_reads_a_value_back_from_the_device(encoder, name):
    """The meta device has no values, so `.item()`, `nonzero` or a boolean index would raise."""
    model = build(name, encoder).train().to("meta")
    losses, gradients = step(model, rooms())
    assert all(tensor.is_meta for tensor in [*losses.values(), *gradients.values()])


@pytest.mark.parametrize("name", MODELS)
def test_a_step_in_bfloat16_is_close(monkeypatch, encoder, name):
    model = build(name, encoder).eval()
    expected = step(model, rooms())[0]
    as_on_a_gpu(monkeypatch)
    with torch.autocast("cpu", torch.bfloat16):
        losses, gradients = step(model, rooms())
    assert all(gradient.isfinite().all() for gradient in gradients.values())
    assert sum(losses.values()).item() == pytest.approx(sum(expected.values()).item(), rel=0.1)


@pytest.mark.parametrize("name", ["HAM with POA", FULL, LAYOUT, POOL])
def test_the_heavy_slots_compile_without_a_graph_break(encoder, name):
    model = build(name, encoder).train(False)
    expected = step(model, rooms())
    torch.compiler.reset()
    slots = [model.neck] + [model.alignment] * (name != POOL) + [model.backbone] * (name != LAYOUT)
    for slot in slots:
        slot.compile(backend="eager", fullgraph=True)
    model.proposer.loss = torch.compile(model.proposer.loss, backend="eager", fullgraph=True)
    assert_same_step(step(model, rooms()), expected)


@pytest.mark.parametrize("share", [0, 0.4, 1])
def test_the_matching_head_scores_gated_candidates_as_zeros(share):
    head, features = unsettle(MatchingHead(8, 1)).eval(), torch.randn(3, 10, 8)
    passes, rows = torch.rand(2, 10) < share, torch.tensor([1, 0, 1])
    logits = head(Fused((features,), None), SimpleNamespace(is_object=passes, mask=None), rows)
    torch.testing.assert_close(logits, head.scorers[0](features * passes[rows, :, None])[..., 0])
