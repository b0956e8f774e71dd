"""Compare models by size and latency, or samplers by the points that they choose."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from statistics import fmean, pstdev

from ..errors import InputError
from ..markdown import markdown_table
from .arguments import add_scan_arguments, positive_int
from .benchmark import format_seconds


def add_arguments(parser: ArgumentParser) -> None:
    subjects = parser.add_subparsers(dest="subject", required=True)
    models = subjects.add_parser("models", help="parameters and latency, untrained")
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


def run(args: Namespace) -> None:
    with redirect_stdout(sys.stderr):
        lines = _models(args) if args.subject == "models" else _samplers(args)
    print(markdown_table(lines))


def _models(args: Namespace) -> list[list[str]]:
    from tempfile import TemporaryDirectory

    from mmengine.device import get_device

    from ..benchmark.models import measure_model
    from ..benchmark.workload import Settings, write_room

    lines = [["Config", "Parameters", "First answer", "Further sentence"]]
    with TemporaryDirectory() as folder:
        scan, device = args.scan or write_room(folder), args.device or get_device()
        settings = Settings(scan, args.up_axis, args.unit, device, args.repeats)
        for config in args.configs:
            parameters, *times = measure_model(config, settings)
            lines.append([Path(config).stem, f"{parameters:,}", *map(format_seconds, times)])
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
