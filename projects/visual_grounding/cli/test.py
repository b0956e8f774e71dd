"""Evaluate a checkpoint."""

from argparse import ArgumentParser, Namespace

from ..errors import InputError
from .arguments import add_runner_arguments, runner_config


def add_arguments(parser: ArgumentParser) -> None:
    add_runner_arguments(parser)
    parser.add_argument("checkpoint")
    unsupported = parser.add_argument_group("MMDetection3D's flags that are not supported")
    for flag in ("--show", "--tta"):
        unsupported.add_argument(flag, action="store_true")
    for flag in ("--show-dir", "--task", "--score-thr", "--wait-time"):
        unsupported.add_argument(flag)


def run(args: Namespace) -> None:
    if args.show or args.show_dir or args.tta:
        raise InputError("--show, --show-dir and --tta are not supported")
    config = runner_config(args)
    from ..engine.configs import build_runner

    config.load_from, config.resume = args.checkpoint, False
    build_runner(config).test()
