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
    "ScoreMetric",
]
