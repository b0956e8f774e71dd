"""Hand-made spatial features of boxes and of pairs: beside, above, leftmost, largest of a class.

They are invariant to the origin, to the order of the boxes, and to quarter turns of the room. Every
feature is continuous, so that rounding changes scores only a little.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from ...ops.duplicates import same_object_weight
from ...structures.boxes import pair_offsets

NUM_UNARY, NUM_PAIR = 52, 49


class Geometry(NamedTuple):
    unary: Tensor  # (B, M, NUM_OWN)
    pairs: Tensor  # (B, M, M, NUM_PAIR) the first box relative to the second


class _RoomBoxes(NamedTuple):
    """Boxes relative to the middle of the room's floor, with the coordinate axis first."""

    centers: Tensor  # (B, 3, M)
    sizes: Tensor  # (B, 3, M)
    wall_gaps: Tensor  # (B, 2, M) distance to the nearer wall along x and along y


class _Pairs(NamedTuple):
    """Each field is (B, n, M, M), and describes the first box relative to the second."""

    offsets: Tensor  # n = 3, between centres
    overlaps: Tensor  # n = 3, along each axis; negative for a gap
    distance: Tensor  # n = 1, horizontal, between centres
    gap: Tensor  # n = 1, between surfaces
    iou: Tensor  # n = 1
    leftwards: Tensor  # n = 5, the offset to the left of each line of sight
    forwards: Tensor  # n = 5, the offset along each line of sight


def describe_room(boxes: Tensor, confidence: Tensor, same_class: Tensor) -> Geometry:
    """Compute the features of (B, M, 6) boxes. The other arguments come from `Candidates`."""
    room = _to_room_frame(boxes, confidence)
    pairs = _measure_pairs(room)
    itself = torch.eye(boxes.shape[1], device=boxes.device).expand_as(same_class)
    distractors = _distractor_weights(pairs.iou[:, 0], confidence, same_class)[:, None]
    unary = [*_unary_features(room), confidence[:, None], *_ranks(room, pairs, distractors)]
    pairwise = [
        *_relations(room, pairs),
        *_margins(pairs, distractors),
        same_class[:, None],
        itself[:, None],
    ]
    return Geometry(torch.cat(unary, 1).mT, torch.cat(pairwise, 1).permute(0, 2, 3, 1))


def _to_room_frame(boxes: Tensor, confidence: Tensor) -> _RoomBoxes:
    centers, sizes = boxes[..., :3].mT, boxes[..., 3:].mT.abs() + 0.02
    # The room's extent is a soft maximum over the boxes, in which low confidence counts less.
    log_weights = 8 * (confidence / confidence.amax(1, True)).log()[:, None]
    high, low = (
        sign * (10 * (sign * centers + sizes / 2) + log_weights).logsumexp(2, True) / 10
        for sign in (1, -1)
    )
    origin = torch.cat([(low + high)[:, :2] / 2, low[:, 2:]], 1)
    centers = (centers - origin) * (confidence > 0)[:, None]
    return _RoomBoxes(centers, sizes, ((high - low - sizes) / 2 - centers.abs())[:, :2])


def _measure_pairs(room: _RoomBoxes) -> _Pairs:
    centers, sizes, _ = room
    offsets, gaps = pair_offsets(centers, sizes)
    overlaps = (-gaps).minimum(sizes[..., None].minimum(sizes[:, :, None]))
    shared, volumes = overlaps.relu().prod(1, True), sizes.prod(1, True)
    ahead_x, ahead_y = _lines_of_sight(room).unbind(2)
    x, y = offsets[:, :1], offsets[:, 1:2]
    return _Pairs(
        offsets,
        overlaps,
        distance=_length(offsets[:, :2]),
        gap=_length((-overlaps).relu()),
        iou=shared / (volumes[..., None] + volumes[:, :, None] - shared),
        leftwards=ahead_x * y - ahead_y * x,
        forwards=ahead_x * x + ahead_y * y,
    )


def _lines_of_sight(room: _RoomBoxes) -> Tensor:
    """Return (B, 5, 2, M, M) horizontal directions in which a speaker may be looking.

    In order: from the room's centre at the second box; at the wall behind the second box; at its
    long side; the mean of those last two for the first box; and from the room's centre at the pair.
    """
    xy, logs = room.centers[:, :2], room.sizes[:, :2].log()
    outwards, nearness = (xy / 0.15).tanh(), -4 * room.wall_gaps
    radial = xy / (_length(xy) + 0.2)
    wall, broad = nearness.softmax(1) * outwards, (nearness / 3 - 4 * logs).softmax(1) * outwards
    middle = xy[..., None] + xy[:, :, None]
    lines = [radial[:, :, None], wall[:, :, None], broad[:, :, None], (wall + broad)[..., None] / 2]
    return torch.stack([*(x.expand_as(middle) for x in lines), middle / (_length(middle) + 0.4)], 1)


def _distractor_weights(iou: Tensor, confidence: Tensor, same_class: Tensor) -> Tensor:
    """Return (B, M, M): how much each column is another object of the row's class.

    Duplicate detections of one object share one weight.
    """
    duplicates, alike = same_object_weight(iou), same_class * confidence[:, None]
    num_duplicates = (duplicates * alike).sum(2).clamp(min=1)
    return ((alike - 0.1).relu() / 0.9) * (1 - duplicates) / num_duplicates[:, None]


