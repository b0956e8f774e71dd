"""Makes sure that whatever is saved in a checkpoint can be loaded again."""

import io
from collections import Counter, OrderedDict
from collections.abc import Mapping
from inspect import isroutine
from typing import Any

import torch

from ..io.torch_files import load_plain

_PLAIN = {type(None), bool, int, float, str, torch.Tensor}
_DICTS = {dict, OrderedDict, Counter}
_UNLOADABLE = object()


def keep_loadable(checkpoint: dict[str, Any]) -> list[str]:
    """Remove from a checkpoint what the safe loader would reject, and return its dotted names.

    Functions, such as `OneCycleLR`'s annealing curve, are removed without being listed: the config
    recreates them on resuming.
    """
    left_out: list[str] = []
    # Leave `state_dict` as it is: it holds only tensors, and a copy would lose its attributes.
    others = {key: checkpoint.pop(key) for key in list(checkpoint) if key != "state_dict"}
    checkpoint.update(_loadable(others, "", left_out))
    return left_out


def _loadable(value: Any, name: str, left_out: list[str]) -> Any:
    """Return a loadable copy. The value itself may belong to a live scheduler or data set."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Mapping):
        kept = {}
        for key, item in value.items():
            if isroutine(item):
                continue
            pair = _loadable((key, item), f"{name}{key}.", left_out)
            if pair is _UNLOADABLE:
                left_out.append(f"{name}{key}")
            else:
                kept[key] = pair[1]
        return type(value)(kept) if type(value) in _DICTS else kept  # type: ignore[call-arg]
    if isinstance(value, list | tuple):
        items = [_loadable(item, name, left_out) for item in value]
        if any(item is _UNLOADABLE for item in items):
            return _UNLOADABLE
        return items if isinstance(value, list) else tuple(items)
    return value if _survives_round_trip(value) else _UNLOADABLE


def _survives_round_trip(value: Any) -> bool:
    try:
        torch.save(value, file := io.BytesIO())
        load_plain(file)
    except Exception:  # pickling can raise anything
        return False
    return True
