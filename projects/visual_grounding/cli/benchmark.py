"""Time HAM at the paper's size, against a plain (unoptimised) implementation."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import TYPE_CHECKING

from ..markdown import markdown_table
from .arguments import add_scan_arguments, positive_int

if TYPE_CHECKING:
    from ..benchmark.rows import Row

_TITLES = ("Work", "Time", "In the unit", "Limit", "All pass", "Plain form", "Speed-up")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scan", nargs="?", help="the scan to run on (default: a generated room)")
    add_scan_arguments(parser)
    parser.add_argument(
        "--repeats",
        type=positive_int,
        default=5,
        help="how many timed calls to take the median of (default: %(default)s)",
    )
    parser.add_argument(
        "--no-plain",
        action="store_true",
        help="skip the plain implementation, which is slow and needs much memory",
    )
    parser.add_argument(
        "--json", action="store_true", help="print the result as JSON instead of a table"
    )


def run(args: Namespace) -> None:
    from tempfile import TemporaryDirectory

    with redirect_stdout(sys.stderr), TemporaryDirectory() as folder:
        import torch
        from mmengine.device import get_device

        from ..benchmark.rows import plain_operators, run_rows
        from ..benchmark.workload import Settings, write_room

        device = args.device or get_device()
        print("Timing. On 2 cores this takes a few minutes; let nothing else run.")
        settings = Settings(
            args.scan or write_room(folder), args.up_axis, args.unit, device, args.repeats
        )
        rows = run_rows(settings, not args.no_plain)
    if args.json:
        print(json.dumps({name: asdict(row) for name, row in rows.items()}))
        return
    machine = (
        f"{torch.get_num_threads()} threads"
        if device == "cpu"
        else torch.cuda.get_device_name(device)
    )
    rates = [row.rate for row in rows.values()]
    print(f"{machine}, {min(rates):.0f} to {max(rates):.0f} GFLOP/s in float32 matrix products")
    print(markdown_table([list(_TITLES), *([name, *_cells(row)] for name, row in rows.items())]))
    print("The unit is seconds x GFLOP/s. The limit is the GFLOP in our matrix products.")
    print(f"The plain form's point operators are {plain_operators(device).__name__}.")
    if not any(row.peak_gigabytes for row in rows.values()):
        print("The training process died, most likely for lack of memory.")
    elif not (args.no_plain or any(row.plain_peak_gigabytes for row in rows.values())):
        print("The plain form's training process died, most likely for lack of memory.")


def format_seconds(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.2 else f"{1000 * seconds:.1f} ms"


def _cells(row: Row) -> list[str]:
    return [
        _format_cost(row.seconds, row.peak_gigabytes),
        f"{row.seconds * row.rate:.1f}",
        "-" if row.gigaflop is None else f"{row.gigaflop:.1f}",
        _format_cost(row.all_pass, None),
        _format_cost(row.plain, row.plain_peak_gigabytes),
        "-" if row.plain is None else f"{row.plain / row.seconds:.1f}x",
    ]


def _format_cost(seconds: float | None, gigabytes: float | None) -> str:
    if seconds is None:
        return "-"
    time = format_seconds(seconds)
    return time if gigabytes is None else f"{time}, {gigabytes:.1f} GB"
