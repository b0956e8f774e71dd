"""The second stage: segments the object in each box, refits the box to it, and classifies it.

K boxes, each with a sample of P fine voxels.
"""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ....ops import can_branch_on_values, gather_rows
from ....structures import VoxelFeatures
from .bounds import bounds_iou, centers_of, sizes_of, with_min_size
from .votes import Votes

_NUM_VOXEL_FEATURES, _NUM_BOX_FEATURES = 24, 15
# The coarse features vary slowly, so every fourth voxel of a sample is enough to pool them.
_COARSE_STRIDE = 4
_BOXES_AT_ONCE = 64
_TILE_BOXES = 48


class VoxelSample(NamedTuple):
    rows: Tensor  # (K, P) of the fine voxels
    real: Tensor  # (K, P) bool; false for the padding of a box with fewer voxels


class Refined(NamedTuple):
    """The box head's output for K boxes."""

    sample: VoxelSample
    mask_logits: Tensor  # (2, K, P) whether each voxel is on the object: initial, then final
    bounds: Tensor  # (6, K)
    features: Tensor  # (K, C)
    class_logits: Tensor  # (K, classes)
    score_logits: Tensor  # (K,) whether the refined box is on an object

    def head(self, count: int) -> Refined:
        """Take the first boxes."""
        sample, masks, bounds, *others = self
        first = VoxelSample(sample.rows[:count], sample.real[:count])
        return Refined(first, masks[:, :count], bounds[:, :count], *(x[:count] for x in others))

    def mean_over_object(self, values: Tensor) -> Tensor:
        """Average (N, C) values of the fine voxels over each object's mask."""
        weights = (self.mask_logits[-1].detach().sigmoid() * self.sample.real)[..., None]
        return (weights * values[self.sample.rows]).sum(1) / weights.sum(1)


class BoxHead(nn.Module):
    """A small PointNet over the voxels in and around each box."""

    def __init__(
        self, channels: Sequence[int], hidden_dims: int, embed_dims: int, num_classes: int
    ) -> None:
        super().__init__()
        fine, medium, coarse = channels
        self.first = nn.Linear(fine + medium + _NUM_VOXEL_FEATURES, hidden_dims)
        self.first_mask = nn.Linear(hidden_dims, 1)
        self.context = nn.Linear(hidden_dims + _NUM_BOX_FEATURES, hidden_dims)
        self.second, self.third = (nn.Linear(hidden_dims, hidden_dims) for _ in range(2))
        # The mask, then for each face a weight and an offset.
        self.voxel_outputs = nn.Linear(hidden_dims, 1 + 6 + 6)
        nn.init.zeros_(self.voxel_outputs.weight)
        self.summary = nn.Sequential(
            nn.Linear(2 * hidden_dims + medium + coarse + _NUM_BOX_FEATURES, 2 * embed_dims),
            nn.LayerNorm(2 * embed_dims),
            nn.ReLU(inplace=True),
            nn.Dropout(0.1),
            nn.Linear(2 * embed_dims, embed_dims),
            nn.ReLU(inplace=True),
        )
        self.classify, self.score = nn.Linear(embed_dims, num_classes), nn.Linear(embed_dims, 1)

    def forward(
        self, voxels: VoxelFeatures, votes: Votes, bounds: Tensor, sample: VoxelSample
    ) -> Refined:
        if self.training or not can_branch_on_values(bounds):
            return self._refine(voxels, votes, bounds, sample)
        # A large scan's boxes go in tiles, which fit the cache and reuse their memory.
        tiles = zip(
            bounds.split(_TILE_BOXES, 1), *(x.split(_TILE_BOXES) for x in sample), strict=True
        )
        parts = (self._refine(voxels, votes, tile, VoxelSample(*rest)) for tile, *rest in tiles)
        _, masks, refitted, *others = zip(*parts, strict=True)
        return Refined(sample, torch.cat(masks, 1), torch.cat(refitted, 1), *map(torch.cat, others))

    def _refine(
        self, voxels: VoxelFeatures, votes: Votes, bounds: Tensor, sample: VoxelSample
    ) -> Refined:
        rows, real = sample
        parents, xyz = voxels.fine_parents[rows], voxels.fine_xyz[:, rows]
        medium = gather_rows(voxels.medium, parents)
        box_features = _describe_boxes(bounds, voxels.fine_floors[rows[:, 0]])
        voxel_geometry = _describe_voxels(xyz, votes, parents, bounds).to(medium)
        hidden = self.first(
            torch.cat([gather_rows(voxels.fine, rows), medium, voxel_geometry], 2)
        ).relu_()
        first_mask = self.first_mask(hidden)[..., 0].float()

        context = torch.cat([_pool(hidden, first_mask.sigmoid() * real), box_features], 1)
        hidden = (self.second(hidden) + self.context(context)[:, None]).relu_()
        outputs = self.voxel_outputs(hidden).float().permute(2, 0, 1).contiguous()
        mask = first_mask + outputs[0]
        face_logits = outputs[1:7] + 2 * F.logsigmoid(mask) - 1e4 * ~real
        refitted = _fit_bounds(xyz, bounds, face_logits, outputs[7:])

        hidden, on_object = self.third(hidden).relu_(), mask.detach().sigmoid() * real
        coarse = gather_rows(voxels.coarse, voxels.medium_parents[parents[:, ::_COARSE_STRIDE]])
        pooled = [
            _pool(hidden, on_object),
            _pool(hidden, real.float()),
            _pool(medium, on_object),
            _pool(coarse, on_object[:, ::_COARSE_STRIDE]),
        ]
        features = self.summary(torch.cat([*pooled, box_features], 1))
        return Refined(
            sample,
            torch.stack([first_mask, mask]),
            refitted,
            features,
            self.classify(features).float(),
            self.score(features)[:, 0].float(),
        )


