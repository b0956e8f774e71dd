"""Cut a checkpoint down to its weights, config and vocabulary, for others to load."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("checkpoint", type=Path, help="or a work directory, for its latest")
    parser.add_argument("out", type=Path)


def run(args: Namespace) -> None:
    from ..engine.checkpoint import publish
    from ..engine.saving import latest_checkpoint

    source = latest_checkpoint(args.checkpoint) if args.checkpoint.is_dir() else args.checkpoint
    if source is None:
        raise InputError(f"{args.checkpoint} has no checkpoint")
    if Path(source).resolve() == args.out.resolve():
        raise InputError(f"{args.out} would lose its training state. Choose another name")
    publish(Path(source), args.out)
    print(f"Wrote {args.out}")
