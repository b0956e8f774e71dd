"""What a checkpoint holds beyond MMEngine's keys. `docs/formats.md` describes the format."""

import io
from collections.abc import Iterator, Mapping, Sequence
from inspect import isclass, isroutine
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

import torch
from mmengine.runner import CheckpointLoader
from torch import nn

from ..errors import InputError, reading
from ..io.outputs import check_named, named_file
from ..io.torch_files import load_checkpoint
from ..models.text_encoders.pretrained import DEFAULT_NAME
from ..registry import MODELS
from .compact import DEFAULT_WEIGHTS, make_compact, restore_text_encoder

FORMAT_VERSION = 1
KEY = "visual_grounding"


def plain_config(config: Any, name: str = "model") -> Any:
    """Convert a model's config to data that a checkpoint can hold. `name` is for error messages."""
    if isinstance(config, Mapping):
        # `init_cfg` names the initial weights, which the checkpoint's weights supersede.
        kept = (key for key in config if key not in ("_scope_", "init_cfg"))
        return {key: plain_config(config[key], f"{name}.{key}") for key in kept}
    if isinstance(config, list | tuple):
        return [plain_config(item, name) for item in config]
    if config is None:
        return None
    for kind in (bool, int, float, str):
        if isinstance(config, kind):
            return kind(config)
    if isclass(config) or isroutine(config):
        return config.__name__
    raise InputError(
        f"{name} is a {type(config).__name__}, which a checkpoint cannot hold. "
        "Use numbers, strings, lists and dicts"
    )


def make_header(model_config: Mapping[str, Any], estimated_normals: bool) -> dict[str, Any]:
    config = plain_config(model_config)
    return dict(format_version=FORMAT_VERSION, model=config, estimated_normals=estimated_normals)


def read_header(checkpoint: dict[str, Any], name: object) -> dict[str, Any]:
    """Return the plugin's entry in a checkpoint, after checking its format version."""
    if not all(isinstance(checkpoint.get(key), dict) for key in (KEY, "state_dict")):
        raise InputError(f"{name}: not a visual-grounding checkpoint")
    if (version := checkpoint[KEY].get("format_version")) != FORMAT_VERSION:
        raise InputError(f"{name}: format {version} needs a newer visual-grounding")
    return checkpoint[KEY]


def needs_files(model_config: Mapping[str, Any]) -> bool:
    """Whether the model's text encoder would fetch its config and tokenizer from the Hub."""
    return (model_config.get("text_encoder") or {}).get("type") == "HuggingFaceTextEncoder"


def with_stored_files(model_config: Mapping[str, Any], header: dict[str, Any]) -> dict[str, Any]:
    """Add the checkpoint's tokenizer and encoder config, if it has the same text encoder."""
    config, stored = dict(model_config), header["model"]["text_encoder"] or {}
    if needs_files(config) and "files" in stored:
        encoder = config["text_encoder"]
        if encoder.get("name", DEFAULT_NAME) == stored.get("name", DEFAULT_NAME):
            config["text_encoder"] = {"files": stored["files"], **encoder}
    return config


def _load_for_mmengine(filename: str, map_location: Any = "cpu") -> dict[str, Any]:
    """Replace MMEngine's loader, which since torch 2.6 rejects the logs in its own checkpoints."""
    checkpoint = load_checkpoint(filename, map_location)
    if KEY in checkpoint:
        restore_text_encoder(read_header(checkpoint, filename), checkpoint["state_dict"])
    if KEY in checkpoint and "meta" not in checkpoint:
        # A published checkpoint has no `meta`, where `mmdet3d.apis.init_model` reads the classes.
        classes = read_header(checkpoint, filename)["model"]["classes"]
        checkpoint["meta"] = dict(dataset_meta=dict(classes=tuple(classes or ())))
    return checkpoint


CheckpointLoader.register_scheme(["", "http://", "https://"], _load_for_mmengine, force=True)


def check_fit(model: nn.Module, stored: Mapping[str, torch.Size], name: object) -> None:
    """Require that the checkpoint's tensors match the model's exactly, in names and shapes."""
    shapes = {key: tensor.shape for key, tensor in model.state_dict().items()}
    mismatched = [key for key in {**shapes, **stored} if shapes.get(key) != stored.get(key)]
    if mismatched:
        raise InputError(
            f"{name} does not fit the model: {len(mismatched)} tensors are missing, extra or of "
            f"another shape, such as {mismatched[0]}"
        )


