"""Draws boxes as coloured points, so that any point cloud viewer can show them."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from ..structures import Points
from .picture import EDGES, GUESS, OUTLINE, TARGET, Answer, Backdrop

_STEP, _HALF_WIDTH = 0.005, 0.006  # metres


def with_boxes(backdrop: Backdrop, answers: Sequence[Answer]) -> Points:
    """Return the scan's points, with more points along the edges of every box."""
    boxes = [(mark.corners, mark.color) for answer in answers for mark in answer.marks]
    boxes += ((corners, OUTLINE) for corners in backdrop.outlines)
    xyz, colors = [backdrop.xyz], [backdrop.colors]
    for corners, color in boxes:
        xyz.append(_wireframe(corners))
        colors.append(np.tile(rgb(color), (len(xyz[-1]), 1)))
    return Points(np.vstack(xyz), np.vstack(colors))


def shows_an_answer(points: Points) -> bool:
    """Whether a cloud came from `with_boxes`: it has a box's points in an answer's colour."""
    if points.colors is None or points.normals is not None:
        return False
    colors, smallest_box = points.colors.tobytes(), len(_wireframe(np.zeros((8, 3))))
    return any(rgb(color).tobytes() * smallest_box in colors for color in (TARGET, GUESS))


def rgb(color: str) -> np.ndarray:
    return np.frombuffer(bytes.fromhex(color[1:]), np.uint8)


def _wireframe(corners: np.ndarray) -> np.ndarray:
    """Sample points along a box's edges, four abreast so that the lines have some thickness."""
    lines = [
        np.linspace(start, end, 2 + min(int(np.linalg.norm(end - start) / _STEP), 2000))
        for start, end in corners[EDGES]
    ]
    spread = np.array(list(product((-_HALF_WIDTH, _HALF_WIDTH), repeat=3)))[[0, 3, 5, 6]]
    return (np.vstack(lines)[:, None] + spread).reshape(-1, 3)
