"""Group-Free's targets and losses, for any number of boxes and all stages at once.

The weights are MMDetection3D's, which include Group-Free's factor of 10.
"""

import torch
import torch.nn.functional as F
from torch import Tensor

from ...ops.group import group
from ...structures import KeyPoints, SceneBatch
from .box_head import BoxOutputs


def owning_objects(indices: Tensor, scenes: SceneBatch) -> Tensor:
    """Map (B, N) point indices to the rows of their objects; -1 if that has no class, or none."""
    rows = scenes.point_objects.gather(1, indices)
    return rows.where(scenes.classes.gather(1, rows.clamp(min=0)) >= 0, -1)


def sampling_loss(logits: Tensor, points: KeyPoints, scenes: SceneBatch, top_k: int) -> Tensor:
    """Teach KPS to choose each object's `top_k` own key points nearest its centre."""
    boxes = scenes.boxes[:, :, None]
    rows = torch.arange(boxes.shape[1], device=boxes.device)[:, None]
    owned = owning_objects(points.indices, scenes)[:, None] == rows  # (B, K, N)
    distances = ((points.xyz[:, None] - boxes[..., :3]) / (boxes[..., 3:] + 1e-6)).square().sum(-1)
    nearest = distances.where(owned, torch.inf).topk(top_k, largest=False).indices
    positive = (torch.zeros_like(owned).scatter(2, nearest, True) & owned).any(1)
    return 8 * _focal_loss(logits.float(), positive)


def box_losses(
    stages: BoxOutputs, owners: Tensor, scenes: SceneBatch, mean_sizes: Tensor
) -> dict[str, Tensor]:
    """Score stacked stages against the (B, M) objects that the proposals' points lie on."""
    positive, rows = owners >= 0, owners.clamp(min=0)
    boxes, classes = group(scenes.boxes, rows), scenes.classes.gather(1, rows).clamp(min=0)
    weights = positive / ((positive.sum() + 1e-6) * len(stages.objectness))

    def regression(error: Tensor, beta: float) -> Tensor:
        losses = F.smooth_l1_loss(error, torch.zeros_like(error), reduction="none", beta=beta)
        return (losses.sum(-1) * weights).sum()

    def classification(logits: Tensor, labels: Tensor) -> Tensor:
        chosen = logits.log_softmax(-1).take_along_dim(labels[None, ..., None], -1)
        return -(chosen[..., 0] * weights).sum()

    size_error = stages.size_residual(classes) - (boxes[..., 3:] / mean_sizes[classes] - 1)
    return {
        "objectness_loss": _focal_loss(stages.objectness, positive),
        "center_loss": 10 * regression(stages.centers - boxes[..., :3], beta=0.04),
        "dir_class_loss": classification(stages.heading_logits, torch.zeros_like(classes)),
        "dir_res_loss": 10 * regression(stages.heading_residuals[..., None], beta=1.0),
        "size_class_loss": classification(stages.size_logits, classes),
        "size_res_loss": 10 / 9 * regression(size_error, beta=1 / 9),
        "semantic_loss": classification(stages.class_logits, classes),
    }


def _focal_loss(logits: Tensor, positive: Tensor) -> Tensor:
    """Return the mean sigmoid focal loss, with alpha 0.25 and gamma 2."""
    signed_logits = logits.where(positive, -logits)
    alpha = torch.where(positive, 0.25, 0.75)
    return -(alpha * (-signed_logits).sigmoid() ** 2 * F.logsigmoid(signed_logits)).mean()
