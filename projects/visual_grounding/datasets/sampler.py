"""The sampler that makes each epoch's samples new, and repeatable."""

from collections.abc import Iterator
from typing import NamedTuple

from mmengine.dataset import DefaultSampler

from ..registry import DATA_SAMPLERS


class Draw(NamedTuple):
    """An index that carries its randomness, so that every rank and worker deals alike."""

    sample: int
    seed: int
    epoch: int


@DATA_SAMPLERS.register_module()
class EpochSampler(DefaultSampler):
    """`DefaultSampler`, telling a `GroundingDataset` which epoch each index belongs to."""

    def __iter__(self) -> Iterator[Draw]:
        return (Draw(index, self.seed, self.epoch) for index in super().__iter__())
