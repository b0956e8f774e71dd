"""Arguments that several commands take."""

import os
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from ..units import UNITS, UP_AXES, metres_per

if TYPE_CHECKING:
    from mmengine.config import Config

    from ..apis import GroundingInferencer


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


class _ConfigOptions(Action):
    """MMEngine's `DictAction`, imported only when used, and adding up when repeated."""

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


def add_frame_arguments(parser: Any, of_rooms: bool = True) -> None:
    """Add what says how a scene lies. Commands that only time a scan leave out the last two."""
    parser.add_argument(
        "--up-axis",
        choices=list(UP_AXES),
        type=str.lower,
        help="the axis nearest to up, if the room's shape does not tell; write --up-axis=-y for a "
        "minus",
    )
    parser.add_argument(
        "--unit", type=_unit, help=f"{', '.join(UNITS)}, or a number of metres (default: m)"
    )
    if of_rooms:
        parser.add_argument(
            "--room-height",
            type=float,
            metavar="METRES",
            help="from the floor to the top of the scene, for one whose scale is unknown",
        )
        parser.add_argument(
            "--box-origin",
            choices=["center", "bottom"],
            help="which point of a given box its center is (default: found from the boxes)",
        )


def add_scan_arguments(parser: ArgumentParser, of_rooms: bool = False) -> None:
    add_frame_arguments(parser, of_rooms)
    parser.add_argument("--device", help="such as cpu or cuda:0; a GPU by default, if any")


def add_scene_arguments(parser: ArgumentParser) -> None:
    """Add what `scene_inputs` reads, and the model."""
    parser.add_argument(
        "scan", nargs="?", help="PLY, PCD, LAS, E57, OBJ, glTF, USDZ, .npy, .bin or text columns"
    )
    parser.add_argument(
        "--objects", help="boxes to choose among, as JSON, CSV, or a RoomPlan or labelCloud file"
    )
    parser.add_argument("--weights", required=True, help="a checkpoint")
    parser.add_argument(
        "--draws",
        type=positive_int,
        help="how many random subsamples of the scan to average over (default: by model size)",
    )
    add_scan_arguments(parser, of_rooms=True)
    add_prediction_arguments(parser)


def load_grounder(args: Namespace) -> GroundingInferencer:
    from ..apis import GroundingInferencer

    return GroundingInferencer(weights=args.weights, device=args.device, draws=args.draws)


def scene_inputs(args: Namespace) -> dict[str, Any]:
    if args.scan is None and args.objects is None:
        raise InputError("give a scan, --objects, or both")
    return {"points": args.scan, "objects": args.objects, **scene_options(args)}


def scene_options(args: Namespace) -> dict[str, Any]:
    """Return the options that say how to read a scan and its boxes."""
    keys = ("up_axis", "unit", "room_height", "box_origin", "classes", "min_score")
    return {key: getattr(args, key) for key in keys}


def add_prediction_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("MMDetection3D's prediction JSON")
    group.add_argument(
        "--classes", help="the detector's: scannet, sunrgbd, s3dis, or names with commas between"
    )
    group.add_argument("--min-score", type=float, help="leave out boxes below it; 0.3 by default")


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
    parser.add_argument("--work-dir", help="where logs and checkpoints go")
    parser.add_argument("--launcher", choices=["none", "pytorch", "slurm", "mpi"], default="none")
    parser.add_argument("--local_rank", "--local-rank", type=int, default=0)
    parser.add_argument("--ceph", action="store_true", help="not supported")


def runner_config(args: Namespace) -> Config:
    if args.ceph:
        raise InputError("--ceph is not supported: scenes are memory-mapped from a local folder")
    from .. import plugin  # noqa: F401
    from ..engine.configs import load_config

    os.environ.setdefault("LOCAL_RANK", str(args.local_rank))
    config = load_config(args.config, {"launcher": args.launcher, **(args.cfg_options or {})})
    config.work_dir = args.work_dir or config.work_dir
    return config
