"""Generate rooms, train a small HAM on them, test it and ground a sentence."""

import shlex
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .arguments import positive_int
from .ground import format_result
from .prepare import TRAIN_ROOMS, VAL_ROOMS

if TYPE_CHECKING:
    from mmengine.config import Config
    from mmengine.runner import Runner

CONFIG = "ham/ham-poa-tiny_1xb4-6e_rooms.py"
_WEIGHTS, _SCAN, _PAGE = "model.pth", "room.ply", "answer.html"
_PICTURE_POINTS = 100_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--work-dir",
        type=Path,
        default=Path("work_dirs/demo"),
        help="the folder for the rooms, the model and the example (default: %(default)s)",
    )
    parser.add_argument(
        "--train-rooms",
        type=positive_int,
        default=TRAIN_ROOMS,
        help="how many training rooms to generate (default: %(default)s)",
    )
    parser.add_argument(
        "--val-rooms",
        type=positive_int,
        default=VAL_ROOMS,
        help="how many validation rooms to generate (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        help="random seed for the rooms and the training (default: %(default)s)",
    )
    parser.add_argument("--amp", action="store_true", help="train in mixed precision")


def run(args: Namespace) -> None:
    start = time.monotonic()
    from .. import plugin  # noqa: F401
    from ..datasets.sources.generated import has_rooms, write_rooms
    from ..engine.checkpoint import publish
    from ..engine.precision import use_mixed_precision
    from ..engine.runners import build_runner
    from ..io.outputs import check_free, claim, own_file

    rooms, weights = args.work_dir / "rooms", args.work_dir / _WEIGHTS
    check_free(args.work_dir)
    claim(args.work_dir, (_WEIGHTS, _SCAN, _PAGE), has_rooms(rooms))
    print(f"[1/4] Generating {args.train_rooms + args.val_rooms} rooms in {rooms}", flush=True)
    write_rooms(rooms, {"train": args.train_rooms, "val": args.val_rooms}, args.seed)

    print("[2/4] Training a small HAM with the POA head", flush=True)
    config = demo_config(rooms, args.work_dir, {"randomness.seed": args.seed})
    config.update(val_cfg=None, val_dataloader=None, val_evaluator=None, log_level="ERROR")
    config.custom_hooks = [dict(type="ProgressBarHook"), dict(type="ThreadsHook")]
    if args.amp:
        use_mixed_precision(config)
    runner = build_runner(config)
    runner.train()
    with own_file(weights) as partial:
        publish(args.work_dir / f"epoch_{runner.epoch}.pth", partial)

    print("[3/4] Testing on rooms that it never saw", flush=True)
    _test(runner)
    print(f"[4/4] Grounding a sentence in one more room, with {weights}")
    _ground(weights, args.seed)
    print(f"Done in {(time.monotonic() - start) / 60:.1f} minutes.")


def demo_config(rooms: Path, work_dir: Path, options: dict[str, Any]) -> Config:
    """Load the demo's config, with its data loaders pointed at these rooms."""
    from ..engine.configs import load_config

    paths = {"work_dir": str(work_dir)}
    for loader, split in (("train", "train"), ("val", "val"), ("test", "val")):
        paths[f"{loader}_dataloader.dataset.scenes"] = str(rooms / "scenes")
        paths[f"{loader}_dataloader.dataset.annotations.ann_file"] = str(rooms / f"{split}.json")
    return load_config(CONFIG, paths | options)


def _test(runner: Runner) -> None:
    """Print the accuracy, and the accuracy with shuffled sentences as a control."""
    from ..datasets import ShuffleSentences
    from ..evaluation.accuracy import Row
    from ..evaluation.table import format_tables

    rows: dict[str, Row] = {}
    for name, value in runner.test().items():
        _, subset, column = name.split("/")
        rows.setdefault(subset, {})[column] = value
    print("Grounding on detected boxes with predicted labels, in per cent")
    print(format_tables(rows))
    print("The random pick is among the true boxes that fit the class and the attributes.")

    runner.test_dataloader.dataset.pipeline = ShuffleSentences()
    accuracy = runner.test()["grounding/overall/acc@0.25"]
    print(f"With each room's sentences shuffled, Acc@0.25 is {100 * accuracy:.2f}%.")


def _ground(weights: Path, seed: int) -> None:
    """Ground a sentence in a new room, and print the answer beside the ground truth."""
    from ..apis import GroundingInferencer
    from ..io.outputs import own_file
    from ..io.scans import write_ply
    from ..synthetic import generate_room

    scene, descriptions = generate_room("example", seed, _PICTURE_POINTS)
    points, objects = scene.require_points(), scene.require_objects()
    description = next((item for item in descriptions if "on" in item.subsets), descriptions[0])
    scan, page = weights.with_name(_SCAN), weights.with_name(_PAGE)
    with own_file(scan) as partial:
        write_ply(points, partial)
    with own_file(page) as partial:
        grounder = GroundingInferencer(weights=weights)
        result = grounder(dict(points=scan, text=description.text), out=partial)
    print(format_result(result))
    for phrase in description.phrases or ():
        truth = objects.boxes[objects.rows(phrase.object_ids)[0], :3]
        name = description.text[slice(*phrase.span)]
        print(f"  The true center of {name} is ({', '.join(f'{value:.2f}' for value in truth)}).")
    command = ["ground", str(scan), "--weights", str(weights), "--text", description.text]
    program = [sys.executable, "-m", "visual_grounding"]
    print(f"Try your own sentence:\n  {shlex.join([*program, *command])}")
    print(f"To see the answer, open {page}")
