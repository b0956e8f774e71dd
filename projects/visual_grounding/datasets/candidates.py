"""A detector's candidates and key points, saved once so that a neck can train without it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..errors import reading
from ..io.outputs import own_file
from ..structures import Objects, Points, Scene


class CachedCandidates(NamedTuple):
    """The arrays of one `<scene>.npz`: K candidates and N key points."""

    boxes: np.ndarray  # (K, 6)
    labels: np.ndarray  # (K,) strings
    scores: np.ndarray  # (K,)
    features: np.ndarray  # (K, F) proposal features, followed by class probabilities
    key_xyz: np.ndarray  # (N, 3)
    key_features: np.ndarray  # (N, C)

    def save(self, path: Path) -> None:
        with own_file(path) as partial:
            np.savez(partial, **self._asdict())


def with_candidates(scene: Scene, path: Path) -> Scene:
    """Load cached candidates as the scene's detections, and the key points as its points."""
    with reading(path), np.load(path) as arrays:
        boxes, labels, scores, features, xyz, key_features = CachedCandidates(**arrays)
    count = len(boxes)
    detections = Objects(np.arange(count), tuple(labels.tolist()), (None,) * count, boxes)
    return replace(
        scene,
        points=Points(xyz, multiview=key_features),
        detections=replace(detections, scores=scores, features=features),
    )
