"""Adds our header to the Runner's checkpoints, and checks those that it loads."""

import re
from typing import Any

import torch
from mmengine.hooks import Hook
from mmengine.runner import Runner

from ..datasets import GroundingDataset
from ..datasets.wrappers import inner_datasets
from ..errors import InputError
from ..models.backbones.stock import StockBackbone
from ..models.interfaces import Component
from ..registry import HOOKS
from .checkpoint import (
    KEY,
    changed_settings,
    check_finite,
    check_fit,
    make_header,
    plain_config,
    read_header,
)
from .hooks import model_of
from .plain_state import keep_loadable
from .stock_weights import convert_stock, is_stock

# The detector's weights. `VoxelProposer`'s `color` and `shape` layers serve only for grounding.
_DETECTOR = re.compile(r"backbone\.|proposer\.(?!color\.|shape\.)")


@HOOKS.register_module()
class CheckpointFormatHook(Hook):
    """Makes saved checkpoints self-contained, and converts and checks loaded ones."""

    def __init__(self) -> None:
        self.loaded_shapes: dict[str, torch.Size] | None = None

    def before_train(self, runner: Runner) -> None:
        """Fail now, and not after an epoch, if the config cannot be saved."""
        _stored_config(runner)

    def before_save_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        datasets = inner_datasets(runner.train_dataloader.dataset)
        estimated = any(isinstance(x, GroundingDataset) and x.estimated_normals for x in datasets)
        checkpoint[KEY] = make_header(_stored_config(runner), estimated)
        if left_out := keep_loadable(checkpoint):
            runner.logger.warning(
                f"The checkpoint leaves out {', '.join(left_out)}, as only tensors and plain data "
                "can be loaded safely"
            )

    def after_load_checkpoint(self, runner: Runner, checkpoint: dict[str, Any]) -> None:
        if runner.cfg.get("resume") and "message_hub" not in checkpoint:
            raise InputError(
                f"{_checkpoint_name(runner)} has no training state to resume. Use load_from"
            )
        # On resuming, MMEngine would execute the stored config as Python.
        checkpoint.get("meta", {}).pop("config", None)
        # These only caption result tables, but MMEngine would warn that the data set changed.
        checkpoint.get("meta", {}).get("dataset_meta", {}).pop("protocols", None)
        weights = checkpoint.get("state_dict", checkpoint)
        check_finite(weights, _checkpoint_name(runner))
        if KEY in checkpoint:
            _report_changes(runner, read_header(checkpoint, _checkpoint_name(runner)))
        elif is_stock(weights):
            model = model_of(runner)
            keeps_backbone = isinstance(model.backbone, StockBackbone)
            weights = convert_stock(weights, model.data_preprocessor.num_features, keeps_backbone)
            checkpoint["state_dict"] = weights
        self.loaded_shapes = {k: v.shape for k, v in weights.items() if torch.is_tensor(v)}

    def before_test(self, runner: Runner) -> None:
        """Refuse to test weights that loaded only in part, where MMEngine would only warn."""
        if self.loaded_shapes is not None:
            model, shapes = model_of(runner), self.loaded_shapes
            if model.is_detector:
                # So that a detector's config can test the detector within a whole model.
                model_weights = model.state_dict()
                shapes = {
                    k: v for k, v in shapes.items() if k in model_weights or _DETECTOR.match(k)
                }
            check_fit(model, shapes, _checkpoint_name(runner))

    def after_train(self, runner: Runner) -> None:
        self.loaded_shapes = None


def _stored_config(runner: Runner) -> dict[str, Any]:
    """Return the model config to save, with each component's `stored_settings` merged in."""
    config = plain_config(runner.cfg.model)
    for slot, component in model_of(runner).named_children():
        if isinstance(component, Component) and (settings := component.stored_settings()):
            config[slot] |= settings
    return config


def _checkpoint_name(runner: Runner) -> str:
    return runner.cfg.get("load_from") or "the latest checkpoint"


def _report_changes(runner: Runner, header: dict[str, Any]) -> None:
    """Warn of settings that differ from the checkpoint's.

    A changed radius or sampler changes no tensor's shape, so loading would not notice it.
    """
    # Skip empty slots, which a pre-training stage has on purpose.
    old = {slot: value for slot, value in header["model"].items() if value is not None}
    new = {slot: value for slot, value in _stored_config(runner).items() if value is not None}
    both = [slot for slot in old if slot in new]
    if changed := changed_settings({s: old[s] for s in both}, {s: new[s] for s in both}):
        runner.logger.warning(
            f"{_checkpoint_name(runner)} was trained with another {', '.join(changed)}"
        )
