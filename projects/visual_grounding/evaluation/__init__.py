"""Scores a model's predictions: metrics, and the result files that they write and compare."""

from .base import SceneMetric
from .detection import DetectionMetric
from .f1 import F1Metric
from .labels import LabelMetric
from .metric import GroundingMetric
from .recall import RecallMetric
from .scanrefer import ScanReferMetric
from .scores import ScoreMetric

__all__ = [
    "DetectionMetric",
    "F1Metric",
    "GroundingMetric",
    "LabelMetric",
    "RecallMetric",
    "ScanReferMetric",
    "SceneMetric",
    "ScoreMetric",
]
