"""Metrics, and the files in which a test's answers are saved and compared."""

from .base import SceneMetric
from .detection import DetectionMetric
from .labels import LabelMetric
from .metric import GroundingMetric
from .recall import RecallMetric
from .scanrefer import ScanReferMetric
from .scores import ScoreMetric

__all__ = [
    "DetectionMetric",
    "GroundingMetric",
    "LabelMetric",
    "RecallMetric",
    "ScanReferMetric",
    "SceneMetric",
    "ScoreMetric",
]
