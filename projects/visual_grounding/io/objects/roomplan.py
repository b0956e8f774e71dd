"""Apple RoomPlan's rooms, as the JSON of a `CapturedRoom` or as the USDZ that it exports."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError
from ..scans.usd import local_geometry, open_usdz
from .labels import plain_label
from .listing import Listing

_LISTS = "objects", "doors", "windows", "openings", "walls", "floors"
# Everyday names for some of RoomPlan's categories.
_EVERYDAY_NAMES = {"storage": "cabinet", "opening": "doorway", "washer dryer": "washing machine"}
_ATTRIBUTE_LABELS = {"shelf", "stool"}


def is_roomplan(content: Any) -> bool:
    if not isinstance(content, Mapping):
        return False
    lists = (content[name] for name in _LISTS if isinstance(content.get(name), list))
    items = (item for entries in lists for item in entries if isinstance(item, Mapping))
    return any("transform" in item and "dimensions" in item for item in items)


def roomplan_listing(room: Mapping[str, Any]) -> Listing:
    records = []
    for item in (item for name in _LISTS for item in room.get(name) or ()):
        # Swift writes a matrix column by column, and a category as a dict with one key.
        matrix, category = np.array(item["transform"], float).reshape(4, 4).T, item["category"]
        name = category if isinstance(category, str) else next(iter(category), "")
        attributes = item.get("attributes")
        kinds = attributes.values() if isinstance(attributes, Mapping) else ()
        label = next((kind for kind in kinds if kind in _ATTRIBUTE_LABELS), _label(name))
        box = _box(np.zeros(3), np.array(item["dimensions"], float), matrix)
        records.append(dict(id=item.get("identifier"), label=label, **box))
    return Listing(records, "y", 1.0, "center")


def read_roomplan_usdz(path: Path) -> Listing:
    """Each shape is an object. Its category is in its own data or a parent's, or in its name."""
    records = []
    with open_usdz(path) as stage:
        for prim in stage.shapes:
            xyz, matrix = local_geometry(prim)
            if not len(xyz):
                continue
            data = prim.GetParent().GetCustomData() | prim.GetCustomData()
            # A wall's group also holds its doors and windows, but has the category of only one.
            is_only_shape = (
                sum(child in stage.shapes for child in prim.GetParent().GetChildren()) == 1
            )
            name = data.get("Category", "") if is_only_shape else ""
            label = _label(str(name).partition("(")[0] or prim.GetName())
            box = _box((xyz.min(0) + xyz.max(0)) / 2, np.ptp(xyz, axis=0), matrix)
            records.append(dict(id=prim.GetName(), label=label, **box))
    if len(records) < 2:
        raise InputError("it is one mesh, and not RoomPlan's objects. Give it as the scan")
    if len({record["id"] for record in records}) < len(records):
        records = [record | dict(id=None) for record in records]  # each room counts from 0
    return Listing(records, stage.up_axis, stage.metres_per_unit, "center")


def _label(category: str) -> str:
    return _EVERYDAY_NAMES.get(name := plain_label(category), name)


def _box(center: np.ndarray, size: np.ndarray, matrix: np.ndarray) -> dict[str, Any]:
    """Apply a 4x4 transform, which may scale each side, and even flatten one."""
    left, _, right = np.linalg.svd(matrix[:3, :3])
    if np.linalg.det(left @ right) < 0:
        right[:, 2] *= -1  # a box is its own mirror image
    return dict(
        center=(matrix[:3, :3] @ center + matrix[:3, 3]).tolist(),
        size=(size * np.linalg.norm(matrix[:3, :3], axis=0).round(6)).tolist(),
        rotation=left @ right,
    )
