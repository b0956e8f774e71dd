"""Finds each sentence's noun phrases from its text alone, so that no annotation leaks in."""

import numpy as np
import torch
from torch import Tensor

from ...structures import Queries
from ...text.phrases import find_phrases


def find_mentions(queries: Queries, limit: int) -> Tensor:
    """Return (S, K, 2) character spans of the first `limit` noun phrases, padded with zeros."""
    found = [find_phrases(text)[:limit] for text in queries.texts]
    spans = np.zeros((len(found), max(1, *map(len, found)), 2), np.int64)
    for row, phrases in zip(spans, found, strict=True):
        row[: len(phrases)] = np.reshape(phrases, (-1, 2))
    return torch.from_numpy(spans).to(queries.scenes.device, non_blocking=True)
