"""Asks the model for boxes, and for a sentence's objects. All is in the page's frame."""

from typing import Any

import numpy as np
import torch

from ...apis.inferencer import GroundingInferencer
from ...datasets.sources.own import STRUCTURAL_LABELS
from ...errors import InputError
from ...structures import Points, box_iou
from ...text.phrases import find_phrases
from ...visualization.picture import MIN_PHRASE_SCORE
from ...visualization.subject import find_subject
from .boxes import level_box
from .document import Json

_MIN_IOU = 0.25  # at which a predicted box is an annotated object
_MAX_SKEW = np.radians(3)  # the inferencer aligns the points again, which may turn them a little


def propose_objects(
    grounder: GroundingInferencer, points: Points, objects: Json, min_score: float | None
) -> list[Json]:
    """Return the detected objects that are not yet among `objects`, best first."""
    found = grounder.detect(_inputs(points) | dict(min_score=min_score))
    wanted = (item for item in found if item["label"] not in STRUCTURAL_LABELS)
    new = (item for item in wanted if _id_of(item, objects) is None)
    return [dict(label=item["label"], box=_box(item), proposed=True) for item in new]


def guess_labels(
    grounder: GroundingInferencer, points: Points | None, objects: Json, text: str
) -> Json:
    """Return a draft of a sentence's labels, with a notice if the model could give no target."""
    try:
        prediction = _predict(grounder, points, objects, text)
    except InputError as error:
        prediction, notice = dict(status="absent", matches=[], phrases=[]), str(error)
    else:
        notice = "The model found no box that fits."
    # Of several equal candidates, the sentence means one.
    matches = prediction["matches"][: 1 if prediction["status"] == "ambiguous" else None]
    targets = sorted({id_ for item in matches if (id_ := _id_of(item, objects)) is not None})

    spans, ids = find_phrases(text), dict[tuple[int, ...], list[int]]()
    for item in prediction["phrases"]:
        if item["score"] >= MIN_PHRASE_SCORE and (id_ := _id_of(item, objects)) is not None:
            ids[tuple(item["span"])] = [id_]
    label = matches[0]["label"] if matches else ""
    on_target = [ids.get(span) == targets for span in spans]
    if (subject := find_subject(text, spans, label, on_target)) is not None:
        ids[spans[subject]] = targets
    phrases = [dict(span=span, object_ids=ids.get(span, []), guessed=True) for span in spans]
    labels = dict(target_ids=targets or None, guessed=True, phrases=phrases, state="draft")
    return dict(labels=labels, subject=subject, notice=None if targets else notice)


def _predict(
    grounder: GroundingInferencer, points: Points | None, objects: Json, text: str
) -> Json:
    inputs = _inputs(points if "points" in grounder.takes else None)
    if objects and "objects" in grounder.takes:
        given = [dict(id=int(k), label=item["label"], **item["box"]) for k, item in objects.items()]
        inputs |= dict(objects=given, box_origin="center")
    return grounder(inputs | dict(text=text))["predictions"][0]


def _inputs(points: Points | None) -> dict[str, Any]:
    inputs: dict[str, Any] = dict(up_axis="z", unit="m")
    if points is not None:
        inputs["points"] = points.xyz if points.colors is None else np.c_[points.xyz, points.colors]
    return inputs


def _box(item: Json) -> Json:
    quarters = round(item["yaw"] / (np.pi / 2))
    skew, (x, y, z) = item["yaw"] - quarters * np.pi / 2, item["size"]
    size = np.array([y, x, z] if quarters % 2 else [x, y, z])
    return level_box(item["center"], size, skew if abs(skew) > _MAX_SKEW else 0.0)


def _id_of(item: Json, objects: Json) -> int | None:
    """Return the id of the object that overlaps a predicted one most, if any does enough."""
    if not objects:
        return None
    boxes = torch.tensor([_hull(other["box"]) for other in objects.values()])
    iou, row = box_iou(boxes, torch.tensor(_hull(item))).max(0)
    return int(list(objects)[row]) if iou >= _MIN_IOU else None


def _hull(box: Json) -> list[float]:
    cos, sin, (x, y, z) = abs(np.cos(box["yaw"])), abs(np.sin(box["yaw"])), box["size"]
    # With some thickness, so that flat boxes overlap.
    return [*box["center"], *(np.array([cos * x + sin * y, sin * x + cos * y, z]) + 0.02)]
