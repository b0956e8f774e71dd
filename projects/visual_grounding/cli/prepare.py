"""Prepare scans or layouts for training and testing, or generate rooms."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import InputError
from .arguments import add_frame_arguments, add_prediction_arguments, positive_int, scene_options

TRAIN_ROOMS, VAL_ROOMS = 1200, 200


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        choices=[
            "scannet",
            "scannet-npy",
            "scannet-mmdet3d",
            "scans",
            "layouts",
            "candidates",
            "rooms",
            "interiors",
        ],
        help="raw ScanNet folders, ScanRefer's or VoteNet's .npy export, MMDetection3D's "
        "processed ScanNet, your own scans, objects without points, a detector's candidates for "
        "prepared scenes, the demo's generated rooms, or generated rooms that look like real scans",
    )
    parser.add_argument("--out-dir", type=Path, required=True)
    parser.add_argument("--max-points", type=positive_int, help="points to keep of each scene")

    scans = parser.add_argument_group("scans")
    scans.add_argument("--root-path", type=Path, help="the source's folder, or a layout file")
    scans.add_argument("--objects", type=Path, help="a layout file with raw labels and boxes")
    scans.add_argument(
        "--label-map", type=Path, help="scannetv2-labels.combined.tsv, if not near the scans"
    )
    scans.add_argument("--workers", type=positive_int, help="processes; one per core by default")

    own = parser.add_argument_group("your own scans")
    own.add_argument(
        "--weights", help="a checkpoint to fine-tune, or the detector whose candidates to save"
    )
    add_frame_arguments(own)

    add_prediction_arguments(parser)

    rooms = parser.add_argument_group("generated rooms")
    rooms.add_argument("--train-rooms", type=positive_int, default=TRAIN_ROOMS)
    rooms.add_argument("--val-rooms", type=positive_int, default=VAL_ROOMS)
    rooms.add_argument("--seed", type=int, default=0)


def run(args: Namespace) -> None:
    if args.dataset in ("rooms", "interiors"):
        from ..datasets.sources.generated import write_rooms
        from ..synthetic import DEMO, INTERIORS

        splits = {"train": args.train_rooms, "val": args.val_rooms}
        preset = DEMO if args.dataset == "rooms" else INTERIORS
        write_rooms(args.out_dir, splits, args.seed, args.max_points, preset)
        print(f"Generated {sum(splits.values())} rooms in {args.out_dir}")
        return
    if args.root_path is None:
        raise InputError(f"{args.dataset} needs --root-path")
    if args.dataset == "scans":
        return _prepare_own(args)
    if args.dataset == "candidates":
        return _cache_candidates(args)
    from ..datasets.sources import prepare_layouts, prepare_scenes

    if args.dataset == "layouts":
        print(prepare_layouts(args.root_path, args.out_dir, args.label_map, **scene_options(args)))
        return
    options = {key: getattr(args, key) for key in ("label_map", "objects", "max_points", "workers")}
    print(prepare_scenes(args.dataset, args.root_path, args.out_dir, **options))


def _cache_candidates(args: Namespace) -> None:
    if args.weights is None:
        raise InputError("candidates needs --weights, the detector's checkpoint")
    from ..apis.candidates import cache_candidates

    count = cache_candidates(args.weights, args.root_path, args.out_dir)
    print(f"Saved the candidates of {count} scenes in {args.out_dir}")


def _prepare_own(args: Namespace) -> None:
    from .. import plugin  # noqa: F401
    from ..datasets.sources.own import prepare_own
    from ..engine.own_config import starting_model, write_own_config

    model = starting_model(args.weights)
    data = prepare_own(args.root_path, args.out_dir, args.max_points, **scene_options(args))
    config = write_own_config(data, model, args.weights, args.out_dir)
    print(f"Prepared {data.scenes}, with {len(data.mean_sizes)} classes. Now run:")
    print(f"  {shlex.join(['visual-grounding', 'train', str(config)])}")
