"""Runs the two stages, and turns their boxes into `Candidates`."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ....ops import gather_rows
from ....registry import MODELS
from ....structures import Candidates, Given, KeyPoints, SceneBatch, VoxelFeatures
from ...interfaces import BaseProposer
from .bounds import suppress, to_bounds, to_boxes
from .box_head import BoxHead, Refined, VoxelSample, sample_voxels
from .losses import Truth, box_losses, vote_losses
from .votes import VoteHead, Votes, select_proposals

_NUM_KEY_POINTS = 256
_MASK_VOXELS = 4096  # more than all but the largest furniture has


class Found(NamedTuple):
    """Each scene's M candidates, as rows of what the box head refined."""

    refined: Refined
    rows: Tensor  # (B, M)
    boxes: Tensor  # (B, M, 6)
    scores: Tensor  # (B, M)
    mask: Tensor  # (B, M) bool

    def take(self, values: Tensor) -> Tensor:
        """Lay out (K, C) values of the refined boxes as (B, M, C)."""
        return gather_rows(values, self.rows)


@MODELS.register_module()
class VoxelDetector(BaseProposer[VoxelFeatures]):
    """Detects objects in the features of `VoxelUNet`. If boxes are given, it classifies those.

    Args:
        hidden_dims: The width of the box head's layers on each voxel.
        num_proposals, test_proposals: The votes to refine for each room, in and outside training.
        num_candidates: The refined boxes to keep for each room. A large scan counts as several.
        room_voxels: A scan of up to this many medium voxels counts as one room.
        max_candidates: For a scan of any size. A neck's cost may grow with their square.
        voxels_per_box, test_voxels_per_box: How many the box head reads.
        nms_iou: Of two boxes that overlap by more than this, the better is kept.
        num_true_boxes: True boxes that the box head also trains on, in each scene.
        num_supervised: Voxels whose votes are supervised, in each scene.
    """

    supports_masks = True

    def __init__(
        self,
        embed_dims: int,
        num_classes: int,
        backbone_channels: Sequence[int],
        hidden_dims: int = 64,
        num_proposals: int = 40,
        test_proposals: int = 128,
        num_candidates: int = 64,
        max_candidates: int = 512,
        voxels_per_box: int = 160,
        test_voxels_per_box: int = 256,
        nms_iou: float = 0.35,
        num_true_boxes: int = 16,
        num_supervised: int = 1200,
        loss_weight: float = 1.0,
        room_voxels: int = 8000,
    ) -> None:
        super().__init__()
        self.num_proposals, self.test_proposals = num_proposals, test_proposals
        self.num_candidates, self.max_candidates = num_candidates, max_candidates
        self.voxels_per_box, self.test_voxels_per_box = voxels_per_box, test_voxels_per_box
        self.num_true_boxes, self.num_supervised = num_true_boxes, num_supervised
        self.embed_dims, self.nms_iou, self.loss_weight = embed_dims, nms_iou, loss_weight
        self.room_voxels = room_voxels
        _, medium, coarse = backbone_channels
        self.vote_head = VoteHead(medium)
        self.box_head = BoxHead(backbone_channels, hidden_dims, embed_dims, num_classes)
        # An auxiliary task, which teaches the backbone classes before any box is good.
        self.voxel_classifier = nn.Sequential(
            nn.Linear(medium + coarse, 192), nn.ReLU(inplace=True), nn.Linear(192, num_classes)
        )

    def forward(self, voxels: VoxelFeatures, scenes: SceneBatch) -> Candidates:
        return self.describe(self.find(voxels, scenes), voxels, scenes)

    def find(self, voxels: VoxelFeatures, scenes: SceneBatch) -> Found:
        """Vote, refine and select each scene's boxes."""
        votes = self.vote_head(voxels)
        is_given = _is_given(scenes)
        # Scenes with given boxes need no proposals. The first keeps one, so that the box head's
        # input is never empty.
        proposals = [
            votes.bounds[:, :0] if given and row else self._propose(votes, voxels, row, given)
            for row, given in enumerate(is_given)
        ]
        return self._refine(
            voxels, votes, scenes, proposals, [bounds[:, :0] for bounds in proposals]
        )[0]

    def loss(
        self, voxels: VoxelFeatures, scenes: SceneBatch
    ) -> tuple[Candidates, dict[str, Tensor]]:
        votes, truth = self.vote_head(voxels), Truth.of(scenes, voxels)
        rows = range(len(scenes.xyz))
        # Scenes with given boxes train the detector too.
        proposals = [self._propose(votes, voxels, row) for row in rows]
        true_boxes, true_slots = zip(
            *(truth.sample_boxes(row, self.num_true_boxes) for row in rows), strict=True
        )
        found, num_trained = self._refine(voxels, votes, scenes, proposals, true_boxes)
        slots = torch.cat([*map(truth.match, proposals, rows, strict=True), *true_slots])
        proposed = torch.arange(num_trained, device=slots.device) < sum(
            p.shape[1] for p in proposals
        )
        losses = self._vote_losses(voxels, votes, truth, scenes)
        losses |= box_losses(found.refined.head(num_trained), slots, proposed, truth)
        weighted = {name: self.loss_weight * loss for name, loss in losses.items()}
        return self.describe(found, voxels, scenes), weighted

    def describe(self, found: Found, voxels: VoxelFeatures, scenes: SceneBatch) -> Candidates:
        """Attach features and class logits to the selected boxes."""
        given, all_given = scenes.given, all(_is_given(scenes))
        return Candidates(
            boxes=found.boxes,
            features=found.take(found.refined.features),
            class_logits=found.take(found.refined.class_logits[:, : len(scenes.class_names)]),
            is_object=found.mask,
            context=_key_points(voxels, self.embed_dims),
            mask=found.mask,
            scores=found.scores,
            given=Given(given.are_true) if all_given and given is not None else None,
        )

    def segment(self, points: VoxelFeatures, boxes: Tensor) -> list[tuple[Tensor, Tensor]]:
        votes, masks = self.vote_head(points), []
        for bounds in to_bounds(boxes).split(1, 1):
            sample = sample_voxels(points, [bounds], _MASK_VOXELS, at_random=False)
            sample = VoxelSample(*(x[:, : max(int(sample.real.sum()), 1)] for x in sample))
            logits = self.box_head(points, votes, bounds, sample).mask_logits[-1]
            masks.append((points.fine_xyz.T[sample.rows[sample.real]], logits[sample.real] > 0))
        return masks

    def _vote_losses(
        self, voxels: VoxelFeatures, votes: Votes, truth: Truth, scenes: SceneBatch
    ) -> dict[str, Tensor]:
        fine = truth.sample_supervised(self.num_supervised * max(int(scenes.has_points.sum()), 1))
        rows = voxels.fine_parents[fine]
        coarse = gather_rows(voxels.coarse, voxels.medium_parents[rows])
        logits = self.voxel_classifier(torch.cat([gather_rows(voxels.medium, rows), coarse], 1))
        sampled = Votes(*(values.index_select(-1, rows) for values in votes))
        return vote_losses(sampled, logits.float(), truth.owners[fine], truth)

    def _propose(
        self, votes: Votes, voxels: VoxelFeatures, row: int, just_one: bool = False
    ) -> Tensor:
        """Return the (6, K) proposals of the scene in `row`."""
        per_room = self.num_proposals if self.training else self.test_proposals
        count = 1 if just_one else self._scale_to_scan(per_room, voxels, row)
        return select_proposals(votes, voxels.medium_ranges[row], count, self.nms_iou)

    def _scale_to_scan(self, per_room: int, voxels: VoxelFeatures, row: int) -> int:
        """Scale a number of boxes per room by the size of the scan, outside training."""
        rows = voxels.medium_ranges[row]
        rooms = 1 if self.training else max((rows.stop - rows.start) / self.room_voxels, 1)
        return round(per_room * min(rooms, self.max_candidates / self.num_candidates))

    def _refine(
        self,
        voxels: VoxelFeatures,
        votes: Votes,
        scenes: SceneBatch,
        proposals: Sequence[Tensor],
        true_boxes: Sequence[Tensor],
    ) -> tuple[Found, int]:
        """Run the box head on all proposals, then all true boxes, then all given boxes.

        Also returns the number of proposals and true boxes, which are the ones that get a loss.
        """
        given_boxes = [
            _given_bounds(scenes, row, has) for row, has in enumerate(scenes.has_points.tolist())
        ]
        groups = [*proposals, *true_boxes, *given_boxes]
        count = self.voxels_per_box if self.training else self.test_voxels_per_box
        sample = sample_voxels(voxels, groups, count, self.training)
        refined = self.box_head(voxels, votes, torch.cat(groups, 1), sample)
        sizes = [group.shape[1] for group in groups]
        rows = torch.arange(sum(sizes), device=sample.rows.device).split(sizes)
        with torch.no_grad():
            chosen = [
                _select_given(scenes, row, rows[2 * len(proposals) + row])
                if given
                else self._select_by_nms(
                    refined, rows[row], self._scale_to_scan(self.num_candidates, voxels, row)
                )
                for row, given in enumerate(_is_given(scenes))
            ]
        padded = (
            pad_sequence(list(column), batch_first=True) for column in zip(*chosen, strict=True)
        )
        return Found(refined, *padded), sum(sizes[: 2 * len(proposals)])

    def _select_by_nms(self, refined: Refined, rows: Tensor, count: int) -> tuple[Tensor, ...]:
        """Return one scene's rows, boxes, scores and mask, as in `Found`."""
        rows = rows[refined.score_logits[rows].argsort(descending=True, stable=True)]
        rows = rows[suppress(refined.bounds[:, rows], self.nms_iou, count)]
        scores = refined.score_logits[rows].sigmoid()
        return (
            rows,
            to_boxes(refined.bounds[:, rows]),
            scores,
            torch.ones_like(rows, dtype=torch.bool),
        )


