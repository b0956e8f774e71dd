"""MMDetection3D's own modules, made to run on a CPU by the plain operators."""

import pytest
import torch

from tests.ops import plain
from visual_grounding.benchmark.stock import stock_operators


@pytest.fixture(autouse=True)
def stock_on_cpu():
    with stock_operators(plain):
        yield


def unsettle(model):
    """Fresh norms and biases are all alike, and would hide a mix-up between them."""
    for name, tensor in model.state_dict().items():
        if tensor.is_floating_point() and tensor.ndim == 1:
            scale = name.endswith(("weight", "running_var"))
            tensor.copy_(torch.rand_like(tensor) * 0.2 + (0.9 if scale else -0.1))
    return model
