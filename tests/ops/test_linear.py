"""The oneDNN linear layer against torch's own, on any processor."""

import importlib

import pytest
import torch
import torch.nn.functional as F

from tests.helpers import predict, room_sample, tiny_model
from visual_grounding.benchmark.clock import gigaflop

module = importlib.import_module("visual_grounding.ops.linear")
pytestmark = pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="needs oneDNN")


@pytest.fixture
def shapes(monkeypatch):
    """Turn the path on, and list the shapes that it is given."""
    seen, product = [], module.onednn_linear
    monkeypatch.setattr(module, "prefers_onednn", lambda: True)
    monkeypatch.setattr(module, "_MIN_MULTIPLY_ADDS", 1)
    monkeypatch.setattr(module, "onednn_linear", lambda *x: seen.append(x[0].shape) or product(*x))
    return seen


@pytest.mark.parametrize("rows", [(64,), (100,), (2, 64), (3, 5, 7)])
@pytest.mark.parametrize(("fan_in", "fan_out"), [(24, 5), (5, 24), (1, 1)])
@pytest.mark.parametrize("has_bias", [False, True])
def test_it_equals_torchs_with_gradients(shapes, rows, fan_in, fan_out, has_bias):
    leaves = [torch.randn(*rows, fan_in + 2), torch.randn(fan_out, fan_in + 3)]
    leaves = [x.requires_grad_() for x in leaves + [torch.randn(2 * fan_out)] * has_bias]
    results = []
    for linear in (module.linear, F.linear):
        # Slices are not contiguous, and the ReLU writes into the output.
        output = linear(leaves[0][..., 2:], leaves[1][:, 3:], *(x[::2] for x in leaves[2:])).relu_()
        results.append((output, torch.autograd.grad(output.square().mean(), leaves)))
    torch.testing.assert_close(*results)
    assert len(shapes) == 3 and shapes[0][0] % 64 == 0


def test_other_precisions_and_a_few_rows_are_left_to_torch(shapes):
    rows, weight = torch.rand(64, 8), torch.rand(4, 8)
    module.linear(rows[:63], weight)
    module.linear(rows.double(), weight.double())
    with torch.autocast("cpu", torch.bfloat16):
        assert module.linear(rows, weight).dtype == torch.bfloat16
    assert not shapes


def test_its_arithmetic_is_counted(shapes):
    assert gigaflop(lambda: module.linear(torch.rand(64, 8), torch.rand(4, 8))) == 2 * 2048 / 1e9
    assert shapes


def test_ham_answers_alike(shapes, monkeypatch):
    model = tiny_model().eval()
    (fast,) = predict(model, [room_sample()])
    assert len(shapes) > 10
    monkeypatch.setattr(module, "prefers_onednn", lambda: False)
    (plain,) = predict(model, [room_sample()])
    torch.testing.assert_close((fast.boxes, fast.scores), (plain.boxes, plain.scores))