@torch.no_grad()
def sample_voxels(
    voxels: VoxelFeatures, bounds: Sequence[Tensor], count: int, at_random: bool
) -> VoxelSample:
    """Take up to `count` voxels in and just around each box.

    The voxels are in Z-order, so even steps through them spread evenly in space.

    Args:
        bounds: (6, K) boxes for each scene in turn. It may go through the scenes several times.
    """
    parts = []
    for scene_bounds, scene in zip(bounds, cycle(voxels.fine_ranges)):
        centers, half_sizes = centers_of(scene_bounds), 0.6 * sizes_of(scene_bounds) + 0.06
        # Nearby boxes go together, so that each group searches a small part of a large scan.
        order = ((centers[0] / 4).floor() * 1e4 + centers[1]).argsort(stable=True)
        groups = [
            _sample_group(
                voxels.fine_xyz[:, scene], centers[:, g], half_sizes[:, g], count, at_random
            )
            for g in order.split(_BOXES_AT_ONCE)
            if len(g)
        ]
        if groups:
            rows, real = (torch.cat(x)[order.argsort()] for x in zip(*groups, strict=True))
            parts.append((rows + scene.start, real))
    return VoxelSample(*map(torch.cat, zip(*parts, strict=True)))


def _sample_group(
    xyz: Tensor, centers: Tensor, half_sizes: Tensor, count: int, at_random: bool
) -> VoxelSample:
    """Sample `count` of the (3, N) voxels at even steps in each of a few nearby boxes."""
    low, high = (centers - half_sizes).amin(1, True), (centers + half_sizes).amax(1, True)
    nearby = ((xyz >= low) & (xyz <= high)).all(0)
    nearby[0] = True  # an empty box still needs a valid index
    rows = nearby.nonzero()[:, 0]
    x, y, z = (
        (values[rows] - center[:, None]).abs_() < radius[:, None]
        for values, center, radius in zip(xyz, centers, half_sizes, strict=True)
    )
    ranks = (x & y & z).cumsum(1, dtype=torch.int32)
    totals, steps = ranks[:, -1:], torch.arange(count, device=xyz.device)
    jitter = 0.99 * torch.rand(len(totals), count, device=xyz.device) if at_random else 0.5
    wanted = ((steps + jitter) * totals.clamp(min=count) / count).int() + 1
    return VoxelSample(rows[torch.searchsorted(ranks, wanted.minimum(totals))], wanted <= totals)


def _to_box_frame(xyz: Tensor, bounds: Tensor) -> Tensor:
    """Scale (3, K, P) positions so that each box reaches from about -1 to 1."""
    return 2 * (xyz - centers_of(bounds)[..., None]) / (sizes_of(bounds)[..., None] + 0.05)


@torch.no_grad()
def _describe_voxels(xyz: Tensor, votes: Votes, parents: Tensor, bounds: Tensor) -> Tensor:
    """Return (K, P, 24): where each voxel lies in the box, and how its own vote agrees with it."""
    local_xyz, box, voted = _to_box_frame(xyz, bounds), bounds[..., None], votes.bounds[:, parents]
    sizes = sizes_of(box) + 0.05
    to_squash = [
        15 * (box[:3] - xyz),
        15 * (xyz - box[3:]),
        2 * (voted - box) / sizes.repeat(2, 1, 1),
    ]
    columns = [
        local_xyz,
        local_xyz.abs(),
        torch.cat([*to_squash, votes.object_logits[parents][None]]).tanh_(),
        3 * bounds_iou(voted, box)[None] - 1,
        votes.iou_logits[parents][None],
        sizes.log().expand_as(xyz),
    ]
    return torch.cat(columns).permute(1, 2, 0)


def _describe_boxes(bounds: Tensor, floors: Tensor) -> Tensor:
    """Return (K, 15): each box's size, and the heights of its bottom and top."""
    sizes, bottom_top = sizes_of(bounds) + 0.05, (bounds[2::3] - floors).clamp(-1, 4)
    columns = [sizes.log(), sizes[:2].log().sort(0).values, sizes.clamp(max=3), bottom_top]
    return torch.cat(
        [*columns, (5 * bottom_top[:1]).tanh(), (4 * bottom_top).sin(), (4 * bottom_top).cos()]
    ).T


def _fit_bounds(xyz: Tensor, bounds: Tensor, logits: Tensor, offsets: Tensor) -> Tensor:
    """Place each face at a soft maximum over the object's voxels.

    Regression alone misses thin objects such as doors, whose IoU halves with a few centimetres.
    """
    local_xyz = _to_box_frame(xyz, bounds)
    weights = (logits + 6 * torch.cat([-local_xyz, local_xyz])).softmax(2)
    return with_min_size((weights * (torch.cat([xyz - 0.02, xyz + 0.02]) + offsets / 10)).sum(2))


def _pool(features: Tensor, weights: Tensor) -> Tensor:
    """Average (K, P, C) features with (K, P) weights. An empty box gives zeros."""
    normalized = weights / (weights.sum(1, True) + 0.1)
    return (normalized[:, None].to(features) @ features)[:, 0]
