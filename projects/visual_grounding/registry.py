"""MMDetection3D's registries, re-exported once the patches in `compat` have been applied."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from mmdet3d.registry import (
    DATA_SAMPLERS,
    DATASETS,
    HOOKS,
    METRICS,
    MODELS,
    OPTIM_WRAPPERS,
    OPTIMIZERS,
    TRANSFORMS,
)

from . import compat  # noqa: F401

__all__ = [
    "DATASETS",
    "DATA_SAMPLERS",
    "HOOKS",
    "METRICS",
    "MODELS",
    "OPTIMIZERS",
    "OPTIM_WRAPPERS",
    "TRANSFORMS",
]


def find_model(name: Any) -> Any:
    """Like `MODELS.get`, but skips its slow import of all stock models for a registered name."""
    return MODELS.module_dict.get(name) or MODELS.get(name) if isinstance(name, str) else name


def build_model(config: Mapping[str, Any]) -> Any:
    """Like `MODELS.build`, with the faster look-up of `find_model`."""
    component = None if "_scope_" in config else find_model(config["type"])
    return MODELS.build({**config, "type": component or config["type"]})


def with_defaults[Base](component: object, base: type[Base]) -> Base:
    """Give a registered component the defaults of a base class that it does not inherit from."""
    if not isinstance(component, base):
        combine(component, type(component), base)
    return cast(Base, component)


def combine(component: object, *bases: type) -> None:
    """Change an object's class to one that inherits from all of `bases`, in that order.

    Unlike a wrapper, this keeps its attributes and the names of its weights.
    """
    component.__class__ = _combined(type(component).__name__, bases)


@cache
def _combined(name: str, bases: tuple[type, ...]) -> type:
    # Pickle cannot find this class by name, so it is told how to make the class again.
    def reduce(self: Any, protocol: int) -> tuple[Any, ...]:
        return _empty_instance, (name, bases), self.__getstate__()

    return type(name, bases, {"__reduce_ex__": reduce})


def _empty_instance(name: str, bases: tuple[type, ...]) -> object:
    return object.__new__(_combined(name, bases))
