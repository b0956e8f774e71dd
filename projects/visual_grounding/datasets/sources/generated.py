"""Writes generated rooms as prepared scenes and sentence files."""

from functools import partial
from itertools import chain
from pathlib import Path

from tqdm import tqdm

from ...io.outputs import claim, own_file
from ...structures import Description
from ...synthetic import DEMO, Preset, generate_room
from ..readers import write_sentences
from ..store import SceneStore
from .workers import worker_pool


def write_rooms(
    out_dir: Path,
    splits: dict[str, int],
    seed: int,
    num_points: int | None = None,
    preset: Preset = DEMO,
    workers: int | None = 1,
) -> None:
    """Write `scenes/`, and a `<split>.json` of sentences for each split's number of rooms."""
    claim(out_dir, (f"{split}.json" for split in splits), has_rooms(out_dir))
    store = SceneStore(out_dir / "scenes")
    write = partial(_write_room, store, seed, num_points, preset)
    with store.preparing(), worker_pool(workers) as pool:
        for split, count in splits.items():
            names = [f"{split}{seed}_{index:05}" for index in range(count)]
            # In chunks, because the preset's meshes are sent along with each.
            results = map(write, names) if workers == 1 else pool.map(write, names, chunksize=50)
            rooms = tqdm(results, f"Generating {split} rooms", count, unit="room", disable=None)
            descriptions = list(chain.from_iterable(rooms))
            with own_file(out_dir / f"{split}.json") as path:
                write_sentences(descriptions, path)


def _write_room(
    store: SceneStore, seed: int, num_points: int | None, preset: Preset, name: str
) -> list[Description]:
    scene, sentences = generate_room(name, seed, num_points, preset)
    store.save(scene)
    return sentences


def has_rooms(folder: Path) -> bool:
    """Tell whether `write_rooms` has written to this folder."""
    return any(folder.glob("scenes/*[0-9]_00000/scene.json"))
