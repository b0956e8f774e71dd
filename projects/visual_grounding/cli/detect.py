"""List the objects in a scan."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout

from ..markdown import markdown_table
from .arguments import add_model_arguments, add_result_arguments, add_scan_arguments, load_grounder
from .ground import COLUMNS, format_object


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scan", help="a point cloud or mesh, in any format that ground reads")
    add_model_arguments(parser)
    add_scan_arguments(parser)
    parser.add_argument(
        "--room-height",
        type=float,
        metavar="METRES",
        help="the room's height, for a scan whose unit is unknown",
    )
    parser.add_argument(
        "--min-score", type=float, help="leave out objects that score below this (default: 0.3)"
    )
    add_result_arguments(parser)
    parser.set_defaults(draws=1)


def run(args: Namespace) -> None:
    options = {key: vars(args)[key] for key in ("up_axis", "unit", "room_height", "min_score")}
    # MMEngine logs to standard output, which must hold only the result.
    with redirect_stdout(sys.stderr):
        from ..io.outputs import check_named

        for path in args.out:
            check_named(path.expanduser(), [args.weights, args.detector])
        inputs = dict(points=args.scan, **options)
        objects = load_grounder(args).detect(inputs, args.out, return_points=args.return_points)
    rows = (format_object(str(item["id"]), item, with_id=False) for item in objects)
    print(json.dumps(objects) if args.json else markdown_table([["Id", *COLUMNS], *rows]))
