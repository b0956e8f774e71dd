"""Assigns a detected box to one of the ground-truth objects (HAM's Table 9)."""

import numpy as np
import torch

from ..structures import Objects, box_iou

RULES = {"center": "centre distance", "iou": "IoU"}


def assign_box(
    box: np.ndarray, objects: Objects, context_ids: tuple[int, ...] | None, rule: str
) -> int:
    """Return the assigned object's id. Distance breaks ties in IoU, as when nothing overlaps."""
    rows = np.arange(len(objects)) if context_ids is None else objects.rows(context_ids)
    boxes = objects.boxes[rows]
    keys = [np.linalg.norm(boxes[:, :3] - box[:3], axis=1)]
    if rule == "iou":
        keys.append(-box_iou(torch.tensor(box).double(), torch.tensor(boxes)).numpy())
    return int(objects.ids[rows[np.lexsort(keys)[0]]])
