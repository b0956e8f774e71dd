"""Scores how much a set of boxes looks like the furniture of an upright room, in metres."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# A typical height and longest side in metres, and the chance of standing on the floor.
_TYPICAL = {
    "bathtub": (0.55, 1.5, 0.95),
    "bed": (0.85, 2.1, 0.9),
    "bookcase bookshelf wardrobe": (1.8, 1.9, 0.85),
    "cabinet cupboard dresser": (0.9, 1.2, 0.7),
    "can bin": (0.4, 0.45, 0.9),
    "chair armchair": (0.85, 0.85, 0.7),
    "couch sofa": (0.85, 1.9, 0.95),
    "curtain": (1.8, 2.0, 0.6),
    "desk table": (0.75, 1.3, 0.85),
    "door doorframe doorway": (2.0, 2.0, 0.9),
    "fridge refrigerator": (1.65, 1.65, 0.95),
    "keyboard": (0.04, 0.45, 0.02),
    "microwave": (0.3, 0.55, 0.02),
    "monitor": (0.45, 0.55, 0.03),
    "nightstand stool": (0.6, 0.65, 0.9),
    "oven stove dishwasher": (0.9, 0.9, 0.8),
    "picture painting mirror": (0.6, 0.75, 0.05),
    "pillow cushion": (0.27, 0.6, 0.05),
    "sink": (0.25, 0.6, 0.05),
    "toilet": (0.75, 0.8, 0.9),
    "tv television": (0.6, 0.95, 0.03),
    "wall": (2.2, np.nan, 0.8),
    "whiteboard window": (1.2, 1.6, 0.1),
    "floor rug carpet": (0.08, np.nan, 0.95),
    "ceiling": (0.1, np.nan, 0.01),
}
_BY_WORD = {word: values for words, values in _TYPICAL.items() for word in words.split()}
_UNKNOWN = np.nan, np.nan, 0.4
_USUAL_LENGTH = 0.9  # of an object's longest side


class LabelPriors(NamedTuple):
    """Priors for each of K objects, looked up by label. NaN for an unknown label."""

    heights: np.ndarray
    lengths: np.ndarray
    on_floor: np.ndarray

    @staticmethod
    def of(labels: Sequence[str]) -> LabelPriors:
        words = (label.rpartition(" ")[2] for label in labels)
        rows = [_BY_WORD.get(word) or _BY_WORD.get(word[:-1], _UNKNOWN) for word in words]
        return LabelPriors(*np.array(rows).T)

    def scale_by_lengths(self, sizes: np.ndarray) -> float:
        """Estimate the metres per unit, without knowing which way is up."""
        lengths = self.lengths if np.isfinite(self.lengths).any() else _USUAL_LENGTH
        return _median_ratio(lengths, sizes.max(1))

    def scale_by_heights(self, heights: np.ndarray) -> float | None:
        """Estimate the metres per unit from furniture, whose height varies little."""
        known = (self.heights > 0.2) & (heights > 0)
        return _median_ratio(self.heights[known], heights[known]) if known.any() else None

    def log_likelihood(self, bottoms: np.ndarray, heights: np.ndarray) -> float:
        """Return the log likelihood, up to a constant, of these bottoms and heights in metres."""
        # A floor's box is the best evidence. Otherwise any of the lowest bottoms may be the floor.
        is_floor, chance = self.heights == _TYPICAL["floor rug carpet"][0], self.on_floor
        lowest = np.sort(bottoms)[: min(len(bottoms) // 5 + 1, 8)]
        on_floor_boxes = bottoms[is_floor & (bottoms < np.median(bottoms))]
        elevations = bottoms - np.append(lowest, on_floor_boxes[:2])[:, None]
        standing = chance * np.exp(-abs(elevations) / 0.025) / 0.05
        raised = (1 - chance) * np.exp(-np.maximum(-elevations / 0.02, elevations / 1.2)) / 1.2
        elevation_score = (np.log(standing + raised + 0.003) @ (1 + 3 * is_floor)).max()
        height_errors = np.log((heights + 0.1) / (self.heights + 0.1)) / 0.3
        height_score = -np.nan_to_num(np.log1p(height_errors**2)) @ (1 + 9 * is_floor)
        # Objects in one room are correlated, so discount the evidence when there are many.
        weight = min(1, 8 / len(bottoms)) ** 0.75
        room_height = (bottoms + heights).max() - bottoms.min()
        return float(
            weight * (0.5 * elevation_score + 1.3 * height_score)
            - 10 * np.log(max(room_height / 2.6, 1))
        )


def _median_ratio(expected: np.ndarray | float, actual: np.ndarray) -> float:
    return float(np.nanmedian(expected / np.maximum(actual, 1e-12)))
