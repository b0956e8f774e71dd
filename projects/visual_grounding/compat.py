"""Patches, applied on import, that let MMDetection3D run with mmcv-lite and this Python.

Each workaround has a test in `tests/test_compat.py` that fails once it is no longer needed.
"""

import pkgutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from mmcv.utils import ext_loader

HAS_COMPILED_MMCV = find_spec("mmcv._ext") is not None


def inherits(component: type, module: str) -> bool:
    """Whether a class comes from a module or package, or has a base class that does.

    `issubclass` would need that module imported, which takes seconds for most of MMDetection3D.
    """
    return any(f"{base.__module__}.".startswith(f"{module}.") for base in component.__mro__)


@contextmanager
def replaced(module: ModuleType, name: str, value: object) -> Iterator[None]:
    """Temporarily replace an attribute of a library's module."""
    original, vars(module)[name] = vars(module)[name], value
    try:
        yield
    finally:
        vars(module)[name] = original


def _missing_operator(name: str) -> Callable[..., NoReturn]:
    def fail(*args: Any, **kwargs: Any) -> NoReturn:
        raise RuntimeError(f"mmcv's compiled operator {name} needs full mmcv, not mmcv-lite")

    return fail


def _load_missing_operators(name: str, funcs: Iterable[str]) -> SimpleNamespace:
    """Stand in for `mmcv._ext`, which most of mmdet3d imports and mmcv-lite does not have."""
    return SimpleNamespace(**{func: _missing_operator(func) for func in funcs})


# Python 3.14 removed this, and MMEngine calls it to ask whether mmcv is compiled.
pkgutil.find_loader = find_spec  # type: ignore[attr-defined]
if not HAS_COMPILED_MMCV:
    ext_loader.load_ext = _load_missing_operators
