"""Scenes and answers as the JSON that the pages' scripts draw."""

import zlib
from base64 import b64encode
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from .camera import LOW_WALL
from .picture import MUTED, Answer, Backdrop, Mark

_STEPS = 2**16 - 1  # of a coordinate
_FINEST_STEP = 0.002  # metres; finer positions would only make the page larger


def scene_data(backdrop: Backdrop, objects: Sequence[Mark] = ()) -> dict[str, Any]:
    """Return what `static/scene.js` takes. `objects` are outlined and labelled."""
    extent = backdrop.extent()
    return dict(
        extent=extent.tolist(),
        lowWall=LOW_WALL,
        cloud=_cloud_data(backdrop, extent) if len(backdrop.xyz) else None,
        objects=list(map(_mark_data, objects)),
    )


def answer_data(answer: Answer) -> dict[str, Any]:
    """Return what `static/answer.js` takes. Segments and columns refer to marks by index."""
    marks, poa = answer.marks, answer.poa
    return dict(
        segments=[(text, mark and marks.index(mark)) for text, mark in answer.segments()],
        marks=list(map(_mark_data, marks)),
        status=answer.status,
        verdict=answer.verdict,
        warning=answer.warning,
        poa=poa
        and dict(
            columns=list(map(marks.index, poa.marks)),
            tokens=[*poa.tokens, "[NoObj]"],
            weights=poa.weights.T.astype(float).round(2).tolist(),
        ),
    )


def _mark_data(mark: Mark) -> dict[str, Any]:
    return dict(
        corners=mark.corners.astype(float).round(3).tolist(),
        name=mark.name,
        role=mark.role,
        score=mark.score,
        caption=mark.caption(),
        color=mark.color,
        isGuess=mark.is_guess,
        isRunnerUp=mark.color == MUTED,
    )


def _cloud_data(backdrop: Backdrop, extent: np.ndarray) -> dict[str, Any]:
    """Pack each point into 13 bytes, which `static/cloud.js` unpacks.

    Each byte has its own plane, and holds the difference from the point before. The points are in
    k-d tree order, so those differences are small, and compress well.
    """
    tree = KDTree(backdrop.xyz, 4)
    # A disc that reaches the sixth neighbour closes the gaps in a surface.
    radii = 1.05 * tree.query(backdrop.xyz, [min(7, tree.n)])[0][:, 0]
    largest = float(np.clip(1.3 * np.percentile(radii, 92), 0.004, 0.15))
    step = max(_FINEST_STEP, float(np.ptp(extent, axis=0).max()) / _STEPS)
    steps = np.rint((backdrop.xyz - extent[0]) / step).clip(0, _STEPS).astype(int)
    columns = np.c_[
        steps % 256,
        steps // 256,
        backdrop.colors,
        np.rint(15 * backdrop.normals) + 15,
        np.ceil(15 * radii / largest).clip(4, 15),
    ].astype(np.uint8)
    planes = np.diff(columns[tree.indices], axis=0, prepend=np.uint8(0)).T
    return dict(
        step=step,
        largestRadius=largest,
        hasColors=bool(np.ptp(backdrop.colors)),
        planes=b64encode(zlib.compress(planes.tobytes())).decode(),
    )
