"""Arguments that several commands take."""

import os
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..units import UNITS, UP_AXES, metres_per
from .startup import import_for_inference

if TYPE_CHECKING:
    from mmengine.config import Config

    from ..apis import GroundingInferencer


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


class _ConfigOptions(Action):
    """MMEngine's `DictAction`, imported lazily. Repeated flags accumulate."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None
    ) -> None:
        from mmengine.config import DictAction

        if malformed := [value for value in values if "=" not in value]:
            parser.error(f"{option} takes key=value, not {malformed[0]!r}")
        DictAction(self.option_strings, self.dest)(parser, namespace, values, option)


def _unit(text: str) -> str:
    try:
        metres_per(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
    return text.lower()


def add_frame_arguments(parser: Any, with_room_options: bool = True) -> None:
    """Add the options that give a scene's orientation and scale.

    `with_room_options` adds `--room-height` and `--box-origin`, which timing commands do not need.
    """
    parser.add_argument(
        "--up-axis",
        choices=list(UP_AXES),
        type=str.lower,
        help="the axis that points most nearly up; write a negative one as --up-axis=-y "
        "(default: inferred from the room's shape)",
    )
    parser.add_argument(
        "--unit",
        type=_unit,
        help=f"the unit of the coordinates: {', '.join(UNITS)}, or a number of metres (default: m)",
    )
    if with_room_options:
        parser.add_argument(
            "--room-height",
            type=float,
            metavar="METRES",
            help="rescale a scene of unknown unit to this height from floor to top (default: "
            "no rescaling)",
        )
        parser.add_argument(
            "--box-origin",
            choices=["center", "bottom"],
            help="whether a given box's position is its centre or the centre of its bottom "
            "face (default: inferred from the boxes)",
        )


def add_scan_arguments(parser: ArgumentParser, with_room_options: bool = False) -> None:
    add_frame_arguments(parser, with_room_options)
    parser.add_argument(
        "--device",
        help="the device to run on, such as cpu or cuda:0 (default: a GPU if there is one)",
    )


def add_scene_arguments(parser: ArgumentParser) -> None:
    """Add the options that `scene_inputs` and `load_grounder` read."""
    parser.add_argument(
        "scan",
        nargs="?",
        help="a point cloud or mesh: PLY, PCD, LAS, E57, OBJ, glTF, USDZ, .npy, .bin or text "
        "columns",
    )
    parser.add_argument(
        "--objects",
        help="candidate boxes to choose among, as JSON, CSV, or a RoomPlan or labelCloud "
        "file (default: detect objects in the scan)",
    )
    add_model_arguments(parser)
    parser.add_argument(
        "--draws",
        type=positive_int,
        help="how many random subsamples of the scan to average over (default: by model size)",
    )
    add_scan_arguments(parser, with_room_options=True)
    add_prediction_arguments(parser)


def add_dtype_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dtype",
        choices=["float32", "bfloat16"],
        default="float32",
        help="the precision of the matrix products (default: %(default)s)",
    )


def add_model_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--weights", help="a checkpoint's path or URL (default: the model in the package)"
    )
    add_dtype_argument(parser)
    parser.add_argument(
        "--detector",
        metavar="CHECKPOINT_OR_URL",
        help="find the boxes with one of MMDetection3D's Group-Free-3D checkpoints for ScanNet",
    )


def add_viewpoint_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--viewpoint",
        nargs=6,
        type=float,
        metavar=("X", "Y", "Z", "DX", "DY", "DZ"),
        help='where the speaker stands and faces, in the scan\'s frame and unit, for "on my left"',
    )


def viewpoint_input(args: Namespace) -> dict[str, Any]:
    if args.viewpoint is None:
        return {}
    return {"viewpoint": dict(position=args.viewpoint[:3], facing=args.viewpoint[3:])}


def add_result_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print the result as JSON instead of a table"
    )
    parser.add_argument(
        "--out",
        type=Path,
        action="append",
        default=[],
        help="also save the result as .json, an .html page, a .png or .pdf figure, or a .ply "
        "point cloud; may be repeated",
    )
    parser.add_argument(
        "--return-points",
        action="store_true",
        help="add to the JSON each object's point_indices, which are rows of the scan",
    )


def load_grounder(args: Namespace) -> GroundingInferencer:
    import_for_inference()
    from ..apis import GroundingInferencer

    return GroundingInferencer(
        weights=args.weights,
        device=args.device,
        draws=args.draws,
        detector=args.detector,
        dtype=args.dtype,
    )


def scene_inputs(args: Namespace) -> dict[str, Any]:
    """Return the inferencer's input dict, without the text."""
    if args.scan is None and args.objects is None:
        raise InputError("give a scan, --objects, or both")
    return {"points": args.scan, "objects": args.objects, **scene_options(args)}


def scene_options(args: Namespace) -> dict[str, Any]:
    """Return the options that say how to read a scan and its boxes."""
    keys = ("up_axis", "unit", "room_height", "box_origin", "classes", "min_score")
    return {key: getattr(args, key) for key in keys}


def add_prediction_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("for objects in MMDetection3D's prediction JSON")
    group.add_argument(
        "--classes",
        help="the detector's class names, required for such a file: scannet, sunrgbd, s3dis, "
        "or a comma-separated list",
    )
    group.add_argument(
        "--min-score", type=float, help="ignore boxes that score below this (default: 0.3)"
    )


def add_config_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("config", help="a config file, or a shipped config such as ham/NAME.py")
    parser.add_argument(
        "--cfg-options",
        nargs="+",
        action=_ConfigOptions,
        metavar="KEY=VALUE",
        help='override config values; quote lists, as in key="[a,b]"',
    )


def add_runner_arguments(parser: ArgumentParser) -> None:
    """Add the flags that MMDetection3D's `train.py` and `test.py` share."""
    add_config_arguments(parser)
    parser.add_argument(
        "--work-dir",
        help="the folder for logs and checkpoints (default: the config's work_dir, or "
        "work_dirs/CONFIG_NAME)",
    )
    parser.add_argument(
        "--launcher",
        choices=["none", "pytorch", "slurm", "mpi"],
        default="none",
        help="the job launcher for a distributed run (default: %(default)s)",
    )
    parser.add_argument(
        "--local_rank",
        "--local-rank",
        type=int,
        default=0,
        help="this process's rank on its node, set by the launcher (default: %(default)s)",
    )
    parser.add_argument(
        "--ceph", action="store_true", help="MMDetection3D's flag for Ceph storage; not supported"
    )


def runner_config(args: Namespace) -> Config:
    """Register the plugin, and load the config with the command line's overrides."""
    if args.ceph:
        raise InputError("--ceph is not supported: scenes are memory-mapped from a local folder")
    from .. import plugin  # noqa: F401
    from ..engine.configs import load_config

    os.environ.setdefault("LOCAL_RANK", str(args.local_rank))
    config = load_config(args.config, {"launcher": args.launcher, **(args.cfg_options or {})})
    config.work_dir = args.work_dir or config.work_dir
    return config
