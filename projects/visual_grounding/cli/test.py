"""Evaluate a checkpoint."""

from argparse import ArgumentParser, Namespace

from ..errors import InputError
from .arguments import add_runner_arguments, runner_config


def add_arguments(parser: ArgumentParser) -> None:
    add_runner_arguments(parser)
    parser.add_argument("checkpoint")
    parser.add_argument("--show-dir", help="write a gallery of right and wrong answers here")
    unsupported = parser.add_argument_group("MMDetection3D's flags that are not supported")
    for flag in ("--show", "--tta"):
        unsupported.add_argument(flag, action="store_true")
    for flag in ("--task", "--score-thr", "--wait-time"):
        unsupported.add_argument(flag)


def run(args: Namespace) -> None:
    if args.show or args.tta:
        raise InputError("--show and --tta are not supported. --show-dir needs no display")
    config = runner_config(args)
    from ..engine.runners import build_runner

    config.load_from, config.resume = args.checkpoint, False
    if args.show_dir:
        hooks = config.get("custom_hooks") or []
        own = next(
            (hook for hook in hooks if hook["type"] == "GalleryHook"), dict(type="GalleryHook")
        )
        config.custom_hooks = [
            *(h for h in hooks if h is not own),
            dict(own, out_dir=args.show_dir),
        ]
    build_runner(config).test()