def load_parts(
    model: nn.Module,
    parts: Sequence[str] | Mapping[str, str],
    checkpoint: str | Path = DEFAULT_WEIGHTS,
    skip: Sequence[str] = (),
) -> None:
    """Copy whole modules from a checkpoint into the model.

    Args:
        parts: The modules' names. A dict maps each to its name in the checkpoint.
        skip: The model's tensors that keep their values.
    """
    weights = load_checkpoint(str(checkpoint))["state_dict"]
    kept = {name: model.get_parameter(name) for name in skip}
    for name in parts:
        stored = parts[name] if isinstance(parts, Mapping) else name
        try:
            model.get_submodule(name).load_state_dict(_under(stored, weights) | _under(name, kept))
        except (AttributeError, RuntimeError) as error:
            raise InputError(
                f"the model's {name} differs from the {stored} of {checkpoint}. "
                "To train from scratch, set load_parts=None"
            ) from error


def _under(module: str, weights: Mapping[str, Any]) -> dict[str, Any]:
    prefix = f"{module}."
    return {key.removeprefix(prefix): x for key, x in weights.items() if key.startswith(prefix)}


def first_not_finite(weights: Mapping[str, Any]) -> str | None:
    """Return the name of a tensor that holds a NaN or an infinity."""
    for key, tensor in weights.items():
        is_float = torch.is_tensor(tensor) and tensor.is_floating_point() and tensor.numel() > 0
        # min and max propagate NaN, and avoid a temporary as large as the GloVe table.
        if is_float and not torch.stack(tensor.aminmax()).isfinite().all():
            return key
    return None


def check_finite(weights: Mapping[str, Any], name: object) -> None:
    if key := first_not_finite(weights):
        raise InputError(f"{name}: {key} is not finite, so the run diverged or the file is damaged")


def changed_settings(old: Any, new: Any, name: str = "model") -> list[str]:
    """Return the dotted names of the values in which two plain configs differ."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [name]
    pairs = ((old.get(key), new.get(key), f"{name}.{key}") for key in {**old, **new})
    return [changed for pair in pairs for changed in changed_settings(*pair)]


def publish(
    source: Path, destination: Path, only_finished: bool = False, compact: bool = False
) -> None:
    """Copy a checkpoint without its optimiser state, logs and paths."""
    check_named(destination, [source])
    if is_zipfile(destination) and not _is_published(destination):
        raise InputError(
            f"{destination} holds a training checkpoint or other data, which would be lost. "
            "Choose another name"
        )
    checkpoint = load_checkpoint(str(source))
    header = read_header(checkpoint, source)
    check_finite(checkpoint["state_dict"], source)
    if only_finished:
        _check_finished(checkpoint, source)
    if compact:
        with reading(source):
            make_compact(header, checkpoint["state_dict"])
        check_finite(checkpoint["state_dict"], source)
    # Serialise in memory first, because torch reports a full disk as a failed assertion.
    torch.save({KEY: header, "state_dict": checkpoint["state_dict"]}, content := io.BytesIO())
    with named_file(destination) as partial:
        partial.write_bytes(content.getbuffer())


def _is_published(path: Path) -> bool:
    try:
        return set(load_checkpoint(str(path), "meta")) == {KEY, "state_dict"}
    except InputError:
        return False


def _check_finished(checkpoint: dict[str, Any], source: Path) -> None:
    done = checkpoint.get("meta", {}).get("iter", 0)
    planned = checkpoint.get("message_hub", {}).get("runtime_info", {}).get("max_iters", 0)
    if done < planned:
        raise InputError(
            f"the run in {source.parent} has taken only {done} of its {planned} steps. Finish it "
            f"with train --resume, or pass {source} itself to publish"
        )


def check_components(config: dict[str, Any]) -> None:
    """Reject unregistered `type` names, as MMEngine would import and call any dotted name."""
    for name in _type_names(config):
        if not (name in MODELS.module_dict or name in MODELS.parent.module_dict or _is_stock(name)):
            raise InputError(
                f"its model uses {name!r}. Import the module that registers it, "
                "or give the model's config along with the weights"
            )


def _is_stock(name: str) -> bool:
    """Whether it is one of MMDetection3D's parts, or MMDetection's losses. This takes seconds."""
    from mmdet.models import losses
    from mmdet3d.models.layers.pointnet_modules.builder import SA_MODULES

    is_loss = name in (f"mmdet.{loss}" for loss in losses.__all__ if loss.endswith("Loss"))
    return is_loss or name in MODELS.module_dict or name in SA_MODULES.module_dict


def _type_names(config: Any) -> Iterator[Any]:
    if isinstance(config, dict):
        yield from (config[key] for key in ("type", "_scope_") if key in config)
        config = list(config.values())
    if isinstance(config, list | tuple):
        for value in config:
            yield from _type_names(value)
