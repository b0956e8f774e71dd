"""Writes generated rooms of either kind as a data set."""

from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from ...structures import Description, Scene
from ..readers import write_sentences
from ..store import SceneStore
from .generate import generate_room


def write_rooms(
    out_dir: Path,
    splits: dict[str, int],
    seed: int,
    num_points: int,
    generate: Callable[[str, int, int], tuple[Scene, list[Description]]] = generate_room,
) -> None:
    """Write `scenes/`, and a `<split>.json` of sentences for each split's number of rooms."""
    store = SceneStore(out_dir / "scenes")
    with store.preparing():
        for split, count in splits.items():
            descriptions = []
            for index in tqdm(range(count), f"Generating {split} rooms", unit="room", disable=None):
                scene, sentences = generate(f"{split}{seed}_{index:05}", seed, num_points)
                store.save(scene)
                descriptions += sentences
            write_sentences(descriptions, out_dir / f"{split}.json")
