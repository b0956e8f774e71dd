"""Indexing for the containers whose fields all start with the same axis."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from torch import Tensor


def take_rows[Container: Any](container: Container, rows: Tensor | slice) -> Container:
    """Index every tensor, list and nested container. Lists need a slice."""

    def take(value: Any) -> Any:
        if is_dataclass(value):
            return take_rows(value, rows)
        if isinstance(value, Tensor) and isinstance(rows, Tensor):
            return value.index_select(0, rows)
        return value[rows] if isinstance(value, Tensor | list) else value

    names = [item.name for item in fields(container) if item.init]
    return replace(container, **{name: take(getattr(container, name)) for name in names})
