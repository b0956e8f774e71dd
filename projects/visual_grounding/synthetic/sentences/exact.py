"""Writes short sentences that each fit exactly one object, for the demo."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from ...structures import Description, Objects, Phrase
from . import grammar
from .cues import Cue, CueFinder
from .lexicon import UNNAMED
from .relations import RoomRelations
from .wording import Draft, mark, unmark

# The sampling weight of each relation, among those that hold in a room.
_WEIGHTS = {"nearest": 3, "farthest": 3, "between": 2, "on": 3, "left": 1, "right": 1}
_DRAWS = 3  # tries of each relation for each object, as each picks a random anchor
_NUM_OPTIONS = 2  # only the commonest options of each choice in the grammar are used


class Fact(NamedTuple):
    """What one sentence says to identify its target."""

    subset: str  # "class", "color", "size", or a key of `_WEIGHTS`
    group: list[int]  # the target, and then the distractors that only the relation rules out
    adjective: str = ""
    relation: Cue | None = None


class PlainDraft(Draft):
    """Uses only the commonest wordings, and calls each anchor by its label."""

    def write(self, fact: Fact) -> tuple[str, tuple[Phrase, ...]]:
        # People may call one window "the windows", but these sentences are to be exact.
        noun = self.room.labels[self.target] if self.noun.endswith("s") else self.noun
        name = " ".join(filter(None, ["the", fact.adjective, noun]))
        text, cue = (
            self.rng.choice(("", "find ", "pick ")) + mark([self.target], name),
            fact.relation,
        )
        if cue is not None and cue.kind in grammar.VIEWS:
            view = self._fill(grammar.VIEWS[cue.kind], cue)
            text = f"{view}, {text} on the {fact.subset}"
        elif cue is not None:
            text += f" (||that is ){self._fill(grammar.WORDINGS[cue.kind].after, cue)}"
        return unmark(self._expand(text), self.room)

    def _expand(self, pattern: str) -> str:
        return grammar.expand(pattern, self.rng, _NUM_OPTIONS)

    def _anchor(self, rows: list[int], needs_qualifier: bool) -> str:
        return mark(rows, f"the {self.room.labels[rows[0]]}")


def write_exact_sentences(
    scene_id: str, objects: Objects, count: int, rng: np.random.Generator
) -> list[Description]:
    """Write sentences: half need a relation, a third an attribute, the rest just the class.

    Returns an empty list unless the room allows all three kinds.
    """
    room, random = RoomRelations(objects, rng, exact=True), Random(int(rng.integers(2**63)))
    relations, attributes, plain = defaultdict(list), list[Fact](), list[Fact]()
    for fact in _facts(room, random):
        if fact.relation is not None:
            relations[fact.subset].append(fact)
        else:
            (attributes if len(room.same_class[fact.group[0]]) > 1 else plain).append(fact)
    if not (relations and attributes and plain):
        return []
    weights = [_WEIGHTS[name] for name in relations]
    groups = random.choices(list(relations.values()), weights, k=count - 3 * (count // 6))
    groups += [attributes, attributes, plain] * (count // 6)
    return [_describe(random.choice(group), room, scene_id, random) for group in groups]


def _facts(room: RoomRelations, rng: Random) -> Iterator[Fact]:
    for target in (row for row, label in enumerate(room.labels) if label not in UNNAMED):
        same_label = [target, *(row for row in room.same_class[target] if row != target)]
        finder = CueFinder(room, same_label, rng)
        if len(same_label) == 1:
            yield Fact("class", same_label)
        else:
            yield from _relations(finder, "")
        if size := finder.extreme("largest", "smallest"):
            yield Fact("size", [target], size.kind)
        if (color := finder.color()) and len(color.fits) == 1:
            yield Fact("color", [target], color.value)
        elif color:
            yield from _relations(CueFinder(room, color.fits, rng), color.value)


def _relations(finder: CueFinder, adjective: str) -> Iterator[Fact]:
    room = finder.room
    for _ in range(_DRAWS):
        cues = [
            *map(finder.by_distance, ("nearest", "farthest")),
            *map(finder.in_view, ("facing", "back to")),
            finder.between(),
            finder.related("on"),
        ]
        for cue in filter(None, cues):
            anchors = [rows[0] for rows in cue.anchors]
            if len(cue.fits) > 1 or any(len(room.same_class[row]) > 1 for row in anchors):
                continue
            if cue.kind == "on":
                yield Fact("on", finder.group, adjective, cue)
            elif cue.kind not in grammar.VIEWS:
                # "Nearest" and "between" would be odd words for what an object stands on.
                if not room.holds["on"][finder.group][:, anchors].any():
                    yield Fact(cue.kind, finder.group, adjective, cue)
            # Only a door or a window says clearly which way someone faces.
            elif cue.value.endswith("0") and room.labels[anchors[0]] in ("door", "window"):
                yield Fact(cue.value.split()[0], finder.group, adjective, cue)


def _describe(fact: Fact, room: RoomRelations, scene_id: str, rng: Random) -> Description:
    target, *distractors = fact.group
    text, phrases = PlainDraft(room, target, rng, describing=False).write(fact)
    subsets = {fact.subset, "unique" if len(room.same_class[target]) == 1 else "multiple"}
    return Description(
        scene_id,
        text,
        (room.ids[target],),
        phrases=phrases,
        subsets=frozenset(subsets | ({"relation-only"} if distractors else set())),
        distractor_ids=tuple(room.ids[row] for row in distractors),
    )
