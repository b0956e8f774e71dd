"""Finds what each sentence mentions from its text alone, so that no annotation gives it away."""

import numpy as np
import torch
from torch import Tensor

from ...structures import Queries
from ...text.phrases import find_phrases


def find_mentions(queries: Queries, limit: int) -> Tensor:
    """Return (S, K, 2) spans of characters: the first so many noun phrases, then empty ones."""
    found = [find_phrases(text)[:limit] for text in queries.texts]
    spans = np.zeros((len(found), max(1, *map(len, found)), 2), np.int64)
    for row, own in zip(spans, found, strict=True):
        row[: len(own)] = np.reshape(own, (-1, 2))
    return torch.from_numpy(spans).to(queries.scenes.device, non_blocking=True)
