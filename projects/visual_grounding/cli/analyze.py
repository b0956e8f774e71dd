"""Compare two test runs, model costs or point samplers, or check the levelling of scans."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from statistics import fmean, pstdev

from ..errors import InputError
from ..markdown import markdown_table, printable
from .arguments import add_scan_arguments, positive_int
from .benchmark import format_seconds


def add_arguments(parser: ArgumentParser) -> None:
    subjects = parser.add_subparsers(dest="subject", required=True)
    compare = subjects.add_parser(
        "compare", help="compare two test runs, by subset and by sentence"
    )
    for name in ("A", "B"):
        compare.add_argument(name, type=Path, help="a CSV file written by test --per-sentence")
    compare.add_argument(
        "--iou",
        type=float,
        default=0.25,
        help="the IoU at which a predicted box counts as correct (default: %(default)s)",
    )
    compare.add_argument(
        "--changed",
        type=positive_int,
        default=10,
        metavar="COUNT",
        help="how many gained sentences to list, and how many lost ones (default: %(default)s)",
    )
    models = subjects.add_parser(
        "models", help="measure parameters, latency and FLOPs, with random weights"
    )
    models.add_argument(
        "configs",
        nargs="+",
        metavar="CONFIG",
        help="config files, or shipped configs such as ham/NAME.py",
    )
    models.add_argument("--scan", help="the scan to run the models on (default: a generated room)")
    models.add_argument(
        "--repeats",
        type=positive_int,
        default=5,
        help="how many timed calls to take the median of (default: %(default)s)",
    )
    add_scan_arguments(models)

    samplers = subjects.add_parser(
        "samplers", help="compare the point samplers by repeated points and foreground recall"
    )
    samplers.add_argument("scenes", type=Path, help="a folder of prepared scenes")
    samplers.add_argument(
        "--weights",
        help="a checkpoint whose learned features the samplers use (default: raw colours and "
        "normals, with HAM's numbers of points)",
    )

    frames = subjects.add_parser(
        "frames",
        help="check how well the floor and walls are found after rotating a scan at "
        "random and adding outliers",
    )
    frames.add_argument("scans", nargs="+", type=Path, metavar="SCAN", help="scan files, in metres")
    frames.add_argument(
        "--copies",
        type=positive_int,
        default=10,
        help="how many rotated copies of each scan to try (default: %(default)s)",
    )
    frames.add_argument(
        "--strays",
        type=float,
        default=0.03,
        help="outliers to add, as a fraction of the scan's points (default: %(default)s)",
    )
    frames.add_argument(
        "--seed",
        type=int,
        default=0,
        help="random seed for the rotations and outliers (default: %(default)s)",
    )


def run(args: Namespace) -> None:
    if args.subject == "compare":
        return _compare(args)
    with redirect_stdout(sys.stderr):
        lines = dict(models=_models, samplers=_samplers, frames=_frames)[args.subject](args)
    print(markdown_table(lines))


def _compare(args: Namespace) -> None:
    from ..evaluation.comparison import differences, pair_rows

    if not 0 < args.iou <= 1:
        raise InputError(f"--iou must be above 0 and at most 1, not {args.iou}")
    pairs = pair_rows(args.A, args.B)
    lines = [["Subset", "Count", "A", "B", "B - A", "95% interval", "Gained", "Lost"]]
    for name, subset in differences(pairs, args.iou).items():
        interval = " to ".join(f"{100 * end:+.2f}" for end in subset.interval or ()) or "-"
        accuracies = f"{100 * subset.first:.2f}", f"{100 * subset.second:.2f}"
        change = f"{100 * (subset.second - subset.first):+.2f}"
        counts = str(subset.gained), str(subset.lost)
        lines.append(
            [printable(name, 40), str(subset.sentences), *accuracies, change, interval, *counts]
        )
    print(f"Accuracy at IoU {args.iou}, in per cent. The interval is from resampling the scenes.")
    print(markdown_table(lines))
    pairs = [(a, b) for a, b in pairs if a.repeat == 0]
    gained = [(a, b) for a, b in pairs if a.iou < args.iou <= b.iou]
    lost = [(a, b) for a, b in pairs if b.iou < args.iou <= a.iou]
    for title, changed in (("Right only in B", gained), ("Right only in A", lost)):
        if changed:
            print(f"\n{title}, {min(args.changed, len(changed))} of {len(changed)}:")
        for a, b in changed[: args.changed]:
            print(printable(f"  {a.scene_id}, {a.key}, IoU {a.iou:.2f} to {b.iou:.2f}: {a.text}"))


def _models(args: Namespace) -> list[list[str]]:
    from tempfile import TemporaryDirectory

    from mmengine.device import get_device

    from ..benchmark.models import measure_model
    from ..benchmark.workload import Settings, write_room

    lines = [
        ["Config", "Parameters", "First answer", "Further sentence", "First GFLOP", "Further GFLOP"]
    ]
    with TemporaryDirectory() as folder:
        scan, device = args.scan or write_room(folder), args.device or get_device()
        settings = Settings(scan, args.up_axis, args.unit, device, args.repeats)
        for config in args.configs:
            cost = measure_model(config, settings)
            times = map(format_seconds, (cost.first_answer, cost.further_sentence))
            gigaflops = f"{cost.first_gigaflop:.3g}", f"{cost.further_gigaflop:.3g}"
            lines.append([Path(config).stem, f"{cost.parameters:,}", *times, *gigaflops])
    return lines


def _samplers(args: Namespace) -> list[list[str]]:
    from ..apis.loading import load_model
    from ..benchmark.samplers import compare_samplers
    from ..benchmark.workload import CONFIG
    from ..datasets import SceneStore
    from ..engine.configs import load_config
    from ..registry import build_model

    store = SceneStore(args.scenes)
    scenes = (scene for scene in map(store.load, store.ids()) if scene.points and scene.objects)
    if args.weights:
        model = load_model(None, args.weights)[0]
    else:
        model = build_model(load_config(CONFIG, {"model.backbone.sample_on": "raw"}).model)
    results = compare_samplers(model.eval(), scenes)
    if not (count := len(results["CS"])):
        raise InputError(f"{args.scenes} has no prepared scene with points and labels")
    lines = [[f"Per cent, over {count} scenes", "Overlap", "On the foreground", "Objects reached"]]
    for name, rows in results.items():
        columns = zip(*rows, strict=True)
        lines.append([name, *(f"{100 * fmean(c):.1f} ± {100 * pstdev(c):.1f}" for c in columns)])
    return lines


def _frames(args: Namespace) -> list[list[str]]:
    from ..benchmark.frames import OUTCOMES, STRAYS, try_scan

    if not 0 <= args.strays <= 0.5 or args.seed < 0:
        raise InputError("--strays must be from 0 to 0.5, and --seed must not be negative")
    trials = [t for path in args.scans for t in try_scan(path, args.copies, args.strays, args.seed)]
    groups = {name: [trial for trial in trials if trial.strays == name] for name in STRAYS}
    lines = [["Strays", "Copies", *OUTCOMES]]
    for name, group in (groups | {"all": trials}).items():
        counts = (sum(trial.outcome == outcome for trial in group) for outcome in OUTCOMES)
        lines.append([name, str(len(group)), *map(str, counts)])
    return lines
