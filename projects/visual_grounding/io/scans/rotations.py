"""Rotation helpers for frames. Rotations are 3x3 matrices."""

import numpy as np

from ...units import UP_AXES


def turn_about_z(angle: float | np.ndarray) -> np.ndarray:
    """Return (..., 3, 3) anticlockwise rotations about z."""
    cos, sin = np.cos(angle), np.sin(angle)
    matrix = np.zeros((*np.shape(angle), 3, 3))
    matrix[..., 0, 0], matrix[..., 0, 1] = cos, -sin
    matrix[..., 1, 0], matrix[..., 1, 1], matrix[..., 2, 2] = sin, cos, 1
    return matrix


def yaw_of(rotation: np.ndarray) -> np.ndarray:
    """Return the angle about z of (..., 3, 3) rotations."""
    sin, cos = rotation[..., 1, 0] - rotation[..., 0, 1], rotation[..., 0, 0] + rotation[..., 1, 1]
    return np.arctan2(sin, cos) + 0.0


def nearest_axis(direction: np.ndarray) -> str:
    return max(UP_AXES, key=lambda name: direction @ UP_AXES[name][2])


def axis_vector(name: str) -> np.ndarray:
    return np.array(UP_AXES[name][2], float)


def upright_for(up: np.ndarray) -> np.ndarray:
    """Return the swap of axes that brings the one nearest to `up` to z."""
    return np.array(UP_AXES[nearest_axis(up)])


def levelling(up: np.ndarray) -> np.ndarray:
    """Return the rotation that brings a unit vector to z: its nearest axis, then the least tilt."""
    upright = upright_for(up)
    x, y, z = upright @ up
    cross = np.array([[0, 0, -x], [0, 0, -y], [x, y, 0]])
    return (np.eye(3) + cross + cross @ cross / (1 + z)) @ upright


def angle_between(first: np.ndarray, second: np.ndarray) -> float:
    """Return the angle between two unit vectors, in radians."""
    return float(np.arccos(np.clip(first @ second, -1, 1)))
