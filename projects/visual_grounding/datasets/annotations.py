"""Joins sentences to the prepared scenes, and refuses those that do not fit."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from mmengine.logging import print_log

from ..errors import InputError
from ..structures import Description, Objects
from .aliases import main_ids
from .store import SceneStore


def read_by_scene(
    readers: Sequence[Any],
    store: SceneStore,
    only: Sequence[str] | None,
    excluded: Sequence[str],
    skip_missing: bool,
) -> dict[str, list[Description]]:
    """Run the readers, and group the chosen scenes' sentences."""
    names = [str(getattr(reader, "ann_file", type(reader).__name__)) for reader in readers]
    by_scene = defaultdict(list)
    for reader, name in zip(readers, names, strict=True):
        if not (descriptions := reader.read()):
            raise InputError(f"{name} has no sentences for this split")
        for item in descriptions:
            if item.scene_id not in excluded and (only is None or item.scene_id in only):
                by_scene[item.scene_id].append(item)
    return _prepared(dict(sorted(by_scene.items())), store, ", ".join(names), skip_missing)


def check_object_ids(
    descriptions: list[Description], objects: Objects, folder: object, phrases: bool
) -> None:
    """Require a box for every target, and for the objects of the `phrases` too."""
    known = {*objects.ids.tolist(), *main_ids(objects)}
    for item in descriptions:
        if unknown := {*item.target_ids, *(item.mentioned_ids if phrases else ())} - known:
            raise InputError(
                f"{folder} has no object {min(unknown)}, "
                f"which sentence {item.key} refers to: {item.text!r}"
            )


def _prepared(
    by_scene: dict[str, list[Description]], store: SceneStore, files: str, skip_missing: bool
) -> dict[str, list[Description]]:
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
