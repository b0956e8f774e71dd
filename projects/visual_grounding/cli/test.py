"""Evaluate a checkpoint."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from .arguments import add_runner_arguments, runner_config

if TYPE_CHECKING:
    from mmengine.config import Config


def add_arguments(parser: ArgumentParser) -> None:
    add_runner_arguments(parser)
    parser.add_argument("checkpoint", help="the checkpoint's path or URL")
    parser.add_argument(
        "--per-sentence",
        type=Path,
        metavar="FILE.csv",
        help="also write a CSV file with each sentence's predicted box, score and IoU",
    )
    parser.add_argument(
        "--show-dir", help="also write figures of correct and wrong predictions to this folder"
    )
    parser.add_argument(
        "--score-thr",
        type=float,
        help="visualise only predictions with at least this score (default: all, or the "
        "visualisation hook's threshold)",
    )
    parser.add_argument(
        "--task",
        choices=["lidar_det"],
        help="MMDetection3D's visualisation task; lidar_det is the only one, and the default",
    )
    parser.add_argument(
        "--tta",
        action="store_true",
        help="MMDetection3D's flag for test-time augmentation; not supported",
    )
    stock = parser.add_argument_group(
        "with a Det3DVisualizationHook as default_hooks.visualization"
    )
    stock.add_argument("--show", action="store_true", help="show each scene in a window")
    stock.add_argument(
        "--wait-time",
        type=float,
        help="how many seconds to show each scene for (default: the hook's wait_time)",
    )


def run(args: Namespace) -> None:
    if args.tta:
        raise InputError("--tta is not supported")
    config = runner_config(args)

    from ..engine.runners import build_runner
    from ..evaluation import GroundingMetric
    from ..io.outputs import check_named

    config.load_from, config.resume = args.checkpoint, False
    if config.get("default_hooks", {}).get("visualization"):
        _set_up_stock_hook(config, args)
    else:
        _set_up_gallery(config, args)
    if args.per_sentence is not None:
        if args.per_sentence.suffix.lower() != ".csv":
            raise InputError(f"{args.per_sentence}: --per-sentence must name a .csv file")
        check_named(args.per_sentence, _config_strings(config.to_dict()))
    runner = build_runner(config)
    if args.per_sentence is not None:
        metrics = [m for m in runner.test_evaluator.metrics if isinstance(m, GroundingMetric)]
        if not metrics:
            raise InputError(
                "--per-sentence needs GroundingMetric or ScanReferMetric as an evaluator"
            )
        metrics[0].per_sentence = str(args.per_sentence)
    runner.test()


def _set_up_gallery(config: Config, args: Namespace) -> None:
    """Add a `GalleryHook` for `--show-dir`, keeping the settings of one in the config."""
    if args.show or args.wait_time is not None:
        raise InputError(
            "--show and --wait-time need a Det3DVisualizationHook as default_hooks.visualization. "
            "--show-dir needs no hook and no display"
        )
    if not args.show_dir:
        if args.task or args.score_thr is not None:
            raise InputError("--task and --score-thr say what to draw, so they need --show-dir")
        return
    hooks = config.get("custom_hooks") or []
    configured = next(
        (hook for hook in hooks if hook["type"] == "GalleryHook"), dict(type="GalleryHook")
    )
    gallery = dict(configured, out_dir=args.show_dir)
    if args.score_thr is not None:
        gallery["score_thr"] = args.score_thr
    config.custom_hooks = [*(hook for hook in hooks if hook is not configured), gallery]


def _set_up_stock_hook(config: Config, args: Namespace) -> None:
    """Pass the flags to the `Det3DVisualizationHook`, as MMDetection3D's `test.py` does."""
    flags = dict(
        show=args.show or None,
        test_out_dir=args.show_dir,
        score_thr=args.score_thr,
        wait_time=args.wait_time,
    )
    hook = config.default_hooks.visualization
    hook.update({name: value for name, value in flags.items() if value is not None})
    if args.show or args.show_dir:
        hook.update(draw=True, vis_task="lidar_det")
    elif not hook.get("draw") and (args.task or (args.score_thr, args.wait_time) != (None, None)):
        raise InputError("--task, --score-thr and --wait-time need --show or --show-dir")


def _config_strings(value: object) -> list[str]:
    """List a config's strings, some of which name input files, such as `nr3d.csv`."""
    if isinstance(value, dict | list | tuple):
        items = value.values() if isinstance(value, dict) else value
        return [text for item in items for text in _config_strings(item)]
    return [value] if isinstance(value, str) else []
