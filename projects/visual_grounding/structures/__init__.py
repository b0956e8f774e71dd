"""The containers: arrays for data (`scene`, `description`), tensors inside the model."""

from .batch import GivenObjects, Phrases, Queries, SceneBatch
from .boxes import box_iou, to_depth_boxes
from .description import Description, Phrase, Sample
from .features import Candidates, Encoding, Fused, KeyPoints, Prediction, Sentences, Unfused
from .rows import take_rows
from .scene import Objects, Points, Scene
from .tokens import Token, tokenize
from .voxels import VoxelFeatures

__all__ = [
    "Candidates",
    "Description",
    "Encoding",
    "Fused",
    "GivenObjects",
    "KeyPoints",
    "Objects",
    "Phrase",
    "Phrases",
    "Points",
    "Prediction",
    "Queries",
    "Sample",
    "Scene",
    "SceneBatch",
    "Sentences",
    "Token",
    "Unfused",
    "VoxelFeatures",
    "box_iou",
    "take_rows",
    "to_depth_boxes",
    "tokenize",
]
