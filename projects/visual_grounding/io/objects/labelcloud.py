"""labelCloud's label files, in its `centroid_abs`, `centroid_rel` and `vertices` formats."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from ...errors import InputError
from .listing import Listing


def is_labelcloud(content: Any) -> bool:
    if not isinstance(content, Mapping) or not isinstance(objects := content.get("objects"), list):
        return False
    items = (item for item in objects if isinstance(item, Mapping))
    return "filename" in content or any("centroid" in item or "vertices" in item for item in items)


def labelcloud_listing(content: Mapping[str, Any]) -> Listing:
    items = content["objects"]
    if all("vertices" in item for item in items):
        records = [dict(label=item["name"], corners=item["vertices"]) for item in items]
        return Listing(records, box_origin="center")
    angles = np.array([[item["rotations"][axis] for axis in "xyz"] for item in items], float)
    if not np.isfinite(angles).all():
        raise InputError("each object's rotations must be finite numbers")
    # The file does not name its format. Degrees go from 0 to 360 in steps of 0.5, and radians
    # from -pi to pi.
    degrees = bool(abs(angles).max() > np.pi + 0.01 or not (angles % 0.5).any())
    rotations = Rotation.from_euler("xyz", angles, degrees).as_matrix()
    records = [
        dict(
            label=item["name"],
            center=[item["centroid"][axis] for axis in "xyz"],
            size=[item["dimensions"][side] for side in ("length", "width", "height")],
            rotation=rotation,
        )
        for item, rotation in zip(items, rotations, strict=True)
    ]
    return Listing(records, box_origin="center")
