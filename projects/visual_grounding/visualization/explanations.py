"""HAM's Figures 9 to 11: the sampled points and the attention weights."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..markdown import printable
from .camera import Camera
from .figure import DPI, draw_marks, draw_scan
from .picture import TARGET, Backdrop, Mark

_PANEL = 3.6  # inches across


def write_samples(backdrop: Backdrop, picks: Mapping[str, np.ndarray], path: Path) -> None:
    """Draw each sampler's (N, 3) points, and highlight those that it sampled more than once."""
    camera = Camera.facing(backdrop, ())
    figure, panels = _grid(len(picks), 2)
    for axes, (name, xyz) in zip(panels, picks.items(), strict=True):
        distinct, counts = np.unique(xyz, axis=0, return_counts=True)
        title = f"{name}: {len(distinct):,} distinct points"
        _draw_backdrop(
            axes, camera, backdrop, title + ", repeats in orange" * (len(distinct) < len(xyz))
        )
        order = np.argsort(counts)
        colors = np.where(counts[order] > 1, TARGET, "#0b4f8a")
        size = np.clip(3000 / len(xyz), 3, 10)
        axes.scatter(*camera.project(distinct[order]).T, size, colors, linewidths=0)
    figure.savefig(path)


def write_weights(
    backdrop: Backdrop,
    xyz: np.ndarray,
    weights: Sequence[tuple[str, np.ndarray]],
    marks: Sequence[Mark],
    title: str,
    path: Path,
) -> None:
    """Draw a panel for each named (N,) weighting of (N, 3) points, scaled to its own largest."""
    camera = Camera.facing(backdrop, marks)
    columns = 3 if len(weights) in (5, 6, 9) else min(len(weights), 4)
    figure, panels = _grid(len(weights), columns)
    for axes, (name, values) in zip(panels, weights, strict=True):
        _draw_backdrop(axes, camera, backdrop, name)
        shown = np.argsort(values)[np.count_nonzero(values <= 0) :]
        shares = values[shown] / max(values.max(), 1e-12)
        style = dict(cmap="plasma_r", vmin=0, vmax=1, linewidths=0, zorder=150)
        dots = axes.scatter(*camera.project(xyz[shown]).T, 2.5 + 45 * shares, shares, **style)
        draw_marks(axes, camera, marks, named=False)
    label = "share of the panel's largest weight"
    figure.colorbar(
        dots, ax=panels, shrink=0.8 / -(-len(weights) // columns), aspect=25, pad=0.01, label=label
    )
    figure.suptitle(printable(title, 45 * columns), parse_math=False)
    figure.savefig(path)


def _grid(count: int, columns: int) -> tuple[Figure, list[Any]]:
    rows = -(-count // columns)
    size = _PANEL * columns + 0.6, 0.85 * _PANEL * rows + 0.3
    figure = Figure(size, dpi=DPI * 2 // 3, layout="constrained")
    return figure, [figure.add_subplot(rows, columns, place + 1) for place in range(count)]


def _draw_backdrop(axes: Axes, camera: Camera, backdrop: Backdrop, title: str) -> None:
    draw_scan(axes, camera, backdrop, fade=0.55)
    axes.set_title(printable(title, 48), size=10, parse_math=False)
