"""Strip a checkpoint to its weights, config and vocabulary, for sharing."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import InputError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "checkpoint",
        type=Path,
        help="a training checkpoint, or the work directory of a finished run",
    )
    parser.add_argument("out", type=Path, help="the checkpoint file to write")
    parser.add_argument(
        "--compact",
        action="store_true",
        help="store 16-bit weights, and leave a frozen text encoder to be downloaded on first use",
    )


def run(args: Namespace) -> None:
    from ..engine.checkpoint import publish
    from ..engine.saving import latest_checkpoint

    source = latest_checkpoint(args.checkpoint) if args.checkpoint.is_dir() else args.checkpoint
    if source is None:
        raise InputError(f"{args.checkpoint} has no checkpoint")
    publish(Path(source), args.out, only_finished=args.checkpoint.is_dir(), compact=args.compact)
    print(f"Wrote {args.out}")
