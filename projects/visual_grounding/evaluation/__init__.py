from .metric import GroundingMetric

__all__ = ["GroundingMetric"]
