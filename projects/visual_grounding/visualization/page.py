"""Writes a self-contained HTML page with an interactive 3D view of the scan."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from plotly.offline import get_plotlyjs

from .camera import Camera
from .markup import render
from .picture import EDGES, MUTED, OUTLINE, Answer, Backdrop


def write_page(backdrop: Backdrop, answers: Sequence[Answer], path: Path) -> None:
    camera = Camera.facing(backdrop, answers[0].marks)
    low, high = backdrop.extent() + np.array([[-0.3], [0.3]])
    # Fixed ranges, so that the room stays still when the boxes change.
    scene = {
        **{
            f"{n}axis": dict(visible=False, range=[a, b])
            for n, a, b in zip("xyz", low, high, strict=True)
        },
        "aspectratio": _xyz(1.9 * (high - low) / (high - low).max()),
        "aspectmode": "manual",
        "camera": dict(eye=_xyz(3.2 * camera.axes[2])),
        "dragmode": "turntable",
    }
    layout = dict(scene=scene, margin=dict.fromkeys("lrtb", 0), showlegend=False, uirevision=1)
    boxes = [
        [
            _lines(mark.corners[None], mark.color, 3 if mark.color == MUTED else 8)
            for mark in answer.marks
        ]
        for answer in answers
    ]
    plot = dict(
        backdrop=[_cloud(backdrop), _lines(backdrop.outlines, OUTLINE, 2)],
        boxes=boxes,
        layout=layout,
    )
    path.write_text(render("page.html", answers=answers, plot=plot, plotly=get_plotlyjs()), "utf-8")


def _cloud(backdrop: Backdrop) -> dict[str, Any]:
    colors = [f"#{color.tobytes().hex()}" for color in backdrop.shaded()]
    size = float(np.clip(750 / np.sqrt(len(colors) + 1), 2.5, 4.5))
    return _trace(
        backdrop.xyz.astype(float).round(3), mode="markers", marker=dict(size=size, color=colors)
    )


def _lines(corners: np.ndarray, color: str, width: int) -> dict[str, Any]:
    # Plotly breaks a line at a null, so one follows each edge.
    ends = np.full((len(corners), len(EDGES), 3, 3), None)
    ends[:, :, :2] = corners[:, EDGES].round(3)
    return _trace(ends.reshape(-1, 3), mode="lines", line=dict(color=color, width=width))


def _trace(xyz: np.ndarray, **style: Any) -> dict[str, Any]:
    return dict(type="scatter3d", hoverinfo="skip", **_xyz(xyz.T), **style)


def _xyz(values: np.ndarray) -> dict[str, Any]:
    return dict(zip("xyz", values.tolist(), strict=True))
