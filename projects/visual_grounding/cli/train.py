"""Train a model."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import InputError
from .arguments import add_runner_arguments, runner_config


def add_arguments(parser: ArgumentParser) -> None:
    add_runner_arguments(parser)
    parser.add_argument(
        "--resume",
        nargs="?",
        const="auto",
        metavar="CHECKPOINT",
        help="resume training from this checkpoint, or with no value from the latest one in "
        "the work directory",
    )
    parser.add_argument(
        "--amp", action="store_true", help="train in mixed precision, on a GPU or a CPU"
    )
    parser.add_argument(
        "--auto-scale-lr",
        action="store_true",
        help="scale the learning rate by the effective batch size over the config's "
        "auto_scale_lr.base_batch_size",
    )
    parser.add_argument(
        "--sync_bn",
        choices=["none", "torch", "mmcv"],
        default="none",
        help="convert BatchNorm layers to torch's or mmcv's SyncBatchNorm (default: %(default)s)",
    )


def run(args: Namespace) -> None:
    config = runner_config(args)

    from ..engine.precision import use_mixed_precision
    from ..engine.runners import build_runner
    from ..engine.saving import latest_checkpoint
    from ..io.outputs import check_free

    if args.amp:
        use_mixed_precision(config)
    if args.auto_scale_lr:
        if "base_batch_size" not in config.get("auto_scale_lr", {}):
            raise InputError(f"{args.config}: --auto-scale-lr needs auto_scale_lr.base_batch_size")
        config.auto_scale_lr.enable = True
    if args.sync_bn != "none":
        config.sync_bn = args.sync_bn
    if config.launcher == "none":
        check_free(Path(config.work_dir))
    # A run that saved nothing starts again, from `load_from` if it has one.
    if start := latest_checkpoint(config.work_dir) if args.resume == "auto" else args.resume:
        config.resume, config.load_from = True, start
    build_runner(config).train()
