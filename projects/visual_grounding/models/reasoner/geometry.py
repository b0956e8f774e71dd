"""Describes boxes as a person in the room would: beside, above, leftmost, largest of its kind.

Nothing depends on the origin, on the order of the boxes, or on quarter turns of the room. Every
measure is continuous, so that rounding changes scores only a little.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from ...ops.duplicates import same_object_weight
from ...structures.boxes import pair_offsets

NUM_OWN, NUM_PAIR = 52, 49


class Geometry(NamedTuple):
    own: Tensor  # (B, M, NUM_OWN)
    pairs: Tensor  # (B, M, M, NUM_PAIR) the first box, as it lies to the second


class _Placed(NamedTuple):
    """Boxes measured from the middle of the room's floor. Axes come before boxes."""

    centers: Tensor  # (B, 3, M)
    sizes: Tensor  # (B, 3, M)
    wall_gaps: Tensor  # (B, 2, M) to the nearer end of the room along x and y


class _Pairs(NamedTuple):
    """Each is (B, n, M, M)."""

    offsets: Tensor  # 3
    overlaps: Tensor  # 3, negative for a gap
    distance: Tensor  # 1, between centres, on the floor
    gap: Tensor  # 1, between surfaces
    iou: Tensor  # 1
    leftwards: Tensor  # 5, one for each way to look at the pair
    onwards: Tensor  # 5


def describe_room(boxes: Tensor, confidence: Tensor, same_class: Tensor) -> Geometry:
    """Take (B, M, 6) boxes, and `Candidates.confidence` and `same_class`."""
    placed = _place(boxes, confidence)
    pairs = _measure(placed)
    itself = torch.eye(boxes.shape[1], device=boxes.device).expand_as(same_class)
    rivals = _rivals(pairs.iou[:, 0], confidence, same_class)[:, None]
    own = [*_own(placed), confidence[:, None], *_ranks(placed, pairs, rivals)]
    both = [
        *_relations(placed, pairs),
        *_margins(pairs, rivals),
        same_class[:, None],
        itself[:, None],
    ]
    return Geometry(torch.cat(own, 1).mT, torch.cat(both, 1).permute(0, 2, 3, 1))


def _place(boxes: Tensor, confidence: Tensor) -> _Placed:
    centers, sizes = boxes[..., :3].mT, boxes[..., 3:].mT.abs() + 0.02
    # The room ends at its outermost boxes. A doubtful one counts as lying further in.
    trust = 8 * (confidence / confidence.amax(1, True)).log()[:, None]
    high, low = (
        sign * (10 * (sign * centers + sizes / 2) + trust).logsumexp(2, True) / 10
        for sign in (1, -1)
    )
    origin = torch.cat([(low + high)[:, :2] / 2, low[:, 2:]], 1)
    centers = (centers - origin) * (confidence > 0)[:, None]
    return _Placed(centers, sizes, ((high - low - sizes) / 2 - centers.abs())[:, :2])


def _measure(placed: _Placed) -> _Pairs:
    centers, sizes, _ = placed
    offsets, gaps = pair_offsets(centers, sizes)
    overlaps = (-gaps).minimum(sizes[..., None].minimum(sizes[:, :, None]))
    shared, volumes = overlaps.relu().prod(1, True), sizes.prod(1, True)
    ahead_x, ahead_y = _lines_of_sight(placed).unbind(2)
    x, y = offsets[:, :1], offsets[:, 1:2]
    return _Pairs(
        offsets,
        overlaps,
        distance=_length(offsets[:, :2]),
        gap=_length((-overlaps).relu()),
        iou=shared / (volumes[..., None] + volumes[:, :, None] - shared),
        leftwards=ahead_x * y - ahead_y * x,
        onwards=ahead_x * x + ahead_y * y,
    )


def _lines_of_sight(placed: _Placed) -> Tensor:
    """Return (B, 5, 2, M, M) directions in which a speaker may be looking.

    They are at the second box from mid-room, at its wall, and at its broad side; at the first
    box; and from mid-room at the pair.
    """
    xy, logs = placed.centers[:, :2], placed.sizes[:, :2].log()
    outwards, nearness = (xy / 0.15).tanh(), -4 * placed.wall_gaps
    radial = xy / (_length(xy) + 0.2)
    wall, broad = nearness.softmax(1) * outwards, (nearness / 3 - 4 * logs).softmax(1) * outwards
    middle = xy[..., None] + xy[:, :, None]
    lines = [radial[:, :, None], wall[:, :, None], broad[:, :, None], (wall + broad)[..., None] / 2]
    return torch.stack([*(x.expand_as(middle) for x in lines), middle / (_length(middle) + 0.4)], 1)


