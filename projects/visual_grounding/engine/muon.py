"""The Muon optimiser, for short training runs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from ..ops import has_fast_bfloat16
from ..registry import OPTIMIZERS

_MIN_SIDE = 16


@OPTIMIZERS.register_module()
class MuonAdamW(torch.optim.AdamW):
    """Muon (Jordan et al., 2024) for the weight matrices, and AdamW for everything else.

    Muon's steps are scaled to the size of AdamW's, so one learning rate serves both.
    `torch.optim.Muon` takes only matrices, one at a time and in bfloat16.

    Args:
        max_side: Matrices with a side at least this long, such as embedding tables, use AdamW.
    """

    def __init__(
        self,
        params: Iterable[Any],
        lr: float,
        weight_decay: float = 0.01,
        momentum: float = 0.9,
        max_side: int = 1000,
    ) -> None:
        super().__init__(params, lr, betas=(0.9, 0.99), weight_decay=weight_decay, fused=True)
        self.momentum, self.max_side = momentum, max_side
        # Have the gradient scaler skip a step that overflowed, which fused AdamW does by itself.
        self._step_supports_amp_scaling = False

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        # Batch across parameter groups, since `paramwise_cfg` puts each parameter in its own.
        batches = defaultdict(list)
        for group in self.param_groups:
            for weight in filter(self._is_hidden_matrix, group["params"]):
                batches[weight.shape, group["lr"], group["weight_decay"]].append(weight)
        for (_, lr, weight_decay), weights in batches.items():
            self._muon_step(weights, lr, weight_decay)
        super().step()

    def _muon_step(self, weights: list[Tensor], lr: float, weight_decay: float) -> None:
        directions = []
        for weight in weights:
            state = self.state[weight]
            if not state:
                state.update(step=weight.new_zeros(()), average=torch.zeros_like(weight))
            average = state["average"].lerp_(weight.grad, 1 - self.momentum)
            directions.append(torch.lerp(weight.grad, average, self.momentum))  # type: ignore[arg-type]
            weight.grad = None  # so that AdamW skips it
        step_size = lr * 0.2 * max(weights[0].shape) ** 0.5
        for weight, update in zip(weights, _orthogonalize(torch.stack(directions)), strict=True):
            weight.mul_(1 - lr * weight_decay).sub_(update, alpha=step_size)

    def _is_hidden_matrix(self, weight: Tensor) -> bool:
        """Whether Muon updates this weight. Narrow input and output layers use AdamW."""
        sides = weight.shape
        return (
            weight.grad is not None
            and len(sides) == 2
            and _MIN_SIDE <= min(sides) <= max(sides) < self.max_side
        )


def _orthogonalize(matrices: Tensor) -> Tensor:
    """Bring the singular values of (B, m, n) matrices near 1, by five Newton-Schulz steps."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalize(matrices.mT).mT
    x = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    if has_fast_bfloat16(x.device):
        x = x.bfloat16()
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(
            x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445
        )
    return x
