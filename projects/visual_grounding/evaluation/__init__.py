from .detection import DetectionMetric
from .labels import LabelMetric
from .metric import GroundingMetric
from .scanrefer import ScanReferMetric

__all__ = ["DetectionMetric", "GroundingMetric", "LabelMetric", "ScanReferMetric"]
