"""Generates a room and sentences about it."""

from collections import defaultdict
from dataclasses import replace
from random import Random

import numpy as np

from ...structures import Description, Scene
from .facts import Fact, find_facts, namesakes
from .layout import Room, furnish
from .scanner import scan
from .wording import describe

# How often each relation is drawn, among those that a room offers.
_RELATION_WEIGHTS = {"nearest": 3, "farthest": 3, "between": 2, "on": 3, "left": 1, "right": 1}


def generate_room(
    scene_id: str, seed: int = 0, num_points: int = 4096, num_sentences: int = 24
) -> tuple[Scene, list[Description]]:
    """Make a room and sentences about it. They depend on the arguments alone."""
    rng = Random(f"{seed}/{scene_id}")
    facts: list[Fact] = []
    while not facts:
        room = furnish(rng)
        facts = _choose_facts(room, num_sentences, rng)
    scene = scan(room, scene_id, num_points, np.random.default_rng(rng.getrandbits(64)))
    descriptions = [describe(fact, room, scene_id, rng) for fact in facts]
    return scene, [replace(item, key=str(key)) for key, item in enumerate(descriptions)]


def _choose_facts(room: Room, count: int, rng: Random) -> list[Fact]:
    """Choose half that need a relation, a third an attribute, and the rest just the class."""
    relations, attributes, plain = defaultdict(list), list[Fact](), list[Fact]()
    for fact in find_facts(room):
        if fact.rivals:
            relations[fact.relation].append(fact)
        else:
            (attributes if len(namesakes(fact.target, room)) > 1 else plain).append(fact)
    if not (relations and attributes and plain):
        return []
    weights = [_RELATION_WEIGHTS[name] for name in relations]
    groups = rng.choices(list(relations.values()), weights, k=count - 3 * (count // 6))
    return [rng.choice(group) for group in groups + [attributes, attributes, plain] * (count // 6)]
