"""Samplers that seed each sample, so that augmentation varies by epoch and resumes exactly."""

from collections.abc import Iterator, Sequence, Sized
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from mmengine.dataset import ConcatDataset, DefaultSampler

from ..errors import InputError
from ..registry import DATA_SAMPLERS


class Draw(int):
    """An index that carries its seed, so that every rank and worker augments a sample alike.

    It keeps the seed through the arithmetic of `ConcatDataset` and `RepeatDataset`.
    """

    seed: int
    epoch: int
    outer_index: int  # before any such wrapper changed it

    def __new__(cls, index: int, seed: int = 0, epoch: int = 0) -> Draw:
        draw = super().__new__(cls, index)
        draw.seed, draw.epoch, draw.outer_index = seed, epoch, index
        return draw

    def __sub__(self, other: int) -> Draw:
        return self._with_index(int(self) - other)

    def __mod__(self, other: int) -> Draw:
        return self._with_index(int(self) % other)

    def _with_index(self, index: int) -> Draw:
        draw = Draw(index, self.seed, self.epoch)
        draw.outer_index = self.outer_index
        return draw


@DATA_SAMPLERS.register_module()
class EpochSampler(DefaultSampler):
    """`DefaultSampler`, telling a `GroundingDataset` which epoch each index belongs to."""

    def __iter__(self) -> Iterator[Draw]:
        return (Draw(index, self.seed, self.epoch) for index in super().__iter__())


@DATA_SAMPLERS.register_module()
class StepSampler(DefaultSampler):
    """Makes an epoch a fixed number of steps, so that a run takes as long on any amount of data.

    It goes through each data set in one shuffled pass after another.

    Args:
        batch: How many samples of each batch come from each data set of a `ConcatDataset`, or one
            number for any other data set. The loader's `batch_size` must be their sum.
    """

    def __init__(self, dataset: Sized, steps: int, batch: Sequence[int], **options: Any) -> None:
        super().__init__(dataset, **options)
        ends = dataset.cumulative_sizes if isinstance(dataset, ConcatDataset) else [len(dataset)]
        if len(batch) != len(ends):
            raise InputError(
                f"StepSampler's batch needs a number for each of {len(ends)} data sets"
            )
        self.steps, self.batch = steps, batch
        self.sources = [range(start, end) for start, end in pairwise([0, *ends])]

    def __len__(self) -> int:
        return self.steps * sum(self.batch)

    def __iter__(self) -> Iterator[Draw]:
        for step in range(self.epoch * self.steps, (self.epoch + 1) * self.steps):
            for source, count in zip(self.sources, self.batch, strict=True):
                first = (step * self.world_size + self.rank) * count
                for position in range(first, first + count):
                    num_pass, offset = divmod(position, len(source))
                    yield Draw(_shuffled(source, self.seed, num_pass)[offset], self.seed, num_pass)


@lru_cache(maxsize=8)
def _shuffled(indices: range, seed: int, num_pass: int) -> list[int]:
    return np.random.default_rng([seed, num_pass, indices.start]).permutation(indices).tolist()
