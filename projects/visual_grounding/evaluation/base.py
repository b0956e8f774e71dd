"""What this package's metrics have in common."""

from collections.abc import Sequence
from typing import Any

from mmengine.evaluator import BaseMetric

from ..structures import SceneResult, from_data_sample


class SceneMetric[Score](BaseMetric):
    """Scores each scene from its `Det3DDataSample` alone, so it can score a dump too.

    Args:
        out_dir: For a metric that writes files. In a test it is the work directory by default.
    """

    def __init__(
        self, collect_device: str = "cpu", prefix: str | None = None, out_dir: str | None = None
    ) -> None:
        super().__init__(collect_device, prefix)
        self.out_dir = out_dir

    def process(self, data_batch: Any, data_samples: Sequence[Any]) -> None:
        # One entry per sample, which is the unit in which MMEngine drops a rank's padding.
        self.results += (self.score_scene(from_data_sample(item)) for item in data_samples)

    def score_scene(self, result: SceneResult) -> Score:
        """Return what `compute_metrics` needs of one scene."""
        raise NotImplementedError
