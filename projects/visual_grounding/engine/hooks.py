"""What a `Grounder` needs from the Runner. `configs/_base_/default_runtime.py` adds these hooks."""

from itertools import chain, product
from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.model import is_model_wrapper
from mmengine.runner import Runner

from ..errors import InputError
from ..models import GroundingPreprocessor, IdentificationPreprocessor
from ..registry import HOOKS
from .checkpoint import KEY, changed_settings, check_fit, make_header, plain_config, read_header
from .stock_weights import convert_stock, is_stock

_DRAW_FROM_SCANS = (GroundingPreprocessor, IdentificationPreprocessor)


def _model(runner: Runner) -> Any:
    return runner.model.module if is_model_wrapper(runner.model) else runner.model


@HOOKS.register_module()
class VocabularyHook(Hook):
    """Shows the model the training sentences and labels, after any checkpoint has been loaded.

    It also tells the data set how many points the model draws.
    """

    def before_train(self, runner: Runner) -> None:
        model, dataset = _model(runner), runner.train_dataloader.dataset
        if type(model.data_preprocessor) in _DRAW_FROM_SCANS and hasattr(dataset, "thin_to"):
            dataset.thin_to(model.data_preprocessor.num_points)
        labels = []
        if "objects" in getattr(model.data_preprocessor, "needs", ()):
            labels = dataset.labels
        if hasattr(model.data_preprocessor, "prepare"):
            model.data_preprocessor.prepare(labels)
        if hasattr(model.text_encoder, "prepare"):
            model.text_encoder.prepare(chain(dataset.texts(), labels))


@HOOKS.register_module()
class CheckpointFormatHook(Hook):
    """Makes saved checkpoints self-contained, and converts and checks loaded ones."""

    def __init__(self) -> None:
        self.loaded_shapes: dict[str, torch.Size] | None = None

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        data = checkpoint["meta"].get("dataset_meta", {})
        checkpoint[KEY] = make_header(_stored_config(runner), data.get("estimated_normals", False))

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if runner.cfg.get("resume") and "message_hub" not in checkpoint:
            raise InputError(f"{_loaded(runner)} has no training state to resume. Use load_from")
        # MMEngine would run this text as Python on resuming.
        checkpoint.get("meta", {}).pop("config", None)
        weights = checkpoint.get("state_dict", checkpoint)
        if KEY in checkpoint:
            _report_changes(runner, read_header(checkpoint, _loaded(runner)))
        elif is_stock(weights):
            weights = convert_stock(weights, _model(runner).data_preprocessor.num_features)
            checkpoint["state_dict"] = weights
        self.loaded_shapes = {k: v.shape for k, v in weights.items() if torch.is_tensor(v)}

    def before_test(self, runner: Runner) -> None:
        """Refuse to score weights that did not load whole. MMEngine only warns."""
        if self.loaded_shapes is not None:
            model, shapes = _model(runner), self.loaded_shapes
            if getattr(model, "text_encoder", True) is None:
                # So that a detector's config can test the detector within a whole HAM.
                shapes = {
                    k: v for k, v in shapes.items() if k.startswith(("backbone.", "proposer."))
                }
            check_fit(model, shapes, _loaded(runner))

    def after_train(self, runner: Runner) -> None:
        self.loaded_shapes = None


@HOOKS.register_module()
class MetricHook(Hook):
    """Fills in a metric's `classes` from the model, and in testing its `out_dir`."""

    def before_val(self, runner: Runner) -> None:
        _fill(runner.val_evaluator, classes=_model(runner).classes)

    def before_test(self, runner: Runner) -> None:
        _fill(runner.test_evaluator, classes=_model(runner).classes, out_dir=runner.work_dir)


def _fill(evaluator: Any, **values: Any) -> None:
    for metric, (name, value) in product(evaluator.metrics, values.items()):
        if getattr(metric, name, True) is None:
            setattr(metric, name, value)


def _stored_config(runner: Runner) -> dict[str, Any]:
    config = plain_config(runner.cfg.model)
    for slot, component in _model(runner).named_children():
        if hasattr(component, "stored_settings"):
            config[slot] |= component.stored_settings()
    return config


def _loaded(runner: Runner) -> str:
    return runner.cfg.get("load_from") or "the latest checkpoint"


def _report_changes(runner: Runner, header: dict[str, Any]) -> None:
    """A radius or a sampler changes no tensor's shape, and still makes another model."""
    # A first stage leaves slots empty on purpose.
    old = {slot: value for slot, value in header["model"].items() if value is not None}
    new = {slot: value for slot, value in _stored_config(runner).items() if value is not None}
    both = [slot for slot in old if slot in new]
    if changed := changed_settings({s: old[s] for s in both}, {s: new[s] for s in both}):
        runner.logger.warning(f"{_loaded(runner)} was trained with another {', '.join(changed)}")
