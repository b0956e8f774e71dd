"""Boxes are (..., 6): gravity centre and size, axis-aligned."""

from itertools import product
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

if TYPE_CHECKING:
    from mmdet3d.structures import DepthInstance3DBoxes

_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


def box_iou(first: Tensor, second: Tensor) -> Tensor:
    """Return ScanRefer's IoU, broadcasting. A negative size acts as its absolute value."""
    half_first, half_second = first[..., 3:].abs() / 2, second[..., 3:].abs() / 2
    low = torch.maximum(first[..., :3] - half_first, second[..., :3] - half_second)
    high = torch.minimum(first[..., :3] + half_first, second[..., :3] + half_second)
    overlap = (high - low).clamp(min=0).prod(-1)
    return overlap / (8 * (half_first.prod(-1) + half_second.prod(-1)) - overlap + 1e-8)


def with_positive_sizes(boxes: Tensor) -> Tensor:
    """Take the absolute value of each size, which Group-Free's head can predict below zero."""
    return torch.cat([boxes[..., :3], boxes[..., 3:].abs()], -1)


def pair_offsets[Array: (np.ndarray, Tensor)](centers: Array, sizes: Array) -> tuple[Array, Array]:
    """Measure each box relative to each other one. All spatial relations start from this.

    Args:
        centers, sizes: (..., 3, M), with the axes before the boxes.

    Returns:
        Two of (..., 3, M, M): the first box's centre minus the second's, and the free space
        between the two along each axis, which is negative where they overlap.
    """
    offsets = centers[..., None] - centers[..., None, :]
    return offsets, abs(offsets) - (sizes[..., None] + sizes[..., None, :]) / 2


def box_corners(boxes: np.ndarray) -> np.ndarray:
    """Return (..., 8, 3) corners. The bits of a corner's number choose its x, y and z."""
    return boxes[..., None, :3] + _CORNERS * boxes[..., None, 3:]


def to_depth_boxes(boxes: Tensor) -> DepthInstance3DBoxes:
    """Convert (K, 6) boxes to MMDetection3D's, which keep the centre of the bottom face."""
    from .. import compat  # noqa: F401, I001
    from mmdet3d.structures import DepthInstance3DBoxes

    return DepthInstance3DBoxes(boxes, box_dim=6, with_yaw=False, origin=(0.5, 0.5, 0.5))
