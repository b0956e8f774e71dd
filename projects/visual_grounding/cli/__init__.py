"""The `visual-grounding` command. Subcommands import what they need when they run."""

import argparse
import sys
import warnings
from collections.abc import Sequence

from .. import __version__
from ..errors import InputError
from . import (
    analyze,
    annotate,
    benchmark,
    browse,
    demo,
    detect,
    explain,
    ground,
    prepare,
    publish,
    score,
    test,
    train,
    view,
)

_COMMANDS = {
    "demo": demo,
    "prepare": prepare,
    "train": train,
    "test": test,
    "publish": publish,
    "ground": ground,
    "detect": detect,
    "view": view,
    "annotate": annotate,
    "explain": explain,
    "browse": browse,
    "score": score,
    "benchmark": benchmark,
    "analyze": analyze,
}
INTERRUPTED = 130  # as shells report Ctrl-C


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        _run(arguments)
    except (Exception, KeyboardInterrupt) as error:
        if _is_interruption(error):
            print("\nInterrupted", file=sys.stderr)
            return INTERRUPTED
        if not isinstance(error, InputError | OSError):
            raise
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


def _run(arguments: Sequence[str] | None) -> None:
    parser = argparse.ArgumentParser(
        "visual-grounding", description="Find the object that a sentence describes in a 3D scan."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, module in _COMMANDS.items():
        module.add_arguments(
            commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        )
    args = parser.parse_args(arguments)
    with warnings.catch_warnings():
        warnings.showwarning = _show_warning
        _COMMANDS[args.command].run(args)


def _is_interruption(error: BaseException | None) -> bool:
    """Look for a KeyboardInterrupt among the causes, as compiled code and imports wrap it."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__ or error.__context__
    return error is not None


def _show_warning(message: Warning | str, *source: object, **more: object) -> None:
    print(f"warning: {message}", file=sys.stderr)
