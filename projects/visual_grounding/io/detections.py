"""Converts one scene's object list, or MMDetection3D's prediction JSON, into layout records."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ..errors import InputError, reading
from ..structures import Objects, Points
from .files import parse_id

# In the order of MMDetection3D's indoor data sets.
CLASS_LISTS = {
    "scannet": "cabinet,bed,chair,sofa,table,door,window,bookshelf,picture,counter,desk,curtain,"
    "refrigerator,shower curtain,toilet,sink,bathtub,garbage bin",
    "sunrgbd": "bed,table,sofa,chair,toilet,desk,dresser,night stand,bookshelf,bathtub",
    "s3dis": "table,chair,sofa,bookcase,board",
}
# MMDetection3D's own `pred_score_thr`. Its files also list thousands of boxes far below that.
MIN_SCORE = 0.3


def is_prediction(content: Any) -> bool:
    return isinstance(content, Mapping) and "bboxes_3d" in content


def scene_records(
    content: Any, classes: str | Sequence[str] | None, min_score: float | None
) -> list[dict[str, Any]]:
    """Return layout records. An `id` is by default the object's index in the file.

    Args:
        classes: A detector's class names, as a list or with commas, or a key of `CLASS_LISTS`.
    """
    if is_prediction(content):
        content = _prediction_records(content, classes)
        min_score = MIN_SCORE if min_score is None else min_score
    if not isinstance(content, list | tuple) or not all(isinstance(r, Mapping) for r in content):
        raise InputError("expected a list of objects, each with a label, a center and a size")
    if any(map(is_prediction, content)):
        raise InputError("expected one prediction, and not a list of them")
    records = [
        {**r, "id": row if r.get("id") is None else r["id"]} for row, r in enumerate(content)
    ]
    if min_score is not None:
        records = [r for r in records if r.get("score") is None or _score(r) >= min_score]
        if not records:
            raise InputError(f"no box scores {min_score} or more. Lower min_score (--min-score)")
    return records


def check_labels(records: list[dict[str, Any]]) -> None:
    for record in records:
        label = record.get("label")
        if not isinstance(label, str) or not any(map(str.isalpha, label)):
            raise InputError(f"the label of object {record['id']} must be a name, not {label!r}")


def empty_boxes(points: Points, objects: Objects) -> list[int]:
    """Return the ids of the boxes that contain no point. Raise an error if most are empty."""
    boxes = zip(objects.ids.tolist(), objects.boxes, strict=True)
    empty = [id_ for id_, box in boxes if not len(points.within(box))]
    if not objects or 2 * len(empty) > len(objects):
        raise InputError(
            f"{len(empty)} of {len(objects)} boxes hold no point of the scan. "
            "Give both in the same frame and unit: no alignment is applied to either"
        )
    return empty


def _score(record: dict[str, Any]) -> float:
    with reading(f"the score of object {record['id']}"):
        if not np.isfinite(score := float(record["score"])):
            raise InputError("it must be a finite number")
    return score


def _prediction_records(
    prediction: Mapping[str, Any], classes: str | Sequence[str] | None
) -> list[dict[str, Any]]:
    if prediction.get("box_type_3d", "Depth") not in ("Depth", "LiDAR"):
        raise InputError(f"its boxes are of type {prediction['box_type_3d']}, not Depth or LiDAR")
    if not classes:
        raise InputError(
            "MMDetection3D's predictions number their classes and do not name them. Give classes "
            f"(--classes): one of {', '.join(CLASS_LISTS)}, or the names with commas between"
        )
    names = (
        CLASS_LISTS.get(classes.lower(), classes).split(",")
        if isinstance(classes, str)
        else classes
    )
    columns = [prediction[key] for key in ("bboxes_3d", "labels_3d", "scores_3d")]
    if len(set(map(len, columns))) > 1:
        raise InputError("bboxes_3d, labels_3d and scores_3d differ in length")

    records = []
    for index, (box, label, score) in enumerate(zip(*columns, strict=True)):
        with reading(f"the class of box {index}"):
            number = parse_id(label) if isinstance(label, str) else label
        if number not in range(len(names)):
            raise InputError(f"it has class {label!r}, but classes has only {len(names)} names")
        if np.shape(box) not in ((6,), (7,), (9,)):
            raise InputError(f"box {index} is not x, y, z, three sizes and a yaw")
        # MMDetection3D keeps the centre of the bottom face.
        with reading(f"box {index}"):
            x, y, z, dx, dy, dz, yaw = map(float, [*box, 0][:7])
            yaw = math.fmod(yaw, math.tau)
        geometry = dict(center=[x, y, z + dz / 2], size=[dx, dy, dz], yaw=yaw)
        records.append(dict(label=names[int(number)].strip(), score=score, **geometry))
    return records
