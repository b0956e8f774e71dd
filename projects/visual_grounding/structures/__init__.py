"""The containers: arrays for scenes and sentences, and tensors inside the model."""

from .batch import GivenObjects, Phrases, Queries, SceneBatch
from .boxes import box_iou, to_depth_boxes
from .data_sample import SceneResult, from_data_sample, to_data_sample
from .description import Description, Phrase, Sample
from .features import (
    Candidates,
    EncodedScenes,
    Encoding,
    Fused,
    Given,
    KeyPoints,
    Sentences,
    UnfusedScenes,
)
from .points import Points
from .results import Detections, Fits, InputsUsed, Prediction
from .rows import take_rows
from .scene import Objects, Scene
from .voxels import VoxelFeatures

__all__ = [
    "Candidates",
    "Description",
    "Detections",
    "EncodedScenes",
    "Encoding",
    "Fits",
    "Fused",
    "Given",
    "GivenObjects",
    "InputsUsed",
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
    "SceneResult",
    "Sentences",
    "UnfusedScenes",
    "VoxelFeatures",
    "box_iou",
    "from_data_sample",
    "take_rows",
    "to_data_sample",
    "to_depth_boxes",
]
