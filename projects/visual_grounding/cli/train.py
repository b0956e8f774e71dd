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
    import torch

    from ..engine.runners import build_runner
    from ..engine.saving import latest_checkpoint
    from ..io.outputs import check_free

    if args.amp and not torch.cuda.is_available():
        config.optim_wrapper.type = "CPUAmpOptimWrapper"
    elif args.amp:
        if torch.cuda.is_bf16_supported(including_emulation=False):
            # bfloat16 needs no loss scaling, whose check for overflow would stall every step.
            precision = dict(dtype="bfloat16", loss_scale=dict(enabled=False))
        else:
            precision = dict(dtype="float16", loss_scale="dynamic")
        config.optim_wrapper.update(type="AmpOptimWrapper", **precision)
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
