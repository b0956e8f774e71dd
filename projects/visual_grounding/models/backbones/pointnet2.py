"""PointNet++ with a choice of sampler at each level."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...ops import SAMPLERS, group, three_interpolate, three_nn
from ...registry import MODELS
from ...structures import KeyPoints, SceneBatch
from ..interfaces import BaseBackbone
from ..layers import PointMLP, SetAbstraction


class FeaturePropagation(nn.Module):
    """Interpolates a coarse level's features onto the next finer level."""

    def __init__(self, channels: Sequence[int]) -> None:
        super().__init__()
        self.mlp = PointMLP(channels, bias=False)

    def forward(self, coarse: KeyPoints, fine: KeyPoints) -> KeyPoints:
        distances, nearest = three_nn(fine.xyz, coarse.xyz)
        weights = 1 / (distances + 1e-8)
        interpolated = three_interpolate(coarse.features, nearest, weights / weights.sum(2, True))
        return KeyPoints(
            fine.xyz, self.mlp(torch.cat([interpolated, fine.features], -1)), fine.indices
        )


@MODELS.register_module()
class PointNet2(BaseBackbone[KeyPoints]):
    """The mathematics of MMDetection3D's `PointNet2SASSG`, with HAM's samplers.

    Args:
        in_channels: Features per point, not counting xyz.
        embed_dims: Channels of the key points, which the last propagation layer outputs.
        num_points, radius, num_samples, sa_channels: Per level, as in `PointNet2SASSG`.
        fp_channels: Per propagation layer. `embed_dims` is appended to the last one.
        samplers: Per level, "D-FPS", "F-FPS", "FS" or "CS" (concentration sampling).
        sample_on: What the samplers see beside xyz. "learned" is the level's input features, as
            in HAM's code; "raw" is colours and normals, as in its paper.
    """

    def __init__(
        self,
        in_channels: int,
        embed_dims: int,
        num_points: Sequence[int],
        radius: Sequence[float],
        num_samples: Sequence[int],
        sa_channels: Sequence[Sequence[int]],
        fp_channels: Sequence[Sequence[int]],
        samplers: Sequence[str],
        sample_on: str = "learned",
    ) -> None:
        super().__init__()
        if not set(samplers) <= set(SAMPLERS):
            raise InputError(f"samplers must be a list of {', '.join(SAMPLERS)}, not {samplers!r}")
        if sample_on not in ("learned", "raw"):
            raise InputError(f"sample_on must be 'learned' or 'raw', not {sample_on!r}")
        if len({len(x) for x in (num_points, radius, num_samples, sa_channels, samplers)}) > 1:
            raise InputError("the backbone's per-level settings differ in length")
        self.num_points, self.samplers, self.sample_on = num_points, samplers, sample_on

        widths = [in_channels, *(channels[-1] for channels in sa_channels)]
        self.abstractions = nn.ModuleList(
            SetAbstraction([widths[level], *channels], radius[level], num_samples[level])
            for level, channels in enumerate(sa_channels)
        )
        self.propagations = nn.ModuleList()
        width = widths.pop()
        for channels in [*fp_channels[:-1], [*fp_channels[-1], embed_dims]]:
            self.propagations.append(FeaturePropagation([width + widths.pop(), *channels]))
            width = channels[-1]
        for module in self.modules():
            if isinstance(module, nn.Linear):
                nn.init.kaiming_normal_(module.weight)

    def forward(self, scenes: SceneBatch) -> KeyPoints:
        levels = self._downsample(scenes, len(self.abstractions))
        points = levels.pop()
        for propagation in self.propagations:
            points = propagation(points, levels.pop())
        return points

    def key_points_by_sampler(self, scenes: SceneBatch) -> dict[str, Tensor]:
        """Return the (B, N) input rows that each sampler would make the key points."""
        level = len(self.abstractions) - len(self.propagations) - 1
        points = self._downsample(scenes, level)[-1]
        picks = {name: self._sample(name, level, points, scenes) for name in SAMPLERS}
        return {name: points.indices.gather(1, rows) for name, rows in picks.items()}

    def _downsample(self, scenes: SceneBatch, num_levels: int) -> list[KeyPoints]:
        """Return the input points, then the output of each of the first `num_levels` SA layers."""
        rows = torch.arange(scenes.xyz.shape[1], device=scenes.xyz.device)
        levels = [KeyPoints(scenes.xyz, scenes.features, rows.expand(len(scenes.xyz), -1))]
        for level in range(num_levels):
            picks = self._sample(self.samplers[level], level, levels[-1], scenes)
            levels.append(self.abstractions[level](levels[-1], picks))
        return levels

    def _sample(self, name: str, level: int, points: KeyPoints, scenes: SceneBatch) -> Tensor:
        raw = self.sample_on == "raw"
        features = group(scenes.appearance, points.indices) if raw else points.features
        return SAMPLERS[name](points.xyz, features, self.num_points[level])
