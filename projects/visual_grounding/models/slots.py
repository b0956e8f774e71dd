"""Builds what a config puts in a slot of the `Grounder`."""

import inspect
from typing import Any

from ..errors import InputError
from ..registry import build_model, find_model, with_defaults
from ..structures import Candidates, Fused, Sentences
from .backbones.stock import adapt_stock_backbone, is_stock_backbone
from .interfaces import BaseNeck

Config = dict[str, Any]


def build_slot[Base](config: Config, base: type[Base], settings: Config) -> Base:
    """Build a component, passing it each of `settings` that its constructor has an argument for."""
    if "type" not in config:
        raise InputError(f"a slot of the model has no type: {config}")
    component = find_model(config["type"])
    if component is None:
        raise InputError(f"{config['type']} is not registered. Is its module in custom_imports?")
    is_stock = is_stock_backbone(component)
    if is_stock:
        # MMDetection3D counts xyz among the channels.
        settings = settings | dict(in_channels=3 + settings["in_channels"])
    signature = inspect.signature(component)
    config = {**{key: settings[key] for key in settings if key in signature.parameters}, **config}
    try:
        signature.bind(**{key: config[key] for key in config if key not in ("type", "_scope_")})
    except TypeError as error:
        hint = ". If a base config set it, add _delete_=True" * ("unexpected" in str(error))
        raise InputError(f"{config['type']}: {error}{hint}") from error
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


def check_fused(
    fused: object, neck: BaseNeck[Any], candidates: Candidates, sentences: Sentences
) -> None:
    """Check a neck's output. Broadcasting would hide a wrong shape, and give wrong scores."""
    name, shape = type(neck).__name__, (len(sentences.rows), candidates.boxes.shape[1])
    if not isinstance(fused, Fused) or not isinstance(fused.branches, tuple | list):
        raise InputError(f"{name} must return Fused((features,), words), with a tuple of branches")
    if wrong := [branch for branch in fused.branches if branch.shape[:-1] != shape]:
        raise InputError(
            f"{name} must return features of (sentences, candidates, channels), "
            f"which is ({shape[0]}, {shape[1]}, C) here, and not {tuple(wrong[0].shape)}"
        )
    # SAT's 2D tokens add a branch of their own.
    if candidates.views is None and len(fused.branches) != neck.num_branches:
        raise InputError(
            f"{name} returns {len(fused.branches)} branches, so set its num_branches to that"
        )
