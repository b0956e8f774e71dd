"""Lets a mention depend on where the speaker stands, as "on my left" does."""

import torch
from torch import Tensor, nn

_NUM_FEATURES = 9


class ViewpointEncoder(nn.Module):
    """Describes each candidate as the speaker sees it. Each mention takes what it needs of that."""

    def __init__(self, embed_dims: int, state_dims: int) -> None:
        super().__init__()
        self.hidden = nn.Sequential(
            nn.Linear(_NUM_FEATURES, 2 * state_dims),
            nn.ReLU(),
            nn.Linear(2 * state_dims, state_dims),
        )
        self.shortcut = nn.Linear(_NUM_FEATURES, state_dims, bias=False)
        self.gate = nn.Linear(embed_dims, state_dims)

    def forward(self, boxes: Tensor, viewpoints: Tensor, roles: Tensor) -> Tensor:
        """Return (B, N, M, W) states from (B, M, 6) boxes and each mention's viewpoint and role."""
        features = describe_from(boxes[:, None], viewpoints[:, :, None])
        has_speaker = viewpoints[..., 2:].any(2, True)
        gates = self.gate(roles) * has_speaker
        return (self.hidden(features) + 2 * self.shortcut(features)) * gates[:, :, None]


def describe_from(boxes: Tensor, viewpoints: Tensor) -> Tensor:
    """Return (..., 9) directions and distances of (..., 6) boxes, from (..., 4) viewpoints."""
    offsets = boxes[..., :2] - viewpoints[..., :2]
    (x, y), (ahead_x, ahead_y) = offsets.unbind(-1), viewpoints[..., 2:].unbind(-1)
    forward, left = x * ahead_x + y * ahead_y, y * ahead_x - x * ahead_y
    distance = offsets.norm(dim=-1)
    gap = (offsets.abs() - boxes[..., 3:5] / 2).relu().norm(dim=-1)
    directions = [2 * side / (distance + 0.05) for side in (forward, left)]
    distances = [distance.clamp(max=15) - 2, gap.clamp(max=15) - 2, 2 * (distance + 0.2).log()]
    return torch.stack(
        [
            *directions,
            forward.tanh(),
            left.tanh(),
            *distances,
            (gap - 1.5).tanh(),
            (gap + 0.2).log(),
        ],
        -1,
    )
