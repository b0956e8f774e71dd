"""Prepare scans or layouts for training and testing, or generate rooms."""

import shlex
from argparse import ArgumentParser, Namespace
from dataclasses import replace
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
        help="the kind of input. scannet: raw ScanNet folders; scannet-npy: ScanRefer's or "
        "VoteNet's .npy export; scannet-mmdet3d: MMDetection3D's processed ScanNet; "
        "scans: your own scans; layouts: objects without points; candidates: a "
        "detector's proposals for prepared scenes; rooms: the demo's generated rooms; "
        "interiors: generated rooms that look like real scans",
    )
    parser.add_argument(
        "--out-dir", type=Path, required=True, help="the folder to write the prepared data to"
    )
    parser.add_argument(
        "--max-points",
        type=positive_int,
        help="subsample each scene to at most this many points (default: all, but 200,000 "
        "for your own scans, and the generator's own number for generated rooms)",
    )

    scans = parser.add_argument_group("scans")
    scans.add_argument(
        "--root-path",
        type=Path,
        help="the input folder, or a layout file; required except for generated rooms",
    )
    scans.add_argument(
        "--objects",
        type=Path,
        help="a layout file that supplies raw labels and boxes (default: use the scans' own)",
    )
    scans.add_argument(
        "--label-map",
        type=Path,
        help="the path of scannetv2-labels.combined.tsv (default: searched for near the scans)",
    )
    scans.add_argument(
        "--workers", type=positive_int, help="how many processes to use (default: one per core)"
    )

    own_scans = parser.add_argument_group("your own scans")
    start = own_scans.add_mutually_exclusive_group()
    start.add_argument(
        "--weights",
        help="for scans, a checkpoint to fine-tune (default: the model in the package); for "
        "candidates, the detector to run",
    )
    start.add_argument(
        "--from-scratch", action="store_true", help="train a new small HAM instead of fine-tuning"
    )
    add_frame_arguments(own_scans)

    add_prediction_arguments(parser)

    rooms = parser.add_argument_group("generated rooms")
    rooms.add_argument(
        "--train-rooms",
        type=positive_int,
        default=TRAIN_ROOMS,
        help="how many training rooms to generate (default: %(default)s)",
    )
    rooms.add_argument(
        "--val-rooms",
        type=positive_int,
        default=VAL_ROOMS,
        help="how many validation rooms to generate (default: %(default)s)",
    )
    rooms.add_argument(
        "--meshes",
        type=Path,
        help="for interiors, a folder of Sweet Home 3D's furniture libraries (.sh3f), whose models "
        "then replace some of the generated shapes",
    )
    rooms.add_argument(
        "--seed", type=int, default=0, help="random seed for the rooms (default: %(default)s)"
    )


def run(args: Namespace) -> None:
    if args.dataset in ("rooms", "interiors"):
        from ..datasets.sources.generated import write_rooms
        from ..synthetic import DEMO, INTERIORS
        from ..synthetic.meshes import load_meshes

        splits = {"train": args.train_rooms, "val": args.val_rooms}
        preset = DEMO if args.dataset == "rooms" else INTERIORS
        if args.meshes is not None:
            preset = replace(preset, meshes=load_meshes(args.meshes))
        write_rooms(args.out_dir, splits, args.seed, args.max_points, preset, args.workers)
        print(f"Generated {sum(splits.values())} rooms in {args.out_dir}")
        return
    if args.root_path is None:
        raise InputError(f"{args.dataset} needs --root-path")
    if args.dataset == "scans":
        return _prepare_own_scans(args)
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


def _prepare_own_scans(args: Namespace) -> None:
    from .. import plugin  # noqa: F401
    from ..datasets.sources.own import prepare_own
    from ..engine.compact import DEFAULT_WEIGHTS
    from ..engine.own_config import reads_labels, starting_model, write_own_config

    weights = None if args.from_scratch else args.weights or str(DEFAULT_WEIGHTS)
    model = starting_model(weights)
    options = scene_options(args)
    options["boxes_suffice"] = reads_labels(model)
    data = prepare_own(args.root_path, args.out_dir, args.max_points, **options)
    config = write_own_config(data, model, weights, args.out_dir)
    print(f"Prepared {data.scenes}, with {len(data.mean_sizes)} classes. Now run:")
    print(f"  {shlex.join(['visual-grounding', 'train', str(config)])}")
