"""One scene's objects in the user's own frame, unit and labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...errors import InputError
from ...structures import Objects
from ..detections import check_labels, scene_records
from ..layouts import id_number, objects_from_records
from ..scans.frame import Frame, describe_box
from ..scans.rotations import turn_about_z
from .labels import plain_label
from .listing import Listing
from .turns import match_up_axis, read_orientations

BOX_ORIGINS = "center", "bottom"


@dataclass(frozen=True, eq=False)
class UserObjects:
    """Boxes as the user gave them. Before `placing.settle`, any axis may be up."""

    name: str  # for error messages
    objects: Objects  # with row numbers as ids, and normalised labels
    ids: list[int | str]
    labels: list[str]
    yaws: np.ndarray  # (K,) about the up axis
    rotations: np.ndarray  # (K, 3, 3) from each box's axes to the user's, or NaN for its yaw
    listing: Listing  # without its content

    @staticmethod
    def of(
        listing: Listing,
        name: str,
        labelled: bool = True,
        classes: str | Sequence[str] | None = None,
        min_score: float | None = None,
        limit: int | None = None,
    ) -> UserObjects:
        records = scene_records(listing.content, classes, min_score)
        if limit and not 1 <= len(records) <= limit:
            raise InputError(f"there must be from 1 to {limit} objects, not {len(records)}")
        ids = [_checked_id(record["id"]) for record in records]
        if len(set(ids)) < len(ids):
            raise InputError("two objects share an id")
        if labelled:
            check_labels(records)
        if records and all(record.get("corners") is not None for record in records):
            listing = listing._replace(box_origin="center")
        oriented = read_orientations(records)
        objects = objects_from_records(
            [
                record | dict(id=row, label="" if record.get("label") is None else record["label"])
                for row, record in enumerate(oriented)
            ],
            names=ids,
        )
        plain = replace(
            objects,
            labels=tuple(map(plain_label, objects.labels)),
            classes=tuple(name and name.lower() for name in objects.classes),
            scores=None if _is_grounding_result(records, objects.scores) else objects.scores,
        )
        yaws, unset = np.array([record["yaw"] for record in oriented]), np.full((3, 3), np.nan)
        rotations = np.reshape(
            [unset if r["rotation"] is None else r["rotation"] for r in oriented], (-1, 3, 3)
        )
        labels = list(objects.labels)
        return UserObjects(
            name, plain, ids, labels, yaws, rotations, listing._replace(content=None)
        )

    def geometry(self, upright: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the (K, 3) sizes and (K, 3, 3) rotations, if `upright` brings up to z."""
        sizes = self.objects.boxes[:, 3:]
        by_yaw = upright.T @ turn_about_z(self.yaws) @ upright
        rotations = np.where(np.isnan(self.rotations), by_yaw, self.rotations)
        return sizes @ abs(upright) if self.listing.height_is_last else sizes, rotations

    def in_frame(self, frame: Frame) -> Objects:
        """Return the axis-aligned boxes that enclose these, in the model's frame."""
        sizes, rotations = self.geometry(frame.upright)
        hulls = np.einsum("kij,kj->ki", abs(frame.rotation @ rotations), sizes)
        centers = frame.enter(self.objects.boxes[:, :3])
        return replace(self.objects, boxes=np.hstack([centers, hulls * frame.metres_per_unit]))

    def with_ids(self, objects: Objects) -> Objects:
        """Replace the row numbers with the user's ids, converted as in sentence files."""
        ids = [id_number(id_) for id_ in self.ids]
        if len(set(ids)) < len(ids):
            raise InputError("two objects share an id")
        return replace(objects, ids=np.array(ids, np.int64))

    def describe(self, row: int, frame: Frame) -> dict[str, Any]:
        """Return one object as a result record, in the user's frame and with the user's id."""
        box, rotation, upright = self.objects.boxes[row], self.rotations[row], frame.upright
        if np.isnan(rotation).any():
            found = describe_box(box, upright.T @ turn_about_z(self.yaws[row]) @ upright, upright)
            found["yaw"] = float(self.yaws[row])
        else:
            # So that the size and the yaw alone describe a level box.
            rotation, size = match_up_axis(rotation, box[3:], upright[2])
            found = describe_box(np.append(box[:3], size), rotation, upright)
        label = self.labels[row]
        return {"id": self.ids[row], **found} | ({"label": label} if label else {})


def _checked_id(value: Any) -> int | str:
    if isinstance(value, str):
        return value
    if not isinstance(value, int | float | np.integer | np.floating) or value % 1:
        raise InputError(f"an id must be a whole number or a name, not {value!r}")
    return int(value)


def _is_grounding_result(records: list[dict[str, Any]], scores: np.ndarray | None) -> bool:
    """Return whether these come from a grounding result, whose scores are not confidences.

    Grounding scores are one sentence's probabilities, so they add up to 1 at most. A detector
    scores each box by itself.
    """
    if scores is None or not all("corners" in record for record in records):
        return False
    return scores.sum() < 1.01 or any("span" in record for record in records)
