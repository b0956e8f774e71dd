"""Generates a room and sentences about it."""

from dataclasses import replace
from random import Random

import numpy as np

from ..structures import Description, Scene
from .arrange import arrange
from .presets import DEMO, Preset
from .scanner import scan
from .sentences import write_exact_sentences, write_natural_sentences

_FEWEST_PIECES = 8  # of a simple room


def generate_room(
    scene_id: str, seed: int = 0, num_points: int | None = None, preset: Preset = DEMO
) -> tuple[Scene, list[Description]]:
    """Return a scanned room and sentences about it. The same arguments give the same result."""
    random = Random(f"{seed}/{scene_id}")
    rng, descriptions = np.random.default_rng(random.getrandbits(64)), list[Description]()
    write = write_exact_sentences if preset.simple else write_natural_sentences
    while not descriptions:
        room = arrange(preset, random)
        if not preset.simple or len(room.pieces) >= _FEWEST_PIECES:
            scene = scan(room, scene_id, num_points or preset.num_points, rng)
            descriptions = write(scene_id, scene.require_objects(), preset.num_sentences, rng)
    return scene, [replace(item, key=str(key)) for key, item in enumerate(descriptions)]
