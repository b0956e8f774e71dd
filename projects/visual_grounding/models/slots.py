"""Builds what a config puts in a slot of the `Grounder`."""

import inspect
from typing import Any

from ..errors import InputError, reading
from ..registry import build_model, find_model, with_defaults
from .backbones.stock import adapt_stock_backbone, is_stock_backbone

Config = dict[str, Any]


def build_slot[Base](config: Config, base: type[Base], settings: Config) -> Base:
    """Build a component, passing it each of `settings` that its constructor has an argument for."""
    component = find_model(config["type"])
    if component is None:
        raise InputError(f"{config['type']} is not registered. Is its module in custom_imports?")
    is_stock = is_stock_backbone(component)
    if is_stock:
        # MMDetection3D counts xyz among the channels.
        settings = settings | dict(in_channels=3 + settings["in_channels"])
    signature = inspect.signature(component)
    config = {**{key: settings[key] for key in settings if key in signature.parameters}, **config}
    with reading(config["type"]):
        signature.bind(**{key: config[key] for key in config if key not in ("type", "_scope_")})
    built = build_model(config)
    if is_stock:
        adapt_stock_backbone(built, config.get("in_channels"), settings)
    return with_defaults(built, base)


def build_optional[Base](config: Config | None, base: type[Base], settings: Config) -> Base | None:
    return None if config is None else build_slot(config, base, settings)


def filled[Base](slot: Base | None, name: str) -> Base:
    """Return the component in an optional slot, or raise an error if the slot is empty."""
    if slot is None:
        raise InputError(f"this needs a model with a {name}")
    return slot
