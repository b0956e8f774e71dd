"""What a checkpoint holds beyond MMEngine's keys. `docs/formats.md` describes the format."""

import io
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import torch
from torch import nn

from ..compat import load_checkpoint
from ..datasets.files import replacing
from ..errors import InputError
from ..registry import MODELS

FORMAT_VERSION = 1
KEY = "visual_grounding"


def plain_config(config: Mapping[str, Any]) -> dict[str, Any]:
    # Through JSON, so that only plain data gets in. A config may name a component by its class.
    text = json.dumps(config, default=lambda component: component.__name__)
    return json.loads(text, object_hook=lambda d: {k: d[k] for k in d if k != "_scope_"})


def make_header(model_config: Mapping[str, Any], estimated_normals: bool) -> dict[str, Any]:
    config = plain_config(model_config)
    return dict(format_version=FORMAT_VERSION, model=config, estimated_normals=estimated_normals)


def read_header(checkpoint: dict[str, Any], name: object) -> dict[str, Any]:
    if not all(isinstance(checkpoint.get(key), dict) for key in (KEY, "state_dict")):
        raise InputError(f"{name}: not a visual-grounding checkpoint")
    if (version := checkpoint[KEY].get("format_version")) != FORMAT_VERSION:
        raise InputError(f"{name}: format {version} needs a newer visual-grounding")
    return checkpoint[KEY]


def check_fit(model: nn.Module, stored: Mapping[str, torch.Size], name: object) -> None:
    """After loading, require that the stored tensors were exactly the model's."""
    shapes = {key: tensor.shape for key, tensor in model.state_dict().items()}
    misfits = [key for key in {**shapes, **stored} if shapes.get(key) != stored.get(key)]
    if misfits:
        raise InputError(
            f"{name} does not fit the model: {len(misfits)} tensors are missing, extra or of "
            f"another shape, such as {misfits[0]}"
        )


def changed_settings(old: Any, new: Any, name: str = "model") -> list[str]:
    """Return the dotted names of the values in which two plain configs differ."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [name]
    pairs = ((old.get(key), new.get(key), f"{name}.{key}") for key in {**old, **new})
    return [changed for pair in pairs for changed in changed_settings(*pair)]


def publish(source: Path, destination: Path) -> None:
    """Copy a checkpoint without its optimiser state, logs and paths."""
    checkpoint = load_checkpoint(str(source))
    header = read_header(checkpoint, source)
    # Through memory, as torch reports a full disk as a failed assertion.
    torch.save({KEY: header, "state_dict": checkpoint["state_dict"]}, content := io.BytesIO())
    with replacing(destination) as partial:
        partial.write_bytes(content.getbuffer())


def check_components(config: dict[str, Any]) -> None:
    """MMEngine imports and calls any dotted name that it finds under `type`."""
    registered = {*MODELS.module_dict, *MODELS.parent.module_dict}
    for name in _types(config):
        if name not in registered:
            raise InputError(f"its model uses {name!r}. Import the module that registers it")


def _types(config: Any) -> Iterator[Any]:
    if isinstance(config, dict):
        yield from (config[key] for key in ("type", "_scope_") if key in config)
        config = list(config.values())
    if isinstance(config, list | tuple):
        for value in config:
            yield from _types(value)
