"""A U-Net on the occupied voxels of a scan, in plain torch."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from ...errors import InputError
from ...ops import VoxelGrid, VoxelLevel, build_grid, stack_children, unstack_children
from ...ops.voxel_grid import MAX_CELLS, MAX_LEVELS
from ...registry import MODELS
from ...structures import SceneBatch, VoxelFeatures
from ..interfaces import BaseBackbone
from ..layers import Bottleneck, SceneAttention

_NUM_SHAPE_FEATURES = 15


class Stage(nn.ModuleList):
    """The residual blocks of one level."""

    def __init__(self, channels: int, inner_channels: int, depth: int) -> None:
        super().__init__(Bottleneck(channels, inner_channels) for _ in range(depth))

    def forward(self, features: Tensor, level: VoxelLevel) -> Tensor:
        for block in self:
            features = block(features, level)
        return features


@MODELS.register_module()
class VoxelUNet(BaseBackbone[VoxelFeatures]):
    """Voxelises each scan, encodes it down to the coarsest level, and decodes it to the second.

    A voxel's input is the mean and covariance of its points, its height and its colour. The result
    is deterministic, and does not depend on the order of the points.

    Args:
        voxel_size: Of the finest level, in metres. Each further level doubles it.
        channels: The width of each level, from the finest.
        inner_channels: The width of each level's 3x3x3 convolutions.
        encoder_depths: The residual blocks at each level, on the way down.
        decoder_depths: The same on the way up, for all levels but the finest and the coarsest.
    """

    def __init__(
        self,
        voxel_size: float = 0.05,
        channels: Sequence[int] = (24, 64, 96, 128, 160),
        inner_channels: Sequence[int] = (24, 32, 64, 96, 96),
        encoder_depths: Sequence[int] = (0, 1, 2, 1, 1),
        decoder_depths: Sequence[int] = (1, 1, 1),
    ) -> None:
        super().__init__()
        counts = {len(channels), len(inner_channels), len(encoder_depths), len(decoder_depths) + 2}
        if len(counts) > 1 or not 4 <= len(channels) <= MAX_LEVELS:
            raise InputError(
                f"VoxelUNet needs 4 to {MAX_LEVELS} levels. Give channels, inner_channels and "
                "encoder_depths for each, and two fewer decoder_depths"
            )
        self.voxel_size, self.first_table = voxel_size, 0 if encoder_depths[0] else 1
        self.out_channels = tuple(channels[:3])
        self.shape_input = nn.Linear(_NUM_SHAPE_FEATURES, channels[0])
        # Zero-initialised, so that a model that never saw colours ignores them.
        self.color_input = nn.Linear(4, channels[0], bias=False)
        nn.init.zeros_(self.color_input.weight)
        self.encoders = nn.ModuleList(
            map(Stage, channels, inner_channels, encoder_depths, strict=True)
        )
        self.downs = nn.ModuleList(
            nn.Sequential(nn.Linear(8 * fine, coarse), nn.LayerNorm(coarse))
            for fine, coarse in pairwise(channels)
        )
        self.attention = SceneAttention(channels[-1])
        self.ups = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(coarse), nn.Linear(coarse, 8 * fine))
            for fine, coarse in pairwise(channels[1:])
        )
        self.decoders = nn.ModuleList(
            map(Stage, channels[1:-1], inner_channels[1:-1], decoder_depths, strict=True)
        )
        self.medium_norm, self.coarse_norm = map(nn.LayerNorm, channels[1:3])

    def forward(self, scenes: SceneBatch) -> VoxelFeatures:
        if scenes.point_mask is None:
            raise InputError("VoxelUNet needs VoxelPreprocessor")
        rows = scenes.point_mask.flatten().nonzero()[:, 0]
        xyz, columns = (
            x.flatten(0, 1).index_select(0, rows) for x in (scenes.xyz, scenes.features)
        )
        scaled = xyz / self.voxel_size
        grid = self._voxelize(scaled, rows // scenes.xyz.shape[1])
        shapes, fine_xyz, columns = self._describe_voxels(scaled, columns, grid)
        colors, heights = columns[:3].T, columns[3]
        known = colors[:, :1].isfinite()
        color_features = torch.cat([4 * colors - 1.6, known], 1).where(known, 0)
        fine, medium, coarse, *_ = self._unet(
            (self.shape_input(shapes) + self.color_input(color_features)).relu_(), grid.levels
        )
        fine_parents = grid.levels[0].slots // 8
        return VoxelFeatures(
            fine=fine,
            medium=self.medium_norm(medium),
            coarse=self.coarse_norm(coarse),
            fine_xyz=fine_xyz,
            medium_xyz=_means(fine_xyz, fine_parents, len(medium)),
            fine_floors=fine_xyz[2] - heights,
            fine_colors=colors,
            fine_parents=fine_parents,
            medium_parents=grid.levels[1].slots // 8,
            fine_points=rows[grid.voxel_points],
            fine_ranges=_scene_ranges(grid.levels[0]),
            medium_ranges=_scene_ranges(grid.levels[1]),
        )

    def _unet(self, features: Tensor, levels: list[VoxelLevel]) -> list[Tensor]:
        """Return each level's features, from the finest, which is not decoded."""
        outputs = [self.encoders[0](features, levels[0])]
        for index, (fine, coarse) in enumerate(pairwise(levels)):
            stacked = stack_children(outputs[-1], fine.slots, len(coarse.cells))
            outputs.append(self.encoders[index + 1](self.downs[index](stacked), coarse))
        outputs[-1] = self.attention(outputs[-1], levels[-1])
        for index in reversed(range(1, len(levels) - 1)):
            upsampled = unstack_children(
                self.ups[index - 1](outputs[index + 1]), levels[index].slots
            )
            outputs[index] = self.decoders[index - 1](outputs[index] + upsampled, levels[index])
        return outputs

    def _voxelize(self, scaled: Tensor, scenes: Tensor) -> VoxelGrid:
        """Build the pyramid from (P, 3) positions, in voxel units, and their (P,) scene indices."""
        # The grid is fixed around the origin, so that no scene's voxels depend on another's.
        cells = scaled.floor().long() + MAX_CELLS // 2
        low, high = cells.aminmax()
        if low < 0 or high > MAX_CELLS:
            reach = MAX_CELLS // 2 * self.voxel_size
            raise InputError(f"a scan has points over {reach:.0f} m from the origin")
        return build_grid(cells, scenes, len(self.encoders), self.first_table)

    def _describe_voxels(
        self, scaled: Tensor, columns: Tensor, grid: VoxelGrid
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return each fine voxel's shape features (N, 15), position (3, N), and RGB and height."""
        offsets = (2 * (scaled - scaled.floor()) - 1).T.contiguous()
        columns = torch.cat([offsets, _products(offsets), columns.T])
        columns = _means(columns, grid.point_voxels, len(grid.voxel_points))
        means, products, columns = columns.tensor_split([3, 9])
        xyz = (grid.levels[0].cells.T - MAX_CELLS // 2 + (means + 1) / 2) * self.voxel_size
        height = columns[3:].clamp(-1, 4)
        angles = torch.cat([3 * height, 7 * height])
        shapes = [1.7 * means, 4 * (products - _products(means)), height - 1, (4 * height).tanh()]
        return torch.cat([*shapes, angles.sin(), angles.cos()]).T, xyz.contiguous(), columns


def _products(vectors: Tensor) -> Tensor:
    """Map (3, N) vectors to the (6, N) distinct products of two coordinates."""
    return torch.cat([vectors * vectors, vectors * vectors.roll(1, 0)])


def _means(columns: Tensor, groups: Tensor, num_groups: int) -> Tensor:
    """Average (C, N) values by their (N,) group indices, into (C, groups)."""
    sums = columns.new_zeros(len(columns), num_groups).index_add_(1, groups, columns)
    return sums / groups.bincount(minlength=num_groups)


def _scene_ranges(level: VoxelLevel) -> list[slice]:
    ends = level.scenes.bincount().cumsum(0).tolist()
    return [slice(start, end) for start, end in pairwise([0, *ends])]
