"""Finds the statements that are true of exactly one object in a room.

Each holds by a margin, so that it is true however a reader measures, and after augmentation.
"""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from .layout import BACKS, Item, Room

_DISTANCE_RATIO, _DISTANCE_MARGIN = 1.8, 1.0
_VOLUME_RATIO = 1.5
_ON_THE_WAY, _OFF_THE_WAY = 0.5, 1.2
_SIDE_MARGIN = 0.3


class Fact(NamedTuple):
    relation: str  # or "class", "color", "largest" or "smallest"
    target: Item
    rivals: tuple[Item, ...] = ()  # what else fits the target's kind and stated attributes
    anchors: tuple[Item, ...] = ()
    with_color: bool = False
    facing: bool = False  # for left and right: the viewer faces the anchor, or stands at it


def namesakes(item: Item, room: Room, with_color: bool = False) -> list[Item]:
    """Return every object that the item's name fits, the item included."""
    kin = (other for other in room.items if other.kind == item.kind)
    return [other for other in kin if not with_color or other.color == item.color]


def find_facts(room: Room) -> Iterator[Fact]:
    landmarks = [item for item in room.items if len(namesakes(item, room)) == 1]
    for item in room.items:
        kin, alike = namesakes(item, room), namesakes(item, room, with_color=True)
        if len(kin) == 1:
            yield Fact("class", item)
        if len(alike) == 1:
            yield Fact("color", item, with_color=True)
        yield from _size_facts(item, kin)
        for group, with_color in ((kin, False), (alike, True)):
            if rivals := tuple(other for other in group if other is not item):
                fact = Fact("", item, rivals, with_color=with_color)
                yield from _relations(fact, room, landmarks)


def _size_facts(item: Item, kin: list[Item]) -> Iterator[Fact]:
    ratios = [item.volume / other.volume for other in kin if other is not item]
    if ratios and min(ratios) > _VOLUME_RATIO:
        yield Fact("largest", item)
    if ratios and max(ratios) < 1 / _VOLUME_RATIO:
        yield Fact("smallest", item)


def _relations(fact: Fact, room: Room, landmarks: list[Item]) -> Iterator[Fact]:
    target, rivals = fact.target, fact.rivals
    # "Nearest" and "between" would be odd words for what an object stands on.
    anchors = [item for item in landmarks if all(o.support is not item for o in (target, *rivals))]
    for anchor in anchors:
        if all(_nearer(target, rival, anchor) for rival in rivals):
            yield fact._replace(relation="nearest", anchors=(anchor,))
        if all(_nearer(rival, target, anchor) for rival in rivals):
            yield fact._replace(relation="farthest", anchors=(anchor,))
        if anchor.kind in ("door", "window"):
            yield from _sides(fact, anchor)
    for pair in combinations(anchors, 2):
        if _between(target, *pair) and all(_off_the_way(rival, *pair) for rival in rivals):
            yield fact._replace(relation="between", anchors=pair)
    if target.support and len(namesakes(target.support, room, with_color=True)) == 1:
        yield fact._replace(relation="on", anchors=(target.support,))


def _nearer(near: Item, far: Item, anchor: Item) -> bool:
    """Compare both between centres and between edges."""
    short, long = (math.dist(item.center[:2], anchor.center[:2]) for item in (near, far))
    short_gap, long_gap = (math.hypot(*(max(g, 0) for g in i.gaps(anchor))) for i in (near, far))
    return long > max(short * _DISTANCE_RATIO, short + _DISTANCE_MARGIN) and long_gap > short_gap


def _sides(fact: Fact, anchor: Item) -> Iterator[Fact]:
    """Look at the anchor's wall, or away from it, along the line through the anchor."""
    ahead_x, ahead_y = BACKS[anchor.turn]

    def leftwards(item: Item) -> float:
        x, y = item.center[0] - anchor.center[0], item.center[1] - anchor.center[1]
        return ahead_x * y - ahead_y * x

    for sign, facing_side, other_side in ((1, "left", "right"), (-1, "right", "left")):
        apart = all(sign * leftwards(rival) < -_SIDE_MARGIN for rival in fact.rivals)
        if apart and sign * leftwards(fact.target) > _SIDE_MARGIN:
            yield fact._replace(relation=facing_side, anchors=(anchor,), facing=True)
            yield fact._replace(relation=other_side, anchors=(anchor,))


def _along_and_across(item: Item, start: Item, end: Item) -> tuple[float, float]:
    """Return how far along the segment the item is, as a fraction, and its metres to the side."""
    point, first, last = (complex(*each.center[:2]) for each in (item, start, end))
    if first == last:
        return math.inf, math.inf
    relative = (point - first) / (last - first)
    return relative.real, abs(relative.imag) * abs(last - first)


def _between(item: Item, start: Item, end: Item) -> bool:
    along, across = _along_and_across(item, start, end)
    return 0.2 < along < 0.8 and across < _ON_THE_WAY


def _off_the_way(item: Item, start: Item, end: Item) -> bool:
    along, across = _along_and_across(item, start, end)
    return not -0.1 < along < 1.1 or across > _OFF_THE_WAY
