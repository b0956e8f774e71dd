"""Point-wise networks. Linear layers on channels-last rows do the work of 1x1 convolutions."""

from collections.abc import Sequence
from itertools import pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ... import ops


class BatchNorm(nn.BatchNorm1d):
    """Uses the running statistics for a single row, such as the last sentence of an epoch."""

    synchronized = False  # with the other ranks; `--sync_bn` sets it

    def forward(self, input: Tensor) -> Tensor:
        if self.synchronized and self.training:
            return self.masked_forward(input, input.new_ones(len(input), dtype=torch.bool))
        if len(input) > 1:
            return super().forward(input)
        return F.batch_norm(input, self.running_mean, self.running_var, self.weight, self.bias)

    def masked_forward(self, input: Tensor, mask: Tensor) -> Tensor:
        """Train on the statistics of the rows where an (N,) mask is true."""
        rows = input.to(self.weight)
        count = self._total(mask.sum().to(rows))
        weights = mask[:, None].to(rows) / count
        mean = self._total((rows * weights).sum(0))
        variance = self._total(((rows - mean).square() * weights).sum(0))
        self.track(mean, variance * count / (count - 1).clamp(min=1))
        return ((rows - mean) * (variance + self.eps).rsqrt() * self.weight + self.bias).to(input)

    def _total(self, values: Tensor) -> Tensor:
        """Sum over the ranks, differentiably, if the statistics are synchronised."""
        if not self.synchronized:
            return values
        from torch.distributed.nn.functional import all_reduce

        return all_reduce(values)

    @torch.no_grad()
    def track(self, mean: Tensor, variance: Tensor) -> None:
        """Update the running statistics with a batch's, which the caller has computed."""
        assert self.running_mean is not None and self.running_var is not None
        assert self.num_batches_tracked is not None
        self.num_batches_tracked += 1
        momentum = 1 / int(self.num_batches_tracked) if self.momentum is None else self.momentum
        self.running_mean.lerp_(mean, momentum)
        self.running_var.lerp_(variance, momentum)


class Linear(nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        return ops.linear(input, self.weight, self.bias)


class Dropout(nn.Dropout):
    def forward(self, input: Tensor) -> Tensor:
        return ops.dropout(input, self.p) if self.training else input


class PointMLP(nn.Sequential):
    """Linear, BatchNorm and ReLU for each step of `channels`, applied to (..., C).

    Args:
        out_channels: If given, a last Linear with no norm or activation.
        norm_last: Put each BatchNorm after its ReLU.
        dropout: After each step.
    """

    def __init__(
        self,
        channels: Sequence[int],
        out_channels: int | None = None,
        bias: bool = True,
        norm_last: bool = False,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        for fan_in, fan_out in pairwise(channels):
            after = [BatchNorm(fan_out), nn.ReLU(inplace=True)]
            self.append(Linear(fan_in, fan_out, bias))
            for module in reversed(after) if norm_last else after:
                self.append(module)
            if dropout:
                self.append(nn.Dropout(dropout))
        if out_channels is not None:
            self.append(Linear(channels[-1], out_channels))

    def forward(self, input: Tensor, mask: Tensor | None = None) -> Tensor:
        """Where a (...) mask is false, a row is padding and stays out of the statistics."""
        rows = input.flatten(0, -2)
        for layer in self:
            if mask is not None and isinstance(layer, BatchNorm) and layer.training:
                rows = layer.masked_forward(rows, mask.flatten())
            else:
                rows = layer(rows)
        return rows.unflatten(0, input.shape[:-1])


def position_embedding(in_channels: int, embed_dims: int) -> PointMLP:
    """Group-Free's learned embedding of a point (3 numbers) or a box (6)."""
    return PointMLP([in_channels, embed_dims], embed_dims)
