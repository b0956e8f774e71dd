"""Reads an object file of any format, which may hold several scenes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...errors import InputError, reading
from ..detections import is_prediction
from ..files import read_json
from .labelcloud import is_labelcloud, labelcloud_listing
from .listing import Listing
from .roomplan import is_roomplan, read_roomplan_usdz, roomplan_listing
from .table import read_object_table

SUFFIXES = ".json", ".csv", ".tsv", ".usdz"
_MAX_BYTES = 2**30


def read_scenes(path: Path) -> dict[str, Listing]:
    """Return each scene's objects. A file that does not name its scene gives it its own name."""
    suffix = path.suffix.lower()
    with reading(path):
        if suffix in (".xlsx", ".xls", ".ods", ".numbers"):
            raise InputError("save the sheet as CSV, in UTF-8")
        if path.stat().st_size > _MAX_BYTES:
            raise InputError(f"it is over the limit of {_MAX_BYTES >> 30} GB")
        if suffix == ".usdz":
            return {path.stem: read_roomplan_usdz(path)}
    if suffix in (".csv", ".tsv"):
        return read_object_table(path)
    if suffix == ".txt":
        with reading(path), path.open("rb") as file:
            # Excel saves a table with tabs under this suffix.
            is_table = not file.read(4096).lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"[", b"{"))
        if is_table:
            return read_object_table(path)
    content = read_json(path, object)
    with reading(path, AttributeError):
        return _scenes(content, path.stem)


def one_scene(content: Any) -> Listing:
    """Return the only scene in a file's scenes, or in what a JSON file would hold."""
    if len(scenes := _scenes(content, "")) != 1:
        raise InputError(f"it holds {len(scenes)} scenes. Give the objects of one")
    return next(iter(scenes.values()))


def _scenes(content: Any, name: str) -> dict[str, Listing]:
    if (listing := _listing(content)) is not None:
        return {name: listing}
    if not isinstance(content, Mapping) or isinstance(content.get("label"), str):
        return {name: Listing(content)}  # malformed; `scene_records` reports why
    results = content.get("predictions")
    if isinstance(results, list) and all(_listing(item) for item in results):
        # The result of MMDetection3D's inferencer.
        content = {f"{name}{f'_{n}' if n else ''}": item for n, item in enumerate(results)}
    scenes = {}
    for key, scene in content.items():
        with reading(f"scene {key}"):
            scenes[key] = _listing(scene) or Listing(scene)
    return scenes


def _listing(content: Any) -> Listing | None:
    """Recognise the objects of one scene."""
    if isinstance(content, Listing):
        return content
    if is_prediction(content):
        return Listing(content, "z", 1.0, "center")
    if is_roomplan(content):
        return roomplan_listing(content)
    if is_labelcloud(content):
        return labelcloud_listing(content)
    results = content.get("predictions", [content]) if isinstance(content, Mapping) else content
    if isinstance(results, list | tuple) and results and all(map(_is_result, results)):
        return Listing(_predicted_objects(results), box_origin="center")
    return Listing(content) if isinstance(content, list | tuple) else None


def _is_result(content: Any) -> bool:
    """Return whether this is the grounding inferencer's result for one sentence."""
    return (
        isinstance(content, Mapping)
        and isinstance(content.get("text"), str)
        and ("objects" in content)
    )


def _predicted_objects(results: Any) -> list[dict[str, Any]]:
    """Collect the distinct predicted objects. Their scores depend on a sentence, so drop them."""
    answers = (answer for result in results for answer in result["objects"])
    distinct = {repr([a.get(key) for key in ("id", "center", "size")]): a for a in answers}
    return [{**answer, "score": None} for answer in distinct.values()]
