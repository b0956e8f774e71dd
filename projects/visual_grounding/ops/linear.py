"""A float32 linear layer that uses all of an AMD processor's vector width.

Torch multiplies float32 matrices with MKL, which keeps its AVX-512 kernels for Intel's processors.
oneDNN, which torch also ships, has no such rule.
"""

from functools import cache
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.autograd.function import once_differentiable

from .host import can_branch_on_values

# oneDNN compiles a kernel for each new shape, in about a millisecond. Padding the rows to a
# multiple of this keeps the shapes few.
ROW_MULTIPLE = 64
_MIN_MULTIPLY_ADDS = 2**23


def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`F.linear`, through oneDNN where that is faster. There it has no second derivative."""
    if not _suits_onednn(input, weight):
        return F.linear(input, weight, bias)
    rows = input.flatten(0, -2)
    if padding := -len(rows) % ROW_MULTIPLE:
        output = _Linear.apply(F.pad(rows, (0, 0, 0, padding)), weight, bias)[:-padding]
    else:
        output = _Linear.apply(rows, weight, bias)
    return output if input.ndim == 2 else output.unflatten(0, input.shape[:-1])


def onednn_linear(rows: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """Return `rows @ weight.T + bias`, with no gradient. It copies `rows` unless contiguous."""
    return torch.ops.mkldnn._linear_pointwise(rows, weight, bias, "none", [], "")


@cache
def prefers_onednn() -> bool:
    processor = torch.cpu.get_capabilities()
    return processor.get("avx512_f", False) and "AMD" in processor["cpu_name"]


def _suits_onednn(input: Tensor, weight: Tensor) -> bool:
    return (
        can_branch_on_values(input)
        and prefers_onednn()
        and bool(torch.backends.mkldnn.enabled)
        and input.dtype == weight.dtype == torch.float32
        and not torch.is_autocast_enabled("cpu")
        and input.shape[:-1].numel() >= ROW_MULTIPLE
        and input.numel() * len(weight) >= _MIN_MULTIPLY_ADDS
    )


class _Linear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        ctx.save_for_backward(rows, weight)
        return onednn_linear(rows, weight.contiguous(), None if bias is None else bias.contiguous())

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        (rows, weight), gradient = ctx.saved_tensors, gradient.contiguous()
        needs_rows, needs_weight, needs_bias = ctx.needs_input_grad
        return (
            onednn_linear(gradient, weight.contiguous().T) if needs_rows else None,
            _weight_gradient(gradient, rows.contiguous()) if needs_weight else None,
            gradient.sum(0) if needs_bias else None,
        )


def _weight_gradient(gradient: Tensor, rows: Tensor) -> Tensor:
    """Return `gradient.T @ rows`. One of the two must be copied, so it is the narrower."""
    if gradient.shape[1] <= rows.shape[1]:
        return onednn_linear(gradient.T, rows.T)
    return onednn_linear(rows.T, gradient.T).T
