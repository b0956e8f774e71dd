"""Lets MMDetection3D's `Det3DVisualizationHook` draw our scenes."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from mmengine.hooks import Hook
from mmengine.runner import Runner

from ..compat import inherits
from ..structures import Sample


def is_stock_visualization(hook: Hook) -> bool:
    return inherits(type(hook), "mmdet3d.engine.hooks.visualization_hook")


class PointFileHook(Hook):
    """Writes each batch's points to temporary `.bin` files for `Det3DVisualizationHook`.

    `GroundingRunner` adds it when that hook has `draw=True`.
    """

    priority = "HIGH"

    def __init__(self) -> None:
        self.folder: TemporaryDirectory[str] | None = None

    def after_test_iter(
        self, runner: Runner, batch_idx: int, data_batch: Sequence[Sample], outputs: Sequence[Any]
    ) -> None:
        self.after_run(runner)
        self.folder = TemporaryDirectory()
        for sample, output in zip(data_batch, outputs, strict=True):
            points = sample.scene.require_points()
            colors = np.zeros_like(points.xyz) if points.colors is None else points.colors
            path = Path(self.folder.name, f"{Path(sample.scene.id).name}.bin")
            np.hstack([points.xyz, colors], dtype=np.float32).tofile(path)
            output.set_metainfo(dict(lidar_path=str(path), num_pts_feats=6))

    after_val_iter = after_test_iter

    def after_run(self, runner: Runner) -> None:
        if self.folder is not None:
            self.folder.cleanup()
