"""SAT's encoder of one object's points."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...ops import furthest_point_sample
from ...registry import MODELS
from ...structures import KeyPoints, SceneBatch
from ..interfaces import BaseBackbone
from ..layers import PointMLP, SetAbstraction, TokenEmbedding


@MODELS.register_module()
class ObjectPointNet2(BaseBackbone[KeyPoints]):
    """PointNet++ on each given object, scaled to the unit ball. The real objects run as one batch.

    Args:
        num_points, radius, num_samples, sa_channels: Per level, as in `PointNet2`.
        global_channels: Of the last level, which pools the whole object.
    """

    def __init__(
        self,
        in_channels: int,
        embed_dims: int,
        num_points: Sequence[int] = (32, 16),
        radius: Sequence[float] = (0.2, 0.4),
        num_samples: Sequence[int] = (32, 32),
        sa_channels: Sequence[Sequence[int]] = ((64, 64, 128), (128, 128, 256)),
        global_channels: Sequence[int] = (256, 512, 768),
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        if len({len(x) for x in (num_points, radius, num_samples, sa_channels)}) > 1:
            raise InputError("the backbone's per-level settings differ in length")
        self.num_points = num_points
        widths = [in_channels, *(channels[-1] for channels in sa_channels)]
        self.abstractions = nn.ModuleList(
            SetAbstraction([widths[level], *channels], radius[level], num_samples[level], False)
            for level, channels in enumerate(sa_channels)
        )
        self.pool = PointMLP([3 + widths[-1], *global_channels], bias=False)
        self.linear = nn.Linear(global_channels[-1], embed_dims)
        self.token = TokenEmbedding(embed_dims, 4, embed_dims, dropout)

    def forward(self, scenes: SceneBatch) -> KeyPoints:
        given = scenes.given
        if given is None or given.points is None:
            raise InputError("ObjectPointNet2 needs ObjectPointsPreprocessor")
        xyz, features = given.points[..., :3], given.points[..., 3:]
        centers = xyz.mean(1, keepdim=True)
        radii = (xyz - centers).norm(dim=2, keepdim=True).amax(1, keepdim=True)
        shapes = self.encode((xyz - centers) / radii.clamp(min=1e-3), features)
        return KeyPoints.of_objects(given, self.token(shapes, torch.cat([centers, radii], 2)[:, 0]))

    def encode(self, xyz: Tensor, features: Tensor) -> Tensor:
        """Map (N, P, 3) points with their features to (N, C)."""
        rows = torch.arange(xyz.shape[1], device=xyz.device).expand(len(xyz), -1)
        points = KeyPoints(xyz, features, rows)
        for count, abstraction in zip(self.num_points, self.abstractions, strict=True):
            points = abstraction(points, furthest_point_sample(points.xyz, count))
        return self.linear(self.pool(torch.cat([points.xyz, points.features], -1)).max(1).values)
