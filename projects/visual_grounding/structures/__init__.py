"""The containers: arrays for data (`scene`, `description`), tensors inside the model."""

from .batch import Queries, SceneBatch
from .boxes import box_iou, to_depth_boxes
from .description import Description, Phrase, Sample
from .features import Candidates, Fused, KeyPoints, Prediction, Sentences
from .scene import Objects, Points, Scene
from .tokens import Token, tokenize

__all__ = [
    "Candidates",
    "Description",
    "Fused",
    "KeyPoints",
    "Objects",
    "Phrase",
    "Points",
    "Prediction",
    "Queries",
    "Sample",
    "Scene",
    "SceneBatch",
    "Sentences",
    "Token",
    "box_iou",
    "to_depth_boxes",
    "tokenize",
]
