"""Unwraps MMEngine's data set wrappers."""

from typing import Any

from mmengine.dataset import ClassBalancedDataset, ConcatDataset, RepeatDataset


def inner_datasets(dataset: Any) -> list[Any]:
    """Return the data sets that hold the samples."""
    if isinstance(dataset, ConcatDataset):
        return [inner for part in dataset.datasets for inner in inner_datasets(part)]
    if isinstance(dataset, RepeatDataset | ClassBalancedDataset):
        return inner_datasets(dataset.dataset)
    return [dataset]
