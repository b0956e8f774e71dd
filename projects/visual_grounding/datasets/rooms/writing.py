"""Writes generated rooms of either kind as a data set."""

from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from ...structures import Description, Scene
from ..outputs import claim, own_file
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
    claim(out_dir, (f"{split}.json" for split in splits), has_rooms(out_dir))
    store = SceneStore(out_dir / "scenes")
    with store.preparing():
        for split, count in splits.items():
            descriptions = []
            for index in tqdm(range(count), f"Generating {split} rooms", unit="room", disable=None):
                scene, sentences = generate(f"{split}{seed}_{index:05}", seed, num_points)
                store.save(scene)
                descriptions += sentences
            with own_file(out_dir / f"{split}.json") as partial:
                write_sentences(descriptions, partial)


def has_rooms(folder: Path) -> bool:
    """Tell whether `write_rooms` has written to this folder."""
    return any(folder.glob("scenes/*[0-9]_00000/scene.json"))