def _is_given(scenes: SceneBatch) -> list[bool]:
    """Return whether each scene comes with boxes to choose among."""
    return [False] * len(scenes.xyz) if scenes.given is None else scenes.given.mask.any(1).tolist()


def _given_bounds(scenes: SceneBatch, row: int, has_points: bool) -> Tensor:
    if scenes.given is None or not has_points:
        return scenes.boxes.new_zeros(6, 0)
    return to_bounds(scenes.given.boxes[row, scenes.given.mask[row]])


def _select_given(scenes: SceneBatch, row: int, refined_rows: Tensor) -> tuple[Tensor, ...]:
    """Like `_select_by_nms`, but keep the given boxes. Without points, none was refined."""
    given = scenes.given
    assert given is not None and given.scores is not None
    mask = given.mask[row]
    rows = refined_rows.new_zeros(len(mask))
    if len(refined_rows):
        rows[mask] = refined_rows
    return rows, given.boxes[row], given.pad(given.scores[:, None])[row, :, 0], mask


def _key_points(voxels: VoxelFeatures, width: int) -> KeyPoints:
    """Take evenly spread voxels of each scene, for a neck that attends to the scene itself."""
    ranges, device = voxels.medium_ranges, voxels.medium.device
    steps = [
        torch.linspace(span.start, span.stop - 1, _NUM_KEY_POINTS, device=device) for span in ranges
    ]
    rows = torch.stack(steps).long()
    coarse = gather_rows(voxels.coarse, voxels.medium_parents[rows])
    features = torch.cat([coarse, gather_rows(voxels.medium, rows)], 2)
    features = F.pad(features, (0, width - features.shape[2]))
    return KeyPoints(voxels.medium_xyz.T[rows], features, rows)
