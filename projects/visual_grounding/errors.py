"""The error for input that a user can correct."""

from collections.abc import Iterator
from contextlib import contextmanager

_MALFORMED = ValueError, TypeError, IndexError, EOFError, OverflowError


class InputError(ValueError):
    """A file, sentence or setting is unusable. The command line prints it without a traceback."""


@contextmanager
def reading(where: object, *parser_errors: type[Exception]) -> Iterator[None]:
    """Turn a failure to parse into an `InputError` that starts with `where`, a file or a row."""
    malformed: tuple[type[Exception], ...] = (*_MALFORMED, *parser_errors)
    try:
        yield
    except KeyError as error:
        raise InputError(f"{where}: {error} is missing") from error
    except OSError as error:
        raise InputError(f"{where}: {error.strerror or error}") from error
    except malformed as error:
        raise InputError(f"{where}: {error}") from error


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Add the file's name to an `OSError`, which lacks it when the disk is full, for example."""
    try:
        yield
    except OSError as error:
        raise OSError(f"cannot write {path}: {error.strerror or error}") from error


@contextmanager
def from_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into an `InputError` that names the optional extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f"this needs {error.name}: pip install 'visual-grounding[{extra}]'"
        ) from error
