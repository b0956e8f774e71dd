"""The base class of this package's metrics."""

from collections.abc import Sequence
from typing import Any

from mmengine.evaluator import BaseMetric

from ..structures import SceneResult, from_data_sample


class SceneMetric[Score](BaseMetric):
    """Scores each scene from its `Det3DDataSample` alone, so that offline evaluation works too.

    Args:
        out_dir: Where the metric writes any files. In a test it defaults to the work directory.
    """

    def __init__(
        self, collect_device: str = "cpu", prefix: str | None = None, out_dir: str | None = None
    ) -> None:
        super().__init__(collect_device, prefix)
        self.out_dir = out_dir

    def process(self, data_batch: Any, data_samples: Sequence[Any]) -> None:
        # Exactly one entry per sample, so that MMEngine can drop the distributed sampler's padding.
        self.results += (self.score_scene(from_data_sample(item)) for item in data_samples)

    def score_scene(self, result: SceneResult) -> Score:
        """Return what `compute_metrics` needs of one scene."""
        raise NotImplementedError
