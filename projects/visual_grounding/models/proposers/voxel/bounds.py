"""Boxes as (6, ...) bounds: the three minima, then the three maxima.

With the coordinate first, each step of an IoU runs over contiguous memory.
"""

import torch
from torch import Tensor

_MIN_SIDE = 0.02
_NMS_BLOCK = 256


def to_bounds(boxes: Tensor) -> Tensor:
    """Convert (K, 6) centres and sizes."""
    centers, sizes = boxes.T.chunk(2)
    return torch.cat([centers - sizes / 2, centers + sizes / 2])


def to_boxes(bounds: Tensor) -> Tensor:
    return torch.cat([centers_of(bounds), sizes_of(bounds)]).T


def centers_of(bounds: Tensor) -> Tensor:
    return (bounds[:3] + bounds[3:]) / 2


def sizes_of(bounds: Tensor) -> Tensor:
    return bounds[3:] - bounds[:3]


def with_min_size(bounds: Tensor) -> Tensor:
    return torch.cat([bounds[:3], bounds[3:].maximum(bounds[:3] + _MIN_SIDE)])


def bounds_iou(first: Tensor, second: Tensor) -> Tensor:
    """Return the IoU of (6, ...) bounds, broadcasting over the other axes."""
    shared = _volume((first[3:].minimum(second[3:]) - first[:3].maximum(second[:3])).relu())
    return shared / (_volume(sizes_of(first)) + _volume(sizes_of(second)) - shared + 1e-8)


def suppress(bounds: Tensor, max_iou: float, limit: int) -> Tensor:
    """Greedy NMS of (6, K) boxes that are sorted by score. Returns up to `limit` indices."""
    columns = torch.arange(bounds.shape[1], device=bounds.device)
    kept = columns[:0]
    for block in columns.split(_NMS_BLOCK):
        block_bounds = bounds[:, block]
        unsuppressed = ~(bounds_iou(bounds[:, kept, None], block_bounds[:, None]) > max_iou).any(0)
        suppresses = (bounds_iou(block_bounds[..., None], block_bounds[:, None]) > max_iou).triu_(1)
        # Each pass settles at least one more box, and a few passes usually settle all.
        alive = unsuppressed
        while not (update := unsuppressed & ~suppresses[alive].any(0)).equal(alive):
            alive = update
        kept = torch.cat([kept, block[alive]])
        if len(kept) >= limit:
            break
    return kept[:limit]


def _volume(sizes: Tensor) -> Tensor:
    return sizes[0] * sizes[1] * sizes[2]
