"""Point-wise networks. Linear layers on channels-last rows do the work of 1x1 convolutions."""

from collections.abc import Sequence
from itertools import pairwise

from torch import Tensor, nn


class PointMLP(nn.Sequential):
    """Linear, BatchNorm and ReLU for each step of `channels`, applied to (..., C).

    Args:
        out_channels: If given, a last Linear with no norm or activation.
        norm_last: Put each BatchNorm after its ReLU.
    """

    def __init__(
        self,
        channels: Sequence[int],
        out_channels: int | None = None,
        bias: bool = True,
        norm_last: bool = False,
    ) -> None:
        super().__init__()
        for fan_in, fan_out in pairwise(channels):
            after = [nn.BatchNorm1d(fan_out), nn.ReLU(inplace=True)]
            self.append(nn.Linear(fan_in, fan_out, bias))
            for module in reversed(after) if norm_last else after:
                self.append(module)
        if out_channels is not None:
            self.append(nn.Linear(channels[-1], out_channels))

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input.flatten(0, -2)).unflatten(0, input.shape[:-1])


def position_embedding(in_channels: int, embed_dims: int) -> PointMLP:
    """Group-Free's learned embedding of a point (3 numbers) or a box (6)."""
    return PointMLP([in_channels, embed_dims], embed_dims)
