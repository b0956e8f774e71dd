"""The layers of a sparse U-Net. Each works on (N, C) features of one level's voxels."""

import torch
from torch import Tensor, nn

from ...ops import VoxelLevel, biased_attention, submanifold_conv

# For each attention head, how much a logit falls for each cell of distance.
_DISTANCE_SLOPES = (1.6, 0.8, 0.4, 0.2)


class SubmanifoldConv(nn.Linear):
    """A 3x3x3 convolution. Its kernel is stored as a matrix, which is what Muon needs."""

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__(27 * in_channels, out_channels, bias=False)

    def forward(self, input: Tensor, neighbors: Tensor) -> Tensor:  # type: ignore[override]
        return submanifold_conv(input, self.weight, neighbors)


class Bottleneck(nn.Module):
    """A pre-norm residual block, which narrows the channels around its costly convolution."""

    def __init__(self, channels: int, inner_channels: int) -> None:
        super().__init__()
        self.narrow = nn.Sequential(
            nn.LayerNorm(channels), nn.Linear(channels, inner_channels), nn.ReLU(inplace=True)
        )
        self.conv = SubmanifoldConv(inner_channels, inner_channels)
        self.widen = nn.Sequential(
            nn.LayerNorm(inner_channels), nn.ReLU(inplace=True), nn.Linear(inner_channels, channels)
        )
        nn.init.zeros_(self.widen.get_parameter("2.weight"))

    def forward(self, features: Tensor, level: VoxelLevel) -> Tensor:
        return features + self.widen(self.conv(self.narrow(features), level.neighbors))


class SceneAttention(nn.Module):
    """A transformer layer over each scene's voxels, with a distance bias for positions."""

    slopes: Tensor

    def __init__(self, channels: int) -> None:
        super().__init__()
        slopes = torch.tensor(_DISTANCE_SLOPES)[:, None, None]
        self.register_buffer("slopes", slopes, persistent=False)
        self.qkv = nn.Sequential(nn.LayerNorm(channels), nn.Linear(channels, 3 * channels))
        self.output = nn.Linear(channels, channels)
        self.ffn = nn.Sequential(
            nn.LayerNorm(channels),
            nn.Linear(channels, 2 * channels),
            nn.ReLU(inplace=True),
            nn.Linear(2 * channels, channels),
        )

    def forward(self, features: Tensor, level: VoxelLevel) -> Tensor:
        cells = level.cells.float()
        distances = torch.cdist(cells, cells, compute_mode="donot_use_mm_for_euclid_dist")
        bias = -self.slopes * distances - 1e4 * (level.scenes[:, None] != level.scenes)
        heads = self.qkv(features).view(1, len(cells), 3, len(self.slopes), -1)
        queries, keys, values = heads.permute(2, 0, 3, 1, 4)
        mixed = biased_attention(queries, keys, values, bias[None].to(queries))
        features = features + self.output(mixed[0].transpose(0, 1).flatten(1))
        return features + self.ffn(features)
