"""Builds what a config puts in a slot of the `Grounder`."""

import inspect
from typing import Any

from ..errors import InputError, reading
from ..registry import build_model, find_model

Config = dict[str, Any]


def build_slot(config: Config | None, shared: Config) -> Any:
    """Give the constructor those `shared` values that it names and its config omits."""
    if config is None:
        return None
    component = find_model(config["type"])
    if component is None:
        raise InputError(f"{config['type']} is not registered. Is its module in custom_imports?")
    signature = inspect.signature(component)
    config = {**{key: shared[key] for key in shared if key in signature.parameters}, **config}
    with reading(config["type"]):
        signature.bind(**{key: config[key] for key in config if key not in ("type", "_scope_")})
    return build_model(config)
