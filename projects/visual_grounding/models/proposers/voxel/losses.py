"""The voxel detector's targets and losses."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from ....structures import SceneBatch, VoxelFeatures
from .bounds import bounds_iou, sizes_of, to_bounds, with_min_size
from .box_head import Refined
from .votes import Votes

_LABEL_SMOOTHING = 0.05
# A proposal is assigned to the object that it overlaps most, if their IoU reaches this.
_POSITIVE_IOU = 0.2


class Truth(NamedTuple):
    """A batch's ground truth, as one flat list of T slots. The last is for unlabelled points."""

    bounds: Tensor  # (6, T)
    classes: Tensor  # (T,) -1 where the model has no class for the label
    to_detect: Tensor  # (T,) bool; false for walls, floors and ceilings
    num_voxels: Tensor  # (T,)
    owners: Tensor  # (N,) each fine voxel's slot
    slots_per_scene: int

    @staticmethod
    def of(scenes: SceneBatch, voxels: VoxelFeatures) -> Truth:
        assert scenes.to_detect is not None
        slots, unlabelled = scenes.classes.shape[1], scenes.classes.numel()
        rows = scenes.point_objects.flatten()[voxels.fine_points]
        first_slots = voxels.fine_points // scenes.xyz.shape[1] * slots
        owners = (rows + first_slots).where(rows >= 0, unlabelled)
        return Truth(
            with_min_size(F.pad(to_bounds(scenes.boxes.flatten(0, 1)), (0, 1))),
            F.pad(scenes.classes.flatten(), (0, 1), value=-1),
            F.pad(scenes.to_detect.flatten(), (0, 1)),
            owners.bincount(minlength=unlabelled + 1),
            owners,
            slots,
        )

    def visible(self, scene: int) -> Tensor:
        """Return the slots of a scene's objects that have points."""
        first = scene * self.slots_per_scene
        return self.num_voxels[first : first + self.slots_per_scene].nonzero()[:, 0] + first

    def match(self, bounds: Tensor, scene: int) -> Tensor:
        """Assign each of a scene's (6, K) boxes to an object's slot, or else to the last slot."""
        slots = F.pad(self.visible(scene), (0, 1), value=len(self.classes) - 1)
        ious = bounds_iou(bounds[..., None], self.bounds[:, None, slots])
        ious[:, -1] = _POSITIVE_IOU
        return slots[ious.argmax(1)]

    def sample_boxes(self, scene: int, count: int) -> tuple[Tensor, Tensor]:
        """Sample true boxes, some jittered, and their slots, to train the head on given boxes."""
        slots = self.visible(scene)
        priorities = torch.rand(len(slots), device=slots.device) / (
            0.4 + 0.6 * self.to_detect[slots]
        )
        slots = slots[priorities.argsort()[:count]]
        bounds = self.bounds[:, slots]
        jittered = torch.rand(len(slots), device=slots.device) < 0.3
        noise = 0.1 * torch.randn_like(bounds) * sizes_of(bounds).repeat(2, 1) * jittered
        return with_min_size(bounds + noise), slots

    def sample_supervised(self, count: int) -> Tensor:
        """Sample fine voxels to supervise, oversampling those of small objects."""
        weights = (self.num_voxels + 8) ** -0.6 * (0.7 + 0.3 * self.to_detect)
        totals = weights[self.owners].cumsum(0)
        steps = torch.arange(count, device=totals.device) + torch.rand(1, device=totals.device)
        return torch.searchsorted(totals, steps / count * totals[-1]).clamp(max=len(totals) - 1)


def vote_losses(
    votes: Votes, class_logits: Tensor, slots: Tensor, truth: Truth
) -> dict[str, Tensor]:
    """Return the first stage's losses for some voxels, which lie on the objects in `slots`."""
    target, on_object = truth.bounds[:, slots], truth.to_detect[slots].float()
    ious = bounds_iou(votes.bounds.detach(), target)
    return {
        "voxel_class_loss": _class_loss(class_logits, truth.classes[slots]),
        "vote_box_loss": 2 * _mean(_box_errors(votes.bounds, target), on_object),
        "vote_score_loss": F.binary_cross_entropy_with_logits(votes.iou_logits, ious, on_object)
        + F.binary_cross_entropy_with_logits(votes.object_logits, on_object),
    }


def box_losses(
    refined: Refined, slots: Tensor, proposed: Tensor, truth: Truth
) -> dict[str, Tensor]:
    """Return the second stage's losses. Boxes that are not `proposed` began as true boxes."""
    rows, real = refined.sample
    positive = (slots < len(truth.classes) - 1) & real.any(1)
    target, masks = truth.bounds[:, slots], (truth.owners[rows] == slots[:, None]).float()
    first, last = (_mask_errors(logits, masks, real) for logits in refined.mask_logits)
    ious = bounds_iou(refined.bounds.detach(), target) * truth.to_detect[slots]
    # The target saturates at an IoU of 0.65: a box need not be perfect to score 1.
    scores = ((ious - 0.15) / 0.5).clamp(0, 1)
    score_errors = F.binary_cross_entropy_with_logits(
        refined.score_logits, scores, reduction="none"
    )
    return {
        "mask_loss": _mean(0.3 * first + last, positive),
        "box_loss": _mean(_box_errors(refined.bounds, target), positive * (0.2 + 0.8 * proposed)),
        "class_loss": 0.7
        * _class_loss(refined.class_logits, truth.classes[slots].where(positive, -1)),
        "score_loss": _mean(score_errors, proposed),
    }


def _box_errors(bounds: Tensor, target: Tensor) -> Tensor:
    """Return each box's IoU loss plus its L1 loss relative to the target's size."""
    distances = (bounds - target).abs() / (sizes_of(target).repeat(2, 1) + 0.3)
    return 1 - bounds_iou(bounds, target) + distances.mean(0)


def _mask_errors(logits: Tensor, masks: Tensor, real: Tensor) -> Tensor:
    """Return each box's cross-entropy plus its Dice loss."""
    entropies = F.binary_cross_entropy_with_logits(logits, masks, real.float(), reduction="none")
    found, masks = logits.sigmoid() * real, masks * real
    dice = (2 * (found * masks).sum(1) + 1) / (found.sum(1) + masks.sum(1) + 1)
    return entropies.sum(1) / real.sum(1).clamp(min=1) + 1 - dice


def _class_loss(logits: Tensor, classes: Tensor) -> Tensor:
    errors = F.cross_entropy(
        logits, classes, ignore_index=-1, reduction="none", label_smoothing=_LABEL_SMOOTHING
    )
    return _mean(errors, classes >= 0)


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)
