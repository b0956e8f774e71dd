"""Reads a box's orientation from its `yaw`, its `rotation` or its `corners`."""

from collections.abc import Mapping
from itertools import combinations, permutations, product
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from ...errors import InputError, reading
from ...structures.boxes import box_corners
from ..layouts import in_radians

_YAWS = "yaw", "heading", "heading_angle", "angle", "theta"
_ROTATIONS = "rotation", "orientation", "quaternion"
_UNSUPPORTED_KEYS = (
    "rotations",
    "rotation_x",
    "rotation_y",
    "rotation_z",
    "euler",
    "transform",
    "pose",
)
# The 24 rotations that permute a box's axes and leave its shape the same.
_AXIS_PERMUTATIONS = np.array(
    [
        matrix
        for order, signs in product(permutations(range(3)), product((1, -1), repeat=3))
        if np.linalg.det(matrix := np.eye(3)[list(order)] * signs) > 0
    ]
)
_EDGE_CHOICES = np.array(list(combinations(range(7), 3)))
_UNIT_CUBE = np.array(list(np.ndindex(2, 2, 2)))


def read_orientations(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Give each record a `yaw` in radians, and a 3x3 `rotation` or None.

    A box that is given by its corners gets its `center` and `size` from them.
    """
    given = [{key: value for key, value in r.items() if _is_set(key, value)} for r in records]
    angles, axes, results = np.zeros(len(given)), {}, []
    for row, record in enumerate(given):
        with reading(f"object {record['id']}"):
            rotation = next((record[key] for key in _ROTATIONS if key in record), None)
            yaw = next((record[key] for key in _YAWS if key in record), None)
            if rotation is not None and not isinstance(rotation, Mapping) and not np.ndim(rotation):
                rotation, yaw = None, rotation if yaw is None else yaw
            if rotation is None and yaw is None and (keys := set(_UNSUPPORTED_KEYS) & set(record)):
                raise InputError(f"its {min(keys)} is not read. Give a yaw, or a 3x3 rotation")
            angles[row] = _finite(0 if yaw is None else yaw, "yaw", ())
            result = record | dict(rotation=None)
            if rotation is not None and (euler := _single_angle(rotation)):
                axes[row], angles[row] = euler
            elif rotation is not None:
                result["rotation"] = _matrix(rotation)
            elif "corners" in record:
                result |= _from_corners(record)
            results.append(result)
    for row, angle in enumerate(in_radians(angles)):
        results[row]["yaw"] = angle
        if row in axes:
            results[row]["rotation"] = Rotation.from_rotvec(
                np.eye(3)[axes[row]] * angle
            ).as_matrix()
    return results


def match_up_axis(rotation: np.ndarray, size: np.ndarray, up: np.ndarray) -> tuple[np.ndarray, ...]:
    """Permute a box's axes if needed, so that its vertical axis is the same one as `up`."""
    if up @ rotation @ up > 0.57:
        return rotation, size
    candidates = _AXIS_PERMUTATIONS[
        (rotation @ _AXIS_PERMUTATIONS @ up @ up).round(6).argsort(kind="stable")[-4:]
    ]
    permutation = candidates[np.trace(rotation @ candidates, axis1=1, axis2=2).argmax()]
    return rotation @ permutation, size @ abs(permutation)


def _is_set(key: str, value: Any) -> bool:
    """Return whether a field is set. Free text, as in `"orientation": "north"`, is ignored."""
    is_note = (
        key != "yaw" and key in (*_YAWS, *_ROTATIONS, *_UNSUPPORTED_KEYS) and isinstance(value, str)
    )
    return value is not None and not (is_note and not any(map(str.isdigit, value)))


def _finite(value: Any, name: str, shape: tuple[int, ...]) -> np.ndarray:
    with reading(f"its {name}"):
        numbers = np.array(value, float)
    if numbers.shape != shape or not np.isfinite(numbers).all():
        count = "x".join(map(str, shape))
        raise InputError(
            f"its {name} must be {count + ' finite numbers' if shape else 'a finite number'}"
        )
    return numbers


def _single_angle(rotation: Any) -> tuple[int, float] | None:
    """Read Euler angles as an axis and an angle. With two of them, their order would matter."""
    if isinstance(rotation, Mapping) and set(rotation) == set("xyz"):
        rotation = [rotation[axis] for axis in "xyz"]
    if isinstance(rotation, Mapping) or np.shape(rotation) != (3,):
        return None
    angles = _finite(rotation, "rotation", (3,))
    if (abs(angles) > 1e-4).sum() > 1:
        raise InputError("tools apply Euler angles in different orders. Give a 3x3 rotation")
    return int(abs(angles).argmax()), angles[abs(angles).argmax()]


def _matrix(rotation: Any) -> np.ndarray:
    if isinstance(rotation, Mapping):
        quaternion = _finite([rotation[name] for name in "xyzw"], "rotation", (4,))
        return Rotation.from_quat(quaternion).as_matrix()
    if np.shape(rotation) == (4,):
        raise InputError(
            "a quaternion may have w first or last. Name its parts, as in "
            '{"x": 0, "y": 0, "z": 0, "w": 1}, or give a 3x3 rotation'
        )
    matrix = _finite(rotation, "rotation", (3, 3))
    with np.errstate(over="ignore", invalid="ignore"):
        error = abs(matrix @ matrix.T - np.eye(3)).max()
    if not error < 0.03:
        raise InputError("its rotation must have columns of unit length, at right angles")
    # A box is its own mirror image.
    matrix = matrix * [1, 1, np.sign(np.linalg.det(matrix))]
    return matrix if error < 1e-12 else _nearest_rotation(matrix)


def _nearest_rotation(columns: np.ndarray) -> np.ndarray:
    """Project onto a rotation by SVD. Long columns weigh most, and a zero one is filled in."""
    left, _, right = np.linalg.svd(columns)
    return (left @ right) * [1, 1, np.sign(np.linalg.det(left @ right))]


def _from_corners(record: dict[str, Any]) -> dict[str, Any]:
    """Fit a box to 8 corners in any order."""
    corners = _finite(record["corners"], "corners", (8, 3))
    offsets = corners[1:] - corners[0]
    tolerance = 0.03 * abs(offsets).max() + 1e-12
    # Of any three offsets from one corner, only the three edges add up to all the corners.
    rebuilt = corners[0] + _UNIT_CUBE @ offsets[_EDGE_CHOICES]
    edges = offsets[_EDGE_CHOICES[_corner_distance(rebuilt, corners).argmin()]]
    rotation, center = _nearest_rotation(edges.T * np.linalg.norm(edges, axis=1)), corners.mean(0)
    size = 2 * abs((corners - center) @ rotation).mean(0)
    if (
        not _corner_distance(center + box_corners(np.r_[0, 0, 0, size]) @ rotation.T, corners)
        < tolerance
    ):
        raise InputError("its corners are not those of a box")

    candidates, box = _AXIS_PERMUTATIONS, dict(center=center.tolist())
    if "size" in record and "center" in record:
        box = {key: _finite(record[key], key, (3,)) for key in ("center", "size")}
        candidates = candidates[(abs(size @ abs(candidates) - box["size"]) < tolerance).all(1)]
        if not len(candidates) or abs(box["center"] - center).max() > tolerance:
            raise InputError("its corners differ from its center and size. Give one or the other")
    permutation = candidates[np.trace(rotation @ candidates, axis1=1, axis2=2).argmax()]
    return dict(size=(size @ abs(permutation)).tolist(), rotation=rotation @ permutation) | box


def _corner_distance(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the Hausdorff distance between (..., 8, 3) corners and (8, 3) others."""
    distances = abs(first[..., None, :] - second).max(-1)
    return np.maximum(distances.min(-1).max(-1), distances.min(-2).max(-1))