def _relations(room: _RoomBoxes, pairs: _Pairs) -> list[Tensor]:
    """Return (B, n, M, M) features of distance, overlap, height and direction."""
    dz, half_heights = pairs.offsets[:, 2:], room.sizes[:, 2:] / 2
    height_sum, height_difference = (
        half_heights[..., None] + sign * half_heights[:, :, None] for sign in (1, -1)
    )
    areas, volumes = room.sizes[:, :2].prod(1, True), room.sizes.prod(1, True).log()
    covered = pairs.overlaps[:, :2].relu().prod(1, True)
    in_view = torch.cat([pairs.leftwards, pairs.forwards], 1)
    length = room.sizes[:, :2].amax(1, True)[:, :, None]
    to_squash = [
        2 * dz,
        6 * (dz - height_sum),
        6 * (dz + height_sum),
        4 * (dz + height_difference),
        4 * (dz - height_difference),
        4 * pairs.overlaps[:, :2].amin(1, True),
        3 * pairs.overlaps[:, :2].amax(1, True),
        (volumes[..., None] - volumes[:, :, None]) / 2,
        2 * pairs.leftwards[:, 2:3].abs() / length,
        in_view / 2,
    ]
    return [
        (pairs.distance + 0.1).log(),
        (pairs.gap + 0.05).log() / 2,
        pairs.distance.clamp(max=12) / 2 - 1,
        pairs.gap.clamp(max=12) / 2 - 1,
        covered / areas[..., None],
        covered / areas[:, :, None],
        pairs.iou,
        pairs.offsets[:, :2].abs().amin(1, True) / (pairs.distance + 0.05),
        in_view / (pairs.distance + 0.05),
        torch.cat(to_squash, 1).tanh(),
    ]


def _margins(pairs: _Pairs, distractors: Tensor) -> list[Tensor]:
    """Return (B, n, M, M) margins of the first box over its distractors.

    They say by how much it is the nearest to the second box, the farthest, the leftmost or the
    rightmost.
    """
    values = [6 * (pairs.distance + 0.3).log(), 4 * pairs.gap, 3 * pairs.leftwards[:, 0:3:2]]
    scaled = torch.cat(values, 1).clamp(-35, 35)
    scaled = torch.cat([-scaled, scaled], 1)
    margins = ((scaled - (distractors @ scaled.exp() + 1e-20).log()) / 3).tanh()
    return [margins, margins[:, :2].mT]


def _unary_features(room: _RoomBoxes) -> list[Tensor]:
    """Return (B, n, M) features of each box's size, height and distance to the walls."""
    centers, sizes, wall_gaps = room
    sides, gaps = sizes[:, :2].log().sort(1).values, wall_gaps.sort(1).values
    bottom_top = centers[:, 2:] + torch.cat([-sizes[:, 2:], sizes[:, 2:]], 1) / 2
    relative_positions = centers[:, :2].abs() / (centers[:, :2].abs() + wall_gaps.relu() + 0.05)
    return [
        sides,
        sizes[:, 2:].log(),
        bottom_top.clamp(max=4) - 1,
        (3 * bottom_top[:, :1]).tanh(),
        gaps.clamp(-1, 4) - 1,
        (2 * gaps).tanh(),
        relative_positions.sort(1).values,
        _length(centers[:, :2]).clamp(max=8) / 2 - 1,
    ]


def _ranks(room: _RoomBoxes, pairs: _Pairs, distractors: Tensor) -> list[Tensor]:
    """Return (B, n, M) soft ranks of each box within its class: by size, height, side and so on."""
    centers, sizes, wall_gaps = room
    logs = sizes.log()
    measures = [
        logs.sum(1, True) / 2,
        logs[:, 2:],
        logs[:, :2].amax(1, True),
        logs[:, :2].sum(1, True) / 2,
        centers[:, 2:],
        _length(centers[:, :2]) / 2,
        wall_gaps.sort(1).values / 2,
    ]
    values = torch.cat(measures, 1)
    exceeds = (20 * (values[..., None] - values[:, :, None])).sigmoid()
    counts = (torch.cat([exceeds, 1 - exceeds], 1) * distractors).sum(3)
    left, close = (12 * pairs.leftwards[:, 3:]).sigmoid(), (3 - 3 * pairs.gap).sigmoid()
    sides = torch.cat([left, 1 - left], 1) * distractors
    in_row = torch.cat([sides, sides * close], 1).sum(3)
    num_nearby = torch.cat(
        [distractors * (-rate * pairs.gap).exp() for rate in (0, 0.3, 1, 3)], 1
    ).sum(3)
    mean_left = (sides[:, :2] - sides[:, 2:]).sum(3) / (num_nearby[:, :1] + 0.1)
    is_first, is_second = (-torch.cat([counts, in_row], 1)).exp(), (-2 * (in_row - 1) ** 2).exp()
    return [2 * is_first - 1, is_second, num_nearby.log1p(), mean_left]


def _length(vectors: Tensor) -> Tensor:
    return vectors.square().sum(1, True).sqrt()
