"""Attention and dropout against their equations."""

import importlib

import pytest
import torch

from visual_grounding import ops

module = importlib.import_module("visual_grounding.ops.attention")


def plain_attention(queries, keys, values, visible):
    logits = queries @ keys.mT / queries.shape[-1] ** 0.5
    return logits.where(visible[:, None], -torch.inf).softmax(-1) @ values


def inputs(mask_rows):
    parts = [torch.randn(3, 4, length, 36, requires_grad=True) for length in (300, 90, 90)]
    cells = torch.arange(mask_rows)[:, None] // 50 == torch.randint(7, (3, 1, 90))
    return parts, cells.index_fill(2, torch.tensor(89), True)


@pytest.mark.parametrize("mask_rows", [1, 300])
@pytest.mark.parametrize("path", ["cpu", "tiles of heads", "tiles of scenes", "gpu"])
def test_attention_and_its_gradients(monkeypatch, mask_rows, path):
    monkeypatch.setattr(module, "can_branch_on_values", lambda _: path != "gpu")
    monkeypatch.setattr(module, "dropout", lambda weights, _: weights)
    monkeypatch.setattr(module, "_TILE_WEIGHTS", 300 * 90 * (3 if "heads" in path else 8))
    (parts, visible), gradient = inputs(mask_rows), torch.randn(3, 4, 300, 36)
    ours = ops.attention(*parts, visible, 0.1 * ("tiles" in path))
    expected = plain_attention(*parts, visible)
    torch.testing.assert_close(
        *((x, torch.autograd.grad(x, parts, gradient)) for x in (ours, expected)),
        atol=2e-5,
        rtol=1e-4,
    )


def test_attention_in_bfloat16_and_its_gradients():
    (parts, visible), gradient = inputs(300), torch.randn(3, 4, 300, 36)
    ours = ops.attention(*(part.bfloat16() for part in parts), visible).float()
    expected = plain_attention(*parts, visible)
    results = ([x, *torch.autograd.grad(x, parts, gradient)] for x in (ours, expected))
    for first, second in zip(*results, strict=True):
        assert (first - second).norm() < 0.02 * second.norm()


def test_attention_drops_the_same_weights_when_it_recomputes_them():
    ((queries, keys, _), visible), gradient = inputs(1), torch.randn(3, 4, 300, 90)
    identity = torch.eye(90).repeat(3, 4, 1, 1).requires_grad_()
    weights = ops.attention(queries, keys, identity, visible, 0.5)
    expected = plain_attention(queries, keys, identity.detach(), visible) * 2 * (weights != 0)
    torch.testing.assert_close(weights, expected)
    ours = torch.autograd.grad(weights, (queries, identity), gradient)
    torch.testing.assert_close(ours[0], torch.autograd.grad(expected, queries, gradient)[0])
    torch.testing.assert_close(ours[1], weights.mT @ gradient, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("probability", [0.1, 0.5])
def test_dropout_is_unbiased_independent_and_seeded(probability):
    values = torch.ones(1000, 1024, requires_grad=True)
    first, second = (ops.dropout(values, probability) for _ in range(2))
    assert first.unique().tolist() == pytest.approx([0, 1 / (1 - probability)])
    assert first.mean().item() == pytest.approx(1, abs=4e-3)
    shifted = [first, second, first.roll(1, 0), first.roll(1, 1), first.roll(2, 1)]
    assert torch.stack(shifted).flatten(1).corrcoef().triu(1).abs().max() < 5e-3
    assert torch.autograd.grad(first.sum(), values)[0].equal(first)
    torch.manual_seed(0)
    assert ops.dropout(values, probability).equal(first)


@pytest.mark.parametrize("path", ["fused", "tiles", "gpu"])
def test_attention_in_two_parts_is_attention_to_both(monkeypatch, path):
    monkeypatch.setattr(module, "can_branch_on_values", lambda _: path != "gpu")
    parts, visible = inputs(300)
    visible[:, :128, :80] = False  # these see only the second part
    queries, (first, second) = parts[0], zip(*(x.split(80, 2) for x in parts[1:]), strict=True)
    with torch.set_grad_enabled(path != "fused"):
        started = ops.start_attention(queries, *first, visible[..., :80])
    outputs = (
        ops.finish_attention(started, queries, *second, visible[..., 80:]),
        plain_attention(*parts, visible),
    )
    torch.testing.assert_close(*outputs)
    if path != "fused":
        gradients = (torch.autograd.grad(x.square().sum(), parts) for x in outputs)
        torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_dropout_in_bfloat16_drops_the_same_elements():
    results = []
    for dtype in (torch.float32, torch.bfloat16):
        torch.manual_seed(0)
        values = torch.ones(1000, dtype=dtype, requires_grad=True)
        output = ops.dropout(values, 0.5)
        assert output.dtype == dtype and output.equal(*torch.autograd.grad(output.sum(), values))
        results.append(output.float())
    assert torch.equal(*results)
