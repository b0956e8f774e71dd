"""The first stage: each medium voxel votes for the box of the object that it lies on."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ....structures import VoxelFeatures
from .bounds import centers_of, suppress, with_min_size

_MIN_SCORE = 0.02
# Only the best vote in each grid cell of this size goes on to NMS.
_CELL_SIZE = 0.15


class Votes(NamedTuple):
    bounds: Tensor  # (6, V)
    iou_logits: Tensor  # (V,) how well each box will overlap its object
    object_logits: Tensor  # (V,) whether the voxel is on an object, and not a wall or floor


class VoteHead(nn.Module):
    def __init__(self, in_channels: int, hidden_dims: int = 96) -> None:
        super().__init__()
        self.mlp = nn.Sequential(
            nn.Linear(in_channels, hidden_dims), nn.ReLU(inplace=True), nn.Linear(hidden_dims, 8)
        )

    def forward(self, voxels: VoxelFeatures) -> Votes:
        outputs = self.mlp(voxels.medium).float().T.contiguous()
        # Distances to the six faces. They can be slightly negative, as a voxel is not a point.
        below, above = ((outputs[:6].clamp(max=4) - 1.3).exp() - 0.03).chunk(2)
        bounds = torch.cat([voxels.medium_xyz - below, voxels.medium_xyz + above])
        return Votes(with_min_size(bounds), outputs[6], outputs[7])


@torch.no_grad()
def select_proposals(votes: Votes, rows: slice, count: int, nms_iou: float) -> Tensor:
    """Return the (6, K) best of one scene's votes after NMS. K is from 1 to `count`."""
    scores = votes.iou_logits[rows].sigmoid() * votes.object_logits[rows].sigmoid()
    scores, order = scores.sort(descending=True, stable=True)
    bounds = votes.bounds[:, rows][:, order[: max(int((scores > _MIN_SCORE).sum()), 1)]]
    x, y, z = (centers_of(bounds) / _CELL_SIZE).floor().long()
    cells, members = ((x << 40) + (y << 20) + z).unique(return_inverse=True)
    ranks = torch.arange(len(members), device=members.device)
    best = torch.full_like(cells, len(members)).scatter_reduce_(0, members, ranks, "amin")
    bounds = bounds[:, best.sort().values]
    return bounds[:, suppress(bounds, nms_iou, count)]
