"""Options that make any shipped config small, and keep what is particular to it."""

from pathlib import Path

from tests.given import shrunk
from visual_grounding.engine.configs import load_config


def shrunk_any(path, encoder):
    config = load_config(path)
    options = _small_model(path, config, encoder)
    if "steps" in config.train_dataloader.sampler:
        options["train_dataloader.sampler.steps"] = 2
    for index, source in enumerate(config.get("load_parts", ())):
        if "checkpoint" in source:
            first_epoch = Path(source.checkpoint).with_name("epoch_1.pth")
            options[f"load_parts.{index}.checkpoint"] = first_epoch
        else:
            options["load_parts"] = None  # the default model is of another size
    return options


def _small_voxel_model(model, encoder):
    options = {"text_encoder.name": encoder} if "name" in (model.text_encoder or ()) else {}
    if levels := len(model.backbone.get("channels", ())):
        options["backbone.channels"] = options["backbone.inner_channels"] = [16] * levels
        options["embed_dims"] = 32
        for key in ("num_proposals", "test_proposals", "voxels_per_box", "test_voxels_per_box"):
            options[f"proposer.{key}"] = 16
    return {f"model.{key}": value for key, value in options.items()}


def _small_model(path, config, encoder):
    model = config.model
    if "reasoner_" in Path(path).stem and model.backbone.type == "LabelEncoder":
        return {"model.text_encoder.name": encoder, "model.embed_dims": 32}
    if "voxel" in Path(path).parts or model.backbone.type == "VoxelUNet":
        return _small_voxel_model(model, encoder)
    if model.classes is None:
        return shrunk(path, encoder)
    levels = len(model.backbone.num_points)
    options = {
        "embed_dims": 24,
        "data_preprocessor.num_points": 256,
        "backbone.num_points": [64, 32, 16, 8][:levels],
        "backbone.num_samples": [4] * levels,
        "backbone.sa_channels": [[8]] * levels,
        "backbone.fp_channels": [[8]] * len(model.backbone.fp_channels),
        "proposer.num_proposals": 16,
        "proposer.num_layers": 1,
    }
    if "test_proposals" in model.proposer:
        options["proposer.test_proposals"] = 24
    for slot in ("proposer", "neck", "early_fusion"):
        if "ffn_dims" in (model.get(slot) or ()):
            options[f"{slot}.ffn_dims"] = 16
    if model.text_encoder and model.text_encoder.type == "GRUTextEncoder":
        options["text_encoder.glove"] = None
    elif model.text_encoder:
        options["text_encoder.name"] = encoder
    options = {f"model.{key}": value for key, value in options.items()}
    options["train_dataloader.dataset.repeats"] = 1
    for split in ("train", "val", "test"):
        if "exclude_scenes" in (dataset := config[f"{split}_dataloader"].dataset):
            options[f"{split}_dataloader.dataset.exclude_scenes"] = ["scene0000_00"]
        if dataset.get("only_scenes"):
            options[f"{split}_dataloader.dataset.only_scenes"] = ["scene0000_00"]
    return options
