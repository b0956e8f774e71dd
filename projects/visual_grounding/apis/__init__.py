"""What programs call: the inferencer and the scorer."""

from .inferencer import GroundingInferencer

__all__ = ["GroundingInferencer"]
