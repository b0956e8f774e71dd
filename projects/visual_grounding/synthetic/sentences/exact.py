"""Writes short sentences that each fit exactly one object, for the demo."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from ...structures import Description, Objects, Phrase
from . import grammar
from .lexicon import UNNAMED
from .relations import Survey
from .remarks import Observer, Remark
from .wording import Draft, mark, unmark

# How often each relation is drawn, among those that a room offers.
_WEIGHTS = {"nearest": 3, "farthest": 3, "between": 2, "on": 3, "left": 1, "right": 1}
_DRAWS = 3  # of each relation for each object, as each draw picks its anchor at random
_NUM_OPTIONS = 2  # of each choice in the grammar


class Fact(NamedTuple):
    subset: str  # "class", "color", "size", or a key of `_WEIGHTS`
    group: list[int]  # the target, and then the rivals that only the relation rules out
    adjective: str = ""
    relation: Remark | None = None


class PlainDraft(Draft):
    """Uses only the commonest wordings, and calls each anchor by its label."""

    def write(self, fact: Fact) -> tuple[str, tuple[Phrase, ...]]:
        # People may call one window "the windows", but these sentences are to be exact.
        noun = self.room.labels[self.target] if self.noun.endswith("s") else self.noun
        name = " ".join(filter(None, ["the", fact.adjective, noun]))
        text, remark = (
            self.rng.choice(("", "find ", "pick ")) + mark([self.target], name),
            fact.relation,
        )
        if remark is not None and remark.kind in grammar.VIEWS:
            view = self._fill(grammar.VIEWS[remark.kind], remark)
            text = f"{view}, {text} on the {fact.subset}"
        elif remark is not None:
            text += f" (||that is ){self._fill(grammar.WORDINGS[remark.kind].after, remark)}"
        return unmark(self._expand(text), self.room)

    def _expand(self, pattern: str) -> str:
        return grammar.expand(pattern, self.rng, _NUM_OPTIONS)

    def _anchor(self, rows: list[int], singled_out: bool) -> str:
        return mark(rows, f"the {self.room.labels[rows[0]]}")


def write_exact_sentences(
    scene_id: str, objects: Objects, count: int, rng: np.random.Generator
) -> list[Description]:
    """Half of them need a relation, a third an attribute, and the rest just the class.

    Returns none if the room does not offer all three.
    """
    room, random = Survey(objects, rng, exact=True), Random(int(rng.integers(2**63)))
    relations, attributes, plain = defaultdict(list), list[Fact](), list[Fact]()
    for fact in _facts(room, random):
        if fact.relation is not None:
            relations[fact.subset].append(fact)
        else:
            (attributes if len(room.kin[fact.group[0]]) > 1 else plain).append(fact)
    if not (relations and attributes and plain):
        return []
    weights = [_WEIGHTS[name] for name in relations]
    groups = random.choices(list(relations.values()), weights, k=count - 3 * (count // 6))
    groups += [attributes, attributes, plain] * (count // 6)
    return [_describe(random.choice(group), room, scene_id, random) for group in groups]


def _facts(room: Survey, rng: Random) -> Iterator[Fact]:
    for target in (row for row, label in enumerate(room.labels) if label not in UNNAMED):
        same_label = [target, *(row for row in room.kin[target] if row != target)]
        observer = Observer(room, same_label, rng)
        if len(same_label) == 1:
            yield Fact("class", same_label)
        else:
            yield from _relations(observer, "")
        if size := observer.extreme("largest", "smallest"):
            yield Fact("size", [target], size.kind)
        if (color := observer.color()) and len(color.fits) == 1:
            yield Fact("color", [target], color.value)
        elif color:
            yield from _relations(Observer(room, color.fits, rng), color.value)


def _relations(observer: Observer, adjective: str) -> Iterator[Fact]:
    room = observer.room
    for _ in range(_DRAWS):
        remarks = [
            *map(observer.by_distance, ("nearest", "farthest")),
            *map(observer.in_view, ("facing", "back to")),
            observer.between(),
            observer.related("on"),
        ]
        for remark in filter(None, remarks):
            anchors = [rows[0] for rows in remark.anchors]
            if len(remark.fits) > 1 or any(len(room.kin[row]) > 1 for row in anchors):
                continue
            if remark.kind == "on":
                yield Fact("on", observer.group, adjective, remark)
            elif remark.kind not in grammar.VIEWS:
                # "Nearest" and "between" would be odd words for what an object stands on.
                if not room.holds["on"][observer.group][:, anchors].any():
                    yield Fact(remark.kind, observer.group, adjective, remark)
            # Only a door or a window says clearly which way someone faces.
            elif remark.value.endswith("0") and room.labels[anchors[0]] in ("door", "window"):
                yield Fact(remark.value.split()[0], observer.group, adjective, remark)


def _describe(fact: Fact, room: Survey, scene_id: str, rng: Random) -> Description:
    target, *rivals = fact.group
    text, phrases = PlainDraft(room, target, rng, describing=False).write(fact)
    subsets = {fact.subset, "unique" if len(room.kin[target]) == 1 else "multiple"}
    return Description(
        scene_id,
        text,
        (room.ids[target],),
        phrases=phrases,
        subsets=frozenset(subsets | ({"relation-only"} if rivals else set())),
        distractor_ids=tuple(room.ids[row] for row in rivals),
    )
