"""Hooks that every `Grounder` needs. `configs/_base_/default_runtime.py` adds them."""

from itertools import chain
from typing import Any

import numpy as np
from mmengine.hooks import EMAHook, Hook
from mmengine.model import is_model_wrapper
from mmengine.runner import EpochBasedTrainLoop, Runner, set_random_seed

from ..datasets import GroundingDataset
from ..datasets.checks import check_sample
from ..datasets.wrappers import inner_datasets
from ..errors import InputError
from ..evaluation import SceneMetric
from ..models import Grounder
from ..registry import HOOKS
from .checkpoint import load_parts


def model_of(runner: Runner) -> Grounder:
    """Return the runner's model, without any distributed wrapper."""
    return runner.model.module if is_model_wrapper(runner.model) else runner.model


@HOOKS.register_module()
class VocabularyHook(Hook):
    """Builds the model's vocabularies from the training data, after any checkpoint is loaded."""

    def before_train(self, runner: Runner) -> None:
        model, datasets = model_of(runner), inner_datasets(runner.train_dataloader.dataset)
        labels = []
        if tuple(model.data_preprocessor.needs) != ("points",):
            labels = [label for dataset in datasets for label in dataset.labels]
        model.data_preprocessor.prepare(labels)
        if model.text_encoder is not None:
            model.text_encoder.prepare(chain(*(dataset.texts() for dataset in datasets), labels))
        for hook in runner.hooks:
            # The EMA copy was made before the vocabulary and pre-trained weights were set.
            if isinstance(hook, EMAHook) and not hook.ema_model.steps:
                hook.ema_model.module.load_state_dict(model.state_dict())


class SampleCheckHook(Hook):
    """Checks the first sample of a user's own data set. `GroundingRunner` adds it."""

    priority = "HIGH"

    def before_train(self, runner: Runner) -> None:
        self._check(runner.train_dataloader.dataset)

    def before_test(self, runner: Runner) -> None:
        self._check(runner.test_dataloader.dataset)

    def _check(self, wrapped: Any) -> None:
        for dataset in inner_datasets(wrapped):
            if not isinstance(dataset, GroundingDataset):
                check_sample(dataset[0], type(dataset).__name__)


class SubsampleHook(Hook):
    """Tells the training data set how many points the model samples. `GroundingRunner` adds it."""

    def before_train(self, runner: Runner) -> None:
        count = model_of(runner).data_preprocessor.points_drawn
        for dataset in inner_datasets(runner.train_dataloader.dataset):
            if count is not None and isinstance(dataset, GroundingDataset):
                dataset.thin_to(count)


@HOOKS.register_module()
class MetricHook(Hook):
    """Gives the metrics their output folder, and logs their results for `analyze_logs.py`.

    It also requires `test_mode` for evaluation, because training samples hold random and possibly
    fused sentences.
    """

    def before_train(self, runner: Runner) -> None:
        if runner.val_loop is not None:
            _check_test_mode(runner.val_dataloader.dataset, "val")

    def before_test(self, runner: Runner) -> None:
        _check_test_mode(runner.test_dataloader.dataset, "test")
        for metric in runner.test_evaluator.metrics:
            if isinstance(metric, SceneMetric) and metric.out_dir is None:
                metric.out_dir = runner.work_dir

    def after_val_epoch(self, runner: Runner, metrics: dict[str, float]) -> None:
        """Log `grounding/overall/acc@0.25` as `grounding/overall_acc@0.25` too.

        MMDetection3D's `analyze_logs.py` reads a key from its last slash, and would merge subsets.
        """
        flat = {"_".join(key.rsplit("/", 1)): x for key, x in metrics.items() if key.count("/") > 1}
        if flat:
            step = runner.epoch if runner.log_processor.by_epoch else runner.iter
            runner.visualizer.add_scalars(flat, step, f"{runner.timestamp}.json")


@HOOKS.register_module()
class EpochStateHook(Hook):
    """Makes resuming exact, by making each epoch depend only on what a checkpoint stores.

    It reseeds each rank at the start of an epoch, and restarts gradient accumulation so that no
    gradient carries over to the next.
    """

    def before_train_epoch(self, runner: Runner) -> None:
        entropy = np.random.SeedSequence([runner.seed, runner.epoch, runner.rank])
        set_random_seed(int(entropy.generate_state(1)[0]))
        if isinstance(runner.train_loop, EpochBasedTrainLoop):
            steps = len(runner.train_dataloader)
            runner.optim_wrapper.initialize_count_status(runner.model, 0, steps)


def _check_test_mode(dataset: Any, split: str) -> None:
    if any(isinstance(x, GroundingDataset) and not x.test_mode for x in inner_datasets(dataset)):
        raise InputError(f"{split}_dataloader.dataset needs test_mode=True for evaluation")


@HOOKS.register_module()
class LoadPartsHook(Hook):
    """Starts modules from other models, as the config's `load_parts` says.

    It does nothing if the run continues from a checkpoint, or has `load_from`.
    """

    priority = "HIGH"

    def before_train(self, runner: Runner) -> None:
        if not (runner.iter or runner.cfg.get("load_from")):
            for source in runner.cfg.get("load_parts") or ():
                load_parts(model_of(runner), **source)
