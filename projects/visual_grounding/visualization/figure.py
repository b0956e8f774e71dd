"""Figures for papers, drawn by matplotlib."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patheffects import withStroke
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox

from ..markdown import printable
from .camera import Camera
from .picture import EDGES, MUTED, OUTLINE, Answer, Backdrop, Mark

PANEL, DPI = 6.0, 300  # a panel's width in inches, and the resolution
_THUMBNAIL = 3.6  # inches
_FONT_SIZE, _LINE, _MARGIN = 11, 0.24, 0.15  # points, and inches


def write_scene(backdrop: Backdrop, marks: Sequence[Mark], path: Path, pixels: int) -> None:
    """Draw the boxes with no sentence. The figure is small, so its labels are large."""
    figure = Figure((_THUMBNAIL, 0.8 * _THUMBNAIL), dpi=pixels / _THUMBNAIL)
    axes, camera = figure.add_axes((0.02, 0.02, 0.96, 0.91)), Camera.facing(backdrop, marks)
    draw_scan(axes, camera, backdrop, marks)
    draw_marks(axes, camera, marks)
    figure.savefig(path, bbox_inches="tight", pad_inches=0.03)


def write_figure(backdrop: Backdrop, answers: Sequence[Answer], path: Path) -> None:
    """Draw a panel for each answer, with its sentence beneath."""
    columns = min(len(answers), 2)
    captions = [_wrap(answer) for answer in answers]
    caption_height = _LINE * (max(line for words in captions for *_, line in words) + 1.5)
    height, rows = 0.8 * PANEL + caption_height, -(-len(answers) // columns)
    figure = Figure((PANEL * columns, height * rows), dpi=DPI)
    panels = figure.subfigures(rows, columns, squeeze=False, wspace=0, hspace=0).flat
    for panel, answer, words in zip(panels, answers, captions, strict=False):
        share = caption_height / height
        axes = panel.add_axes((0.02, share + 0.01, 0.96, 0.93 - share))
        camera = Camera.facing(backdrop, answer.marks)
        draw_scan(axes, camera, backdrop, answer.marks)
        draw_marks(axes, camera, answer.marks)
        for word, color, left, line in words:
            place = left / PANEL, share - _LINE * (line + 0.8) / height
            panel.text(*place, word, color=color or "#222222", font=_font(color), parse_math=False)
    figure.savefig(path)


def draw_scan(
    axes: Axes, camera: Camera, backdrop: Backdrop, marks: Sequence[Mark] = (), fade: float = 0.0
) -> None:
    """Draw the backdrop. `fade`, from 0 to 1, blends it with white so that overlays stand out."""
    axes.set_axis_off()
    if len(backdrop.xyz):
        seen, colors = camera.sees(backdrop, marks), backdrop.shaded()
        colors = (colors + fade * (255 - colors)).astype(np.uint8)
        image, bounds = camera.splat(backdrop.xyz[seen], colors[seen], int(axes.bbox.width))
        axes.imshow(image, origin="lower", extent=bounds, interpolation="bilinear")
    for corners in backdrop.outlines:
        _draw_box(axes, camera, corners, colors=OUTLINE, linewidths=0.6)
    axes.use_sticky_edges = False
    axes.set_aspect("equal")
    axes.margins(0.02)
    axes.autoscale()


def draw_marks(axes: Axes, camera: Camera, marks: Sequence[Mark], named: bool = True) -> None:
    """Draw the boxes and, if `named`, their labels, placed so that they do not overlap."""
    for place, mark in enumerate(marks):
        width, order = 1.0 if mark.color == MUTED else 1.9, 100 - place
        halo = [withStroke(linewidth=width + 1.2, foreground="white")]
        style = dict(colors=mark.color, linewidths=width, path_effects=halo, zorder=order)
        dashes = (0, (2.5, 2.5)) if mark.is_guess else "solid"
        _draw_box(axes, camera, mark.corners, linestyles=dashes, **style)
    axes.autoscale()
    axes.apply_aspect()
    occupied: list[Bbox] = []
    for mark in marks if named else ():
        flat = camera.project(mark.corners)
        tag = axes.annotate(
            mark.caption(),
            (flat[:, 0].mean(), flat[:, 1].max()),
            (0, 5),
            textcoords="offset points",
            ha="center",
            color="white",
            size=8.5,
            parse_math=False,
            bbox=dict(boxstyle="round,pad=0.25", color=mark.color),
            zorder=200,
        )
        if tag.get_window_extent().padded(4).count_overlaps(occupied):
            # Move the label below its box, and further down until it covers no other.
            tag.xy = flat[:, 0].mean(), flat[:, 1].min()
            tag.set_y(-12)
            while tag.get_window_extent().padded(4).count_overlaps(occupied):
                tag.set_y(tag.get_position()[1] - 7)
        ends = axes.transData.transform([flat.min(0), flat.max(0)])
        occupied += [tag.get_window_extent(), Bbox(ends)]


def _draw_box(axes: Axes, camera: Camera, corners: np.ndarray, **style: Any) -> None:
    axes.add_collection(LineCollection(camera.project(corners)[EDGES], capstyle="round", **style))


def _font(color: str | None) -> FontProperties:
    return FontProperties(size=_FONT_SIZE, weight="bold" if color else "normal")


def _wrap(answer: Answer) -> list[tuple[str, str | None, float, int]]:
    """Return each word with its colour, inches from the left, and line. Lines are centred."""
    words, widths = [], [0.0]
    runs = [(text, mark.color if mark else None) for text, mark in answer.segments()]
    if answer.status in ("ambiguous", "absent"):
        runs.append((f" ({answer.verdict})", None))
    for text, color in runs:
        for piece in re.findall(r"\s+|\S{1,40}", text):
            word = " " if piece.isspace() else printable(piece, 40)
            width = text_to_path.get_text_width_height_descent(word, _font(color), False)[0] / 72
            if word != " " and widths[-1] + width > PANEL - 2 * _MARGIN:
                widths.append(0.0)
            words.append((word, color, widths[-1], len(widths) - 1))
            widths[-1] += width
    return [(w, color, left + (PANEL - widths[line]) / 2, line) for w, color, left, line in words]
