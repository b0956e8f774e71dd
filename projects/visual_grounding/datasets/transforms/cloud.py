"""Augmentation of a scan as a whole. Follow these steps with `FitBoxes`."""

from dataclasses import dataclass, replace

import numpy as np

from ...registry import TRANSFORMS
from ...structures import Points, Sample
from .base import SampleTransform

# The wavelength and the amplitude of each distortion, in metres.
_WAVES = ((2.5, 0.018), (0.7, 0.005))


def _with_points(sample: Sample, points: Points) -> Sample:
    return replace(sample, scene=replace(sample.scene, points=points))


@TRANSFORMS.register_module()
@dataclass
class WarpPoints(SampleTransform):
    """Bend the scan smoothly, as drift in a scanner does, and add noise.

    Args:
        max_noise: The maximum standard deviation of the per-point noise, in metres.
        floor_error: The standard deviation of one offset to all heights above the floor.
    """

    max_noise: float = 0.004
    floor_error: float = 0.025

    def __call__(self, sample: Sample) -> Sample:
        points, rng = sample.scene.points, sample.rng
        if points is None:
            return sample
        xyz = points.xyz + rng.standard_normal((len(points), 3), np.float32) * rng.uniform(
            0, self.max_noise
        )
        for wavelength, size in _WAVES:
            frequencies = rng.standard_normal((3, 6), np.float32) * (3.6 / wavelength)
            amplitudes = rng.normal(0, size * rng.uniform(0, 1.5), (6, 3)) * [1, 1, 0.5]
            waves = np.sin(xyz @ frequencies + 7 * rng.random(6, np.float32))
            xyz = xyz + waves @ amplitudes.astype(np.float32)
        points = points.with_heights().placed(xyz)
        assert points.heights is not None
        heights = points.heights + rng.normal(0, self.floor_error)
        return _with_points(sample, replace(points, heights=heights))


@TRANSFORMS.register_module()
@dataclass
class CropPoints(SampleTransform):
    """Cut one end off a scan with more than `max_points`, which bounds the cost of a step."""

    max_points: int

    def __call__(self, sample: Sample) -> Sample:
        points = sample.scene.points
        if points is None or len(points) <= self.max_points:
            return sample
        along = points.xyz[:, sample.rng.integers(2)] * sample.rng.choice([-1, 1])
        kept = np.sort(along.argpartition(self.max_points)[: self.max_points])
        return _with_points(sample, points.with_heights().take(kept))


@TRANSFORMS.register_module()
@dataclass
class JitterColors(SampleTransform):
    """Jitter brightness and tint. With probability `drop`, remove the colours altogether."""

    max_log_gain: float = 0.25
    max_log_tint: float = 0.06
    drop: float = 0.25

    def __call__(self, sample: Sample) -> Sample:
        points, rng = sample.scene.points, sample.rng
        if points is None or points.colors is None:
            return sample
        if rng.random() < self.drop:
            return _with_points(sample, replace(points, colors=None))
        logs = rng.uniform(-1, 1) * self.max_log_gain + rng.uniform(-1, 1, 3) * self.max_log_tint
        colors = (points.colors * np.exp(logs, dtype=np.float32)).clip(0, 255).astype(np.uint8)
        return _with_points(sample, replace(points, colors=colors))