def _rivals(iou: Tensor, confidence: Tensor, same_class: Tensor) -> Tensor:
    """Weigh the other objects of each one's class. A detector's copies of one share a weight."""
    copies, alike = same_object_weight(iou), same_class * confidence[:, None]
    crowding = (copies * alike).sum(2).clamp(min=1)
    return ((alike - 0.1).relu() / 0.9) * (1 - copies) / crowding[:, None]


def _relations(placed: _Placed, pairs: _Pairs) -> list[Tensor]:
    rise, heights = pairs.offsets[:, 2:], placed.sizes[:, 2:] / 2
    reach, taller = (heights[..., None] + sign * heights[:, :, None] for sign in (1, -1))
    areas, volumes = placed.sizes[:, :2].prod(1, True), placed.sizes.prod(1, True).log()
    covered = pairs.overlaps[:, :2].relu().prod(1, True)
    seen = torch.cat([pairs.leftwards, pairs.onwards], 1)
    length = placed.sizes[:, :2].amax(1, True)[:, :, None]
    soft_steps = [
        2 * rise,
        6 * (rise - reach),
        6 * (rise + reach),
        4 * (rise + taller),
        4 * (rise - taller),
        4 * pairs.overlaps[:, :2].amin(1, True),
        3 * pairs.overlaps[:, :2].amax(1, True),
        (volumes[..., None] - volumes[:, :, None]) / 2,
        2 * pairs.leftwards[:, 2:3].abs() / length,
        seen / 2,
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
        seen / (pairs.distance + 0.05),
        torch.cat(soft_steps, 1).tanh(),
    ]


def _margins(pairs: _Pairs, rivals: Tensor) -> list[Tensor]:
    """Say by how much the first is the nearest, farthest, leftmost or rightmost of its kind."""
    values = [6 * (pairs.distance + 0.3).log(), 4 * pairs.gap, 3 * pairs.leftwards[:, 0:3:2]]
    scaled = torch.cat(values, 1).clamp(-35, 35)
    scaled = torch.cat([-scaled, scaled], 1)
    margins = ((scaled - (rivals @ scaled.exp() + 1e-20).log()) / 3).tanh()
    return [margins, margins[:, :2].mT]


def _own(placed: _Placed) -> list[Tensor]:
    centers, sizes, wall_gaps = placed
    sides, gaps = sizes[:, :2].log().sort(1).values, wall_gaps.sort(1).values
    levels = centers[:, 2:] + torch.cat([-sizes[:, 2:], sizes[:, 2:]], 1) / 2
    shares = centers[:, :2].abs() / (centers[:, :2].abs() + wall_gaps.relu() + 0.05)
    return [
        sides,
        sizes[:, 2:].log(),
        levels.clamp(max=4) - 1,
        (3 * levels[:, :1]).tanh(),
        gaps.clamp(-1, 4) - 1,
        (2 * gaps).tanh(),
        shares.sort(1).values,
        _length(centers[:, :2]).clamp(max=8) / 2 - 1,
    ]


def _ranks(placed: _Placed, pairs: _Pairs, rivals: Tensor) -> list[Tensor]:
    """Count each one's rivals that are larger, higher, further out, further left, and so on."""
    centers, sizes, wall_gaps = placed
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
    ahead = (20 * (values[..., None] - values[:, :, None])).sigmoid()
    counts = (torch.cat([ahead, 1 - ahead], 1) * rivals).sum(3)
    left, close = (12 * pairs.leftwards[:, 3:]).sigmoid(), (3 - 3 * pairs.gap).sigmoid()
    sides = torch.cat([left, 1 - left], 1) * rivals
    in_row = torch.cat([sides, sides * close], 1).sum(3)
    company = torch.cat([rivals * (-rate * pairs.gap).exp() for rate in (0, 0.3, 1, 3)], 1).sum(3)
    mean_left = (sides[:, :2] - sides[:, 2:]).sum(3) / (company[:, :1] + 0.1)
    firsts, seconds = (-torch.cat([counts, in_row], 1)).exp(), (-2 * (in_row - 1) ** 2).exp()
    return [2 * firsts - 1, seconds, company.log1p(), mean_left]


def _length(vectors: Tensor) -> Tensor:
    return vectors.square().sum(1, True).sqrt()
