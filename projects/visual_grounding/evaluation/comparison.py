"""Compares two test runs on the same sentences."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.stats import bootstrap

from ..errors import InputError
from .rows import SentenceRow, read_rows

Pair = tuple[SentenceRow, SentenceRow]


class Difference(NamedTuple):
    """The accuracies of two tests on one subset, as fractions."""

    sentences: int
    first: float
    second: float
    interval: tuple[float, float] | None  # 95%, of second - first; None for a single scene
    gained: int  # sentences that only the second has right
    lost: int


def pair_rows(first: Path, second: Path) -> list[Pair]:
    """Read two files of `tools/test.py --per-sentence`, and pair their rows."""
    first_rows, second_rows = _by_sentence(first), _by_sentence(second)
    for path, rows, others in ((second, second_rows, first_rows), (first, first_rows, second_rows)):
        if missing := [row for key, row in others.items() if key not in rows]:
            raise InputError(
                f"{path} lacks {len(missing)} of the other file's sentences, such as "
                f"{missing[0].text!r} in {missing[0].scene_id}. "
                "Sentences are paired by scene, key and target, so test both on the same data"
            )
    return [(row, second_rows[key]) for key, row in first_rows.items()]


def differences(pairs: list[Pair], min_iou: float) -> dict[str, Difference]:
    """Return the difference on each subset, and then overall."""
    names = sorted({name for row, _ in pairs for name in row.subsets})
    groups = {name: [pair for pair in pairs if name in pair[0].subsets] for name in names}
    return {
        name: _difference(group, min_iou) for name, group in (groups | {"overall": pairs}).items()
    }


def _by_sentence(path: Path) -> dict[object, SentenceRow]:
    """Read the rows, keyed by sentence and by occurrence, as a sentence may appear twice."""
    seen, rows = Counter[object](), dict[object, SentenceRow]()
    for row in read_rows(path):
        seen[name := (row.scene_id, row.key, row.target_ids, row.repeat)] += 1
        rows[name, seen[name]] = row
    return rows


def _difference(pairs: list[Pair], min_iou: float) -> Difference:
    first, second = (np.array([[row.iou for row in pair] for pair in pairs]) >= min_iou).T
    scenes = np.unique([row.scene_id for row, _ in pairs], return_inverse=True)[1]
    gains, counts = np.bincount(scenes, second * 1.0 - first), np.bincount(scenes)
    interval = None
    if len(counts) > 1:
        # Errors within a scene are correlated, so the bootstrap resamples whole scenes.
        interval = bootstrap(
            (gains, counts),
            lambda gains, counts, axis: gains.sum(axis) / counts.sum(axis),
            paired=True,
            method="percentile",
            batch=1000,
            rng=0,
        ).confidence_interval
    # As in a test's table, accuracy is the mean over its seeds, and each sentence counts once.
    once = np.array([row.repeat == 0 for row, _ in pairs])
    gained, lost = int((second & ~first)[once].sum()), int((first & ~second)[once].sum())
    return Difference(int(once.sum()), first.mean(), second.mean(), interval, gained, lost)
