"""What a `Grounder` needs from the Runner. `configs/_base_/default_runtime.py` adds these hooks."""

from itertools import chain, product
from typing import Any

import numpy as np
from mmengine.hooks import EMAHook, Hook
from mmengine.model import is_model_wrapper
from mmengine.runner import EpochBasedTrainLoop, Runner, set_random_seed

from ..datasets import GroundingDataset
from ..datasets.wrappers import inner_datasets
from ..errors import InputError
from ..models import GroundingPreprocessor, IdentificationPreprocessor
from ..registry import HOOKS

_DRAW_FROM_SCANS = (GroundingPreprocessor, IdentificationPreprocessor)


def model_of(runner: Runner) -> Any:
    return runner.model.module if is_model_wrapper(runner.model) else runner.model


@HOOKS.register_module()
class VocabularyHook(Hook):
    """Shows the model the training sentences and labels, after any checkpoint has been loaded.

    It also tells the data set how many points the model draws.
    """

    def before_train(self, runner: Runner) -> None:
        model, datasets = model_of(runner), inner_datasets(runner.train_dataloader.dataset)
        for dataset in datasets:
            if type(model.data_preprocessor) in _DRAW_FROM_SCANS and hasattr(dataset, "thin_to"):
                dataset.thin_to(model.data_preprocessor.num_points)
        labels = []
        if getattr(model.data_preprocessor, "needs", ("points",)) != ("points",):
            labels = [label for dataset in datasets for label in dataset.labels]
        if hasattr(model.data_preprocessor, "prepare"):
            model.data_preprocessor.prepare(labels)
        if hasattr(model.text_encoder, "prepare"):
            model.text_encoder.prepare(chain(*(dataset.texts() for dataset in datasets), labels))
        for hook in runner.hooks:
            # It copied the model before the vocabulary and the pre-trained weights came.
            if isinstance(hook, EMAHook) and not hook.ema_model.steps:
                hook.ema_model.module.load_state_dict(model.state_dict())


@HOOKS.register_module()
class MetricHook(Hook):
    """Fills in a metric's `classes` from the model, and in testing its `out_dir`.

    It refuses to score training samples, whose sentences are drawn at random and may be fused.
    """

    def before_train(self, runner: Runner) -> None:
        if runner.val_loop is not None:
            _check_test_mode(runner.val_dataloader.dataset, "val")

    def before_val(self, runner: Runner) -> None:
        _fill(runner.val_evaluator, classes=model_of(runner).classes)

    def before_test(self, runner: Runner) -> None:
        _check_test_mode(runner.test_dataloader.dataset, "test")
        _fill(runner.test_evaluator, classes=model_of(runner).classes, out_dir=runner.work_dir)


@HOOKS.register_module()
class EpochStateHook(Hook):
    """Lets an epoch depend on nothing that its checkpoint lacks, so that resuming is exact.

    Each starts from a seed of its own on each rank, and ends with no gradient left to accumulate.
    """

    def before_train_epoch(self, runner: Runner) -> None:
        entropy = np.random.SeedSequence([runner.seed, runner.epoch, runner.rank])
        set_random_seed(int(entropy.generate_state(1)[0]))
        if isinstance(runner.train_loop, EpochBasedTrainLoop):
            steps = len(runner.train_dataloader)
            runner.optim_wrapper.initialize_count_status(runner.model, 0, steps)


def _check_test_mode(dataset: Any, split: str) -> None:
    if any(isinstance(x, GroundingDataset) and not x.test_mode for x in inner_datasets(dataset)):
        raise InputError(f"{split}_dataloader.dataset needs test_mode=True, to be scored")


def _fill(evaluator: Any, **values: Any) -> None:
    for metric, (name, value) in product(evaluator.metrics, values.items()):
        if getattr(metric, name, True) is None:
            setattr(metric, name, value)
