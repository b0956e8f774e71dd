"""Groups sentences by scene, and checks them against the prepared scenes."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from numbers import Integral

import numpy as np
from mmengine.logging import print_log

from ..errors import InputError, reading
from ..structures import Description, Objects
from .aliases import main_ids
from .readers import BaseReader
from .store import SceneStore


def read_by_scene(
    readers: Sequence[BaseReader],
    store: SceneStore,
    only: Sequence[str] | None,
    excluded: Sequence[str],
    skip_missing: bool,
) -> tuple[dict[str, list[Description]], int]:
    """Run the readers. Return the chosen scenes' sentences, and how many scenes the files have."""
    # `--cfg-options` passes a single name as a string.
    only = [only] if isinstance(only, str) else only
    excluded = [excluded] if isinstance(excluded, str) else excluded
    names = [reader.describe_source() for reader in readers]
    by_scene, scenes = defaultdict(list), set()
    for reader, name in zip(readers, names, strict=True):
        if not (descriptions := reader.read()):
            raise InputError(f"{name} has no sentences for this split")
        with reading(name):
            check_description(descriptions[0])
        for item in descriptions:
            scenes.add(item.scene_id)
            if item.scene_id not in excluded and (only is None or item.scene_id in only):
                by_scene[item.scene_id].append(item)
    chosen = _keep_prepared(dict(sorted(by_scene.items())), store, ", ".join(names), skip_missing)
    return chosen, len(scenes)


def check_description(item: object) -> None:
    """Catch the usual mistakes in a reader or a data set of a user's own."""
    if not isinstance(item, Description):
        raise InputError(f"a sentence must be a Description, not a {type(item).__name__}")
    ids = item.target_ids
    if not isinstance(ids, tuple | list) or not all(isinstance(id_, Integral) for id_ in ids):
        raise InputError(f"target_ids must be a tuple of integers, not {ids!r}")


def check_object_ids(
    descriptions: list[Description], objects: Objects, folder: object, phrases: bool
) -> None:
    """Require a box for each object that fits a sentence and, if `phrases`, that one mentions."""
    known = {*objects.ids.tolist(), *main_ids(objects)}
    for item in descriptions:
        mentioned = item.mentioned_ids if phrases else ()
        if unknown := {*item.target_ids, *(item.matching_ids or ()), *mentioned} - known:
            name = f"sentence {item.key}" if item.key else "a sentence"
            raise InputError(
                f"{folder} has no object {min(unknown)}, which {name} refers to: {item.text!r}"
            )


def drop_unseen_targets(by_scene: dict[str, list[Description]], store: SceneStore) -> int:
    """Remove the sentences whose target has no point in its scan, and return their number."""
    dropped = 0
    for name, descriptions in list(by_scene.items()):
        points = store.load(name).points
        if points is not None and points.object_ids is not None:
            seen = set(np.unique(points.object_ids).tolist())
            by_scene[name] = [item for item in descriptions if seen.issuperset(item.target_ids)]
            dropped += len(descriptions) - len(by_scene[name])
            if not by_scene[name]:
                del by_scene[name]
    if not by_scene:
        raise InputError(f"no sentence's target has points in {store.root}")
    return dropped


def _keep_prepared(
    by_scene: dict[str, list[Description]], store: SceneStore, files: str, skip_missing: bool
) -> dict[str, list[Description]]:
    """Drop the scenes that are not in the store if `skip_missing`, and otherwise raise."""
    missing = [name for name in by_scene if name not in store]
    if missing and not skip_missing:
        raise InputError(
            f"{store.root} lacks {len(missing)} of the scenes in {files}: "
            f"{', '.join(missing[:3])}{', ...' * (len(missing) > 3)}. Prepare them, or set the "
            "dataset's skip_missing_scenes=True to leave their sentences out"
        )
    left_out = sum(len(by_scene.pop(name)) for name in missing)
    if not by_scene:
        raise InputError(f"no sentence in {files} is about a chosen scene in {store.root}")
    if missing:
        print_log(
            f"Left out {left_out} sentences about {len(missing)} scenes that are not prepared. "
            f"Kept {sum(map(len, by_scene.values()))} about {len(by_scene)} scenes.",
            "current",
            logging.WARNING,
        )
    return by_scene
