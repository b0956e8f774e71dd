"""The Python interface for running a trained model and for scoring a submission."""

from .inferencer import GroundingInferencer

__all__ = ["GroundingInferencer"]
