"""Checks the inferencer's input dict, and loads the scene that it names."""

import os
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..errors import InputError, reading
from ..io.detections import MIN_SCORE, empty_boxes
from ..io.objects import UserObjects, align_scan, fit_layout, settle
from ..io.scans import Frame, FrameOptions, load_scan, scan_files
from ..structures import Scene

SCENE_KEYS = "points", "objects"
FRAME_OPTIONS = "up_axis", "unit", "room_height"
_OPTIONS = (*FRAME_OPTIONS, "box_origin", "classes", "min_score", "viewpoint")


def check_keys(inputs: Any, needs: Sequence[str], takes: Sequence[str], *more: str) -> None:
    """Require the input keys that a model `needs`, and `more`, and reject unknown ones."""
    keys = {k for k, v in inputs.items() if v is not None} if isinstance(inputs, Mapping) else set()
    if "objects" in keys and "objects" not in takes:
        raise InputError("this model detects objects in points, and takes no given objects")
    is_complete = {*needs, *more} <= keys and not keys.isdisjoint(SCENE_KEYS)
    if not (is_complete and keys <= {*SCENE_KEYS, "text", *_OPTIONS}):
        wanted = [*(needs or ["points or objects"]), *more]
        raise InputError(
            f"for this model, inputs must be a dict of {' and '.join(wanted)}, "
            f"and optionally {', '.join(_OPTIONS)}"
        )


def load_scene(
    source: Any,
    given: UserObjects | None,
    options: dict[str, Any],
    box_origin: str | None,
    needs_colors: bool,
    estimates_normals: bool,
) -> tuple[Scene, Frame, UserObjects | None]:
    """Return the scene in the model's frame, that frame, and the given boxes, centred."""
    if given is not None and source is None:
        with reading(given.name):
            given, frame = fit_layout(given, FrameOptions.of(**options), box_origin)
        return Scene("scan", detections=given.in_frame(frame)), frame, given

    points, frame = load_scan(source, **options)
    if points.colors is None and needs_colors:
        warnings.warn("The scan has no colours, which this model relies on", stacklevel=2)
    if estimates_normals:
        # A mesh's normals differ from the estimates that this model has learned from.
        points = replace(points, normals=None)
    if given is None:
        return Scene("scan", points), frame, None
    with reading(given.name):
        points, frame = align_scan(given, points, frame)
        given = settle(given, frame, box_origin)
        empty_boxes(points, objects := given.in_frame(frame))
    return Scene("scan", points, detections=objects), frame, given


def input_files(inputs: Mapping[str, Any]) -> list[Path]:
    """List the files that these inputs are read from, textures and buffers included."""
    points, objects = (inputs.get(key) for key in ("points", "objects"))
    files = scan_files(Path(points)) if isinstance(points, str | os.PathLike) else []
    return [*files, Path(objects).expanduser()] if isinstance(objects, str | os.PathLike) else files


def min_score_of(inputs: Mapping[str, Any]) -> float:
    with reading("min_score"):
        score = MIN_SCORE if inputs.get("min_score") is None else float(inputs["min_score"])
    if not 0 <= score <= 1:
        raise InputError(f"min_score must be from 0 to 1, not {score}")
    return score
