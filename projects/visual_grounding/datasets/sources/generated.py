"""Writes generated rooms as prepared scenes and sentence files."""

from pathlib import Path

from tqdm import tqdm

from ...io.outputs import claim, own_file
from ...synthetic import DEMO, Preset, generate_room
from ..readers import write_sentences
from ..store import SceneStore


def write_rooms(
    out_dir: Path,
    splits: dict[str, int],
    seed: int,
    num_points: int | None = None,
    preset: Preset = DEMO,
) -> None:
    """Write `scenes/`, and a `<split>.json` of sentences for each split's number of rooms."""
    claim(out_dir, (f"{split}.json" for split in splits), has_rooms(out_dir))
    store = SceneStore(out_dir / "scenes")
    with store.preparing():
        for split, count in splits.items():
            descriptions = []
            for index in tqdm(range(count), f"Generating {split} rooms", unit="room", disable=None):
                scene, sentences = generate_room(
                    f"{split}{seed}_{index:05}", seed, num_points, preset
                )
                store.save(scene)
                descriptions += sentences
            with own_file(out_dir / f"{split}.json") as partial:
                write_sentences(descriptions, partial)


def has_rooms(folder: Path) -> bool:
    """Tell whether `write_rooms` has written to this folder."""
    return any(folder.glob("scenes/*[0-9]_00000/scene.json"))
