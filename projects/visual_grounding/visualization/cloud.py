"""Boxes as points, which any viewer shows beside a cloud."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from ..structures import Points
from .picture import EDGES, OUTLINE, Answer, Backdrop

_STEP, _HALF_WIDTH = 0.005, 0.006  # metres


def with_boxes(backdrop: Backdrop, answers: Sequence[Answer]) -> Points:
    boxes = [(mark.corners, mark.color) for answer in answers for mark in answer.marks]
    boxes += ((corners, OUTLINE) for corners in backdrop.outlines)
    xyz, colors = [backdrop.xyz], [backdrop.colors]
    for corners, color in boxes:
        xyz.append(_wire(corners))
        colors.append(np.tile(np.frombuffer(bytes.fromhex(color[1:]), np.uint8), (len(xyz[-1]), 1)))
    return Points(np.vstack(xyz), np.vstack(colors))


def _wire(corners: np.ndarray) -> np.ndarray:
    lines = [
        np.linspace(start, end, 2 + min(int(np.linalg.norm(end - start) / _STEP), 2000))
        for start, end in corners[EDGES]
    ]
    spread = np.array(list(product((-_HALF_WIDTH, _HALF_WIDTH), repeat=3)))[[0, 3, 5, 6]]
    return (np.vstack(lines)[:, None] + spread).reshape(-1, 3)
