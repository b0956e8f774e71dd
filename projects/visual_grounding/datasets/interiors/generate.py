"""Generates a room and sentences about it."""

from dataclasses import replace
from random import Random

import numpy as np

from ...structures import Description, Scene
from ..speaker import speak
from .arrange import arrange
from .scanner import scan


def generate_interior(
    scene_id: str, seed: int = 0, num_points: int = 9216, num_sentences: int = 4
) -> tuple[Scene, list[Description]]:
    """The result depends on the arguments alone."""
    random = Random(f"{seed}/{scene_id}")
    rng, descriptions = np.random.default_rng(random.getrandbits(64)), list[Description]()
    while not descriptions:
        scene = scan(arrange(random), scene_id, num_points, rng)
        assert scene.objects is not None
        descriptions = speak(scene_id, scene.objects, num_sentences, rng)
    return scene, [replace(item, key=str(key)) for key, item in enumerate(descriptions)]
