"""Puts facts into words, and records where each object is mentioned."""

from random import Random
from string import Formatter

from ...structures import Description, Phrase
from .facts import Fact, namesakes
from .furniture import KINDS
from .layout import Room

# {0} is the target, and the others are anchors.
_PLAIN = ("{0}", "find {0}", "pick {0}", "it is {0}", "I mean {0}")
_RELATIONS = {
    "nearest": (
        "{0} nearest {1}",
        "{0} closest to {1}",
        "find {0} that is nearest to {1}",
        "pick {0} that stands closest to {1}",
    ),
    "farthest": (
        "{0} farthest from {1}",
        "{0} furthest away from {1}",
        "find {0} that is farthest from {1}",
        "pick {0} that stands furthest from {1}",
    ),
    "between": ("{0} between {1} and {2}", "find {0} that is in between {2} and {1}"),
    "on": ("{0} on {1}", "{0} on top of {1}", "find {0} that is standing on {1}"),
}
_FACING = ("facing {1}, {0} on the SIDE", "{0} on your SIDE when you face {1}")
_STANDING_AT = (
    "with your back to {1}, {0} on the SIDE",
    "{0} on your SIDE as you look into the room from {1}",
)
_SIZES = {"largest": ("largest", "biggest"), "smallest": ("smallest",)}


def describe(fact: Fact, room: Room, scene_id: str, rng: Random) -> Description:
    adjective = (
        fact.target.color if fact.with_color else rng.choice(_SIZES.get(fact.relation, ("",)))
    )
    names = [_name(fact.target.kind, adjective, rng)]
    for anchor in fact.anchors:
        names.append(_name(anchor.kind, anchor.color * (len(namesakes(anchor, room)) > 1), rng))

    text, phrases = "", []
    for literal, slot, _, _ in Formatter().parse(_template(fact, rng)):
        text += literal
        if slot:
            name, item = names[int(slot)], (fact.target, *fact.anchors)[int(slot)]
            phrases.append(Phrase((len(text), len(text) + len(name)), (item.id,)))
            text += name

    subsets = {"unique" if len(namesakes(fact.target, room)) == 1 else "multiple"}
    subsets.add("size" if fact.relation in _SIZES else fact.relation)
    if fact.rivals:
        subsets.add("relation-only")
    return Description(
        scene_id=scene_id,
        text=text,
        target_ids=(fact.target.id,),
        phrases=tuple(phrases),
        subsets=frozenset(subsets),
        distractor_ids=tuple(rival.id for rival in fact.rivals),
    )


def _template(fact: Fact, rng: Random) -> str:
    if fact.relation in ("left", "right"):
        return rng.choice(_FACING if fact.facing else _STANDING_AT).replace("SIDE", fact.relation)
    return rng.choice(_RELATIONS.get(fact.relation, _PLAIN))


def _name(kind: str, adjective: str, rng: Random) -> str:
    return " ".join(filter(None, ("the", adjective, rng.choice(KINDS[kind].nouns))))
