"""Generate rooms, train a small HAM on them, test it and ground a sentence."""

import os
import shlex
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from .arguments import positive_int
from .ground import format_result
from .prepare import ROOM_POINTS, TRAIN_ROOMS, VAL_ROOMS

CONFIG = "ham/ham-tiny_1xb4-6e_rooms.py"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--work-dir", type=Path, default=Path("work_dirs/demo"))
    parser.add_argument("--train-rooms", type=positive_int, default=TRAIN_ROOMS)
    parser.add_argument("--val-rooms", type=positive_int, default=VAL_ROOMS)
    parser.add_argument("--seed", type=int, default=0, help="for the rooms and the training")


def run(args: Namespace) -> None:
    start = time.monotonic()
    from ..datasets.rooms import write_rooms

    rooms, weights = args.work_dir / "rooms", args.work_dir / "model.pth"
    print(f"[1/4] Generating {args.train_rooms + args.val_rooms} rooms in {rooms}", flush=True)
    write_rooms(rooms, {"train": args.train_rooms, "val": args.val_rooms}, args.seed, ROOM_POINTS)
    _train_and_test(rooms, weights, args.seed)
    print("[4/4] Grounding a sentence in a new room")
    _ground(weights, args.seed)
    print(f"Done in {(time.monotonic() - start) / 60:.1f} minutes.")


def _train_and_test(rooms: Path, weights: Path, seed: int) -> None:
    from .. import plugin  # noqa: F401
    from ..datasets import ShuffleSentences
    from ..engine.checkpoint import publish
    from ..engine.configs import build_runner, load_config

    print("[2/4] Training", flush=True)
    os.environ["VISUAL_GROUNDING_ROOMS"] = rooms.as_posix()
    options = {"work_dir": str(weights.parent), "log_level": "WARNING", "randomness.seed": seed}
    config = load_config(CONFIG, options)
    config.update(val_cfg=None, val_dataloader=None, val_evaluator=None)
    runner = build_runner(config)
    # From here on, so that the progress shows and the dump of the config does not.
    for handler in runner.logger.handlers:
        handler.setLevel("INFO")
    runner.train()
    publish(weights.with_name(f"epoch_{runner.epoch}.pth"), weights)

    print("[3/4] Testing on rooms that it never saw", flush=True)
    runner.test()
    runner.logger.handlers[0].setLevel("WARNING")
    runner.test_dataloader.dataset.pipeline = ShuffleSentences()
    accuracy = runner.test()["grounding/overall/acc@0.25"]
    print(f"With each room's sentences shuffled, Acc@0.25 is {100 * accuracy:.2f}%")


def _ground(weights: Path, seed: int) -> None:
    from ..apis import GroundingInferencer
    from ..datasets.rooms import generate_room
    from ..datasets.scan_files import write_ply

    scene, descriptions = generate_room("example", seed, ROOM_POINTS)
    assert scene.points is not None and scene.objects is not None
    scan, description = weights.with_name("room.ply"), descriptions[0]
    write_ply(scene.points, scan)
    result = GroundingInferencer(weights=weights)(dict(points=scan, text=description.text))
    truth = scene.objects.boxes[scene.objects.rows(description.target_ids)[0]]
    print(format_result(result))
    print(f"  The true center is ({', '.join(f'{value:.2f}' for value in truth[:3])}).")
    command = ["ground", str(scan), "--weights", str(weights), "--text", description.text]
    print(f"Try your own sentence:\n  visual-grounding {shlex.join(command)}")
