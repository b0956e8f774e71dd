"""The four ways in which HAM's backbone can choose centres.

Each takes (B, N, 3) coordinates, (B, N, C) features and a count, and returns (B, count) indices.
"""

from collections.abc import Callable

import torch
from torch import Tensor

from .furthest_point_sample import furthest_point_sample


def distance_sample(xyz: Tensor, features: Tensor, count: int) -> Tensor:
    return furthest_point_sample(xyz, count)


def feature_sample(xyz: Tensor, features: Tensor, count: int) -> Tensor:
    return furthest_point_sample(xyz, count, features)


def fusion_sample(xyz: Tensor, features: Tensor, count: int) -> Tensor:
    """Take half by features, then half by distance. Points that both choose appear twice."""
    half = (count + 1) // 2
    picks = [feature_sample(xyz, features, half), distance_sample(xyz, features, half)]
    return torch.cat(picks, 1)[:, :count]


def concentration_sample(xyz: Tensor, features: Tensor, count: int) -> Tensor:
    """Alternate between the picks by distance and by features, and skip repeats."""
    by_distance = furthest_point_sample(xyz, count)
    picks = [by_distance, furthest_point_sample(xyz, count, features, by_distance)]
    queue = torch.stack(picks, 2).flatten(1)
    places = torch.arange(2 * count, device=xyz.device).expand_as(queue)
    first_places = queue.new_full(xyz.shape[:2], 2 * count).scatter_reduce(1, queue, places, "amin")
    repeats = first_places.gather(1, queue) != places
    return queue.gather(1, repeats.byte().argsort(dim=1, stable=True)[:, :count])


SAMPLERS: dict[str, Callable[[Tensor, Tensor, int], Tensor]] = {
    "D-FPS": distance_sample,
    "F-FPS": feature_sample,
    "FS": fusion_sample,
    "CS": concentration_sample,
}
