"""What a sparse voxel backbone hands to its proposer."""

from dataclasses import dataclass

from torch import Tensor


@dataclass(frozen=True, eq=False)
class VoxelFeatures:
    """Features at three resolutions: N fine voxels, V medium ones and W coarse ones.

    The voxels of a batch are in one flat list, scene after scene. Positions have their axis
    first, so that arithmetic on one coordinate runs over contiguous memory.
    """

    fine: Tensor  # (N, C0)
    medium: Tensor  # (V, C1)
    coarse: Tensor  # (W, C2)
    fine_xyz: Tensor  # (3, N) the mean of each voxel's points
    medium_xyz: Tensor  # (3, V)
    fine_floors: Tensor  # (N,) the z of the floor under each
    fine_colors: Tensor  # (N, 3) mean RGB, 0-1; NaN in a scan without colours
    fine_parents: Tensor  # (N,) rows of the medium voxels
    medium_parents: Tensor  # (V,) rows of the coarse voxels
    fine_points: Tensor  # (N,) one point of each, as a row of the flattened (B, P) points
    fine_ranges: list[slice]  # each scene's rows
    medium_ranges: list[slice]
