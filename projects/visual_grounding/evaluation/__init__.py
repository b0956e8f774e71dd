from .detection import DetectionMetric
from .labels import LabelMetric
from .metric import GroundingMetric
from .scanrefer import ScanReferMetric
from .scores import ScoreMetric

__all__ = ["DetectionMetric", "GroundingMetric", "LabelMetric", "ScanReferMetric", "ScoreMetric"]
