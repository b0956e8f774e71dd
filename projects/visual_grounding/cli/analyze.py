"""Compare two tests, the cost of models or the samplers, or test how scans are levelled."""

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
    compare = subjects.add_parser("compare", help="two tests' difference, by subset and sentence")
    for name in ("A", "B"):
        compare.add_argument(name, type=Path, help="a file written by test --per-sentence")
    compare.add_argument(
        "--iou", type=float, default=0.25, help="the IoU that makes a box right (default: 0.25)"
    )
    compare.add_argument(
        "--changed",
        type=positive_int,
        default=10,
        metavar="COUNT",
        help="the most gained and the most lost sentences to list (default: 10)",
    )
    models = subjects.add_parser(
        "models", help="parameters, latency and FLOPs, with random weights"
    )
    models.add_argument("configs", nargs="+", metavar="CONFIG")
    models.add_argument("--scan", help="by default a generated room")
    models.add_argument("--repeats", type=positive_int, default=5, help="for each median")
    add_scan_arguments(models)

    samplers = subjects.add_parser("samplers", help="overlap and foreground recall")
    samplers.add_argument("scenes", type=Path, help="a folder of prepared scenes")
    samplers.add_argument(
        "--weights",
        help="sample on this model's features; by default on colours and normals, at HAM's size",
    )

    frames = subjects.add_parser(
        "frames", help="how well a scan's frame is found after a random rotation, with strays"
    )
    frames.add_argument("scans", nargs="+", type=Path, metavar="SCAN", help="in metres")
    frames.add_argument("--copies", type=positive_int, default=10, help="of each scan")
    frames.add_argument("--strays", type=float, default=0.03, help="their share (default: 0.03)")
    frames.add_argument("--seed", type=int, default=0)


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
    for name, own in differences(pairs, args.iou).items():
        interval = " to ".join(f"{100 * end:+.2f}" for end in own.interval or ()) or "-"
        accuracies = f"{100 * own.first:.2f}", f"{100 * own.second:.2f}"
        change = f"{100 * (own.second - own.first):+.2f}"
        counts = str(own.gained), str(own.lost)
        lines.append(
            [printable(name, 40), str(own.sentences), *accuracies, change, interval, *counts]
        )
    print(f"Accuracy at IoU {args.iou}, in per cent. The interval is from resampling the scenes.")
    print(markdown_table(lines))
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
            work = f"{cost.first_gigaflop:.3g}", f"{cost.further_gigaflop:.3g}"
            lines.append([Path(config).stem, f"{cost.parameters:,}", *times, *work])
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
        raise InputError("--strays must be from 0 to 0.5, and --seed not negative")
    trials = [t for path in args.scans for t in try_scan(path, args.copies, args.strays, args.seed)]
    groups = {name: [trial for trial in trials if trial.strays == name] for name in STRAYS}
    lines = [["Strays", "Copies", *OUTCOMES]]
    for name, own in (groups | {"all": trials}).items():
        counts = (sum(trial.outcome == outcome for trial in own) for outcome in OUTCOMES)
        lines.append([name, str(len(own)), *map(str, counts)])
    return lines
