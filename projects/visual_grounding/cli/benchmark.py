"""Time HAM and the default model, against plain code and the machine's limit."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import TYPE_CHECKING

from ..errors import InputError
from ..markdown import markdown_table
from .arguments import add_dtype_argument, add_scan_arguments, positive_int

if TYPE_CHECKING:
    from ..benchmark.rows import Row

_TITLES = ("Work", "Time", "Limit", "Share of it", "All pass", "Plain or peer", "Speed-up")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scan", nargs="?", help="the scan to run on (default: a generated room)")
    add_scan_arguments(parser)
    add_dtype_argument(parser)
    parser.add_argument(
        "--only", choices=["ham", "default"], help="the model to time (default: both)"
    )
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

        from ..benchmark.clock import matmul_rates
        from ..benchmark.rows import ham_rows, plain_operators, voxel_rows
        from ..benchmark.workload import Settings, write_room

        device = args.device or get_device()
        print("Timing. On 2 cores this takes a few minutes; let nothing else run.")
        scan = args.scan or write_room(folder)
        settings = Settings(scan, args.up_axis, args.unit, device, args.repeats, args.dtype)
        rates = matmul_rates(device)
        if args.dtype not in rates:
            raise InputError(f"device {device} has no {args.dtype} matrix products to time")
        rows: dict[str, Row] = {}
        # First, as it fails if its word vectors cannot be downloaded.
        if args.only != "ham":
            rows |= voxel_rows(settings)
        if args.only != "default":
            rows |= ham_rows(settings, not args.no_plain)
    rate = max(value for name, value in rates.items() if name.startswith(args.dtype))
    if args.json:
        print(json.dumps({name: dict(asdict(row), rate=rate) for name, row in rows.items()}))
        return
    machine = (
        f"{torch.get_num_threads()} threads"
        if device == "cpu"
        else torch.cuda.get_device_name(device)
    )
    print(f"{machine}. GFLOP/s: " + ", ".join(f"{x:.0f} in {name}" for name, x in rates.items()))
    lines = ([name, *_cells(row, rate)] for name, row in rows.items())
    print(markdown_table([list(_TITLES), *lines]))
    print(f"The limit is the time of our matrix products at {rate:.0f} GFLOP/s.")
    if args.only == "default":
        return
    print(f"The plain form's point operators are {plain_operators(device).__name__}.")
    if not any(row.peak_gigabytes for row in rows.values()):
        print("The training process died, most likely for lack of memory.")
    elif not (args.no_plain or any(row.plain_peak_gigabytes for row in rows.values())):
        print("The plain form's training process died, most likely for lack of memory.")


def format_seconds(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.2 else f"{1000 * seconds:.1f} ms"


def _cells(row: Row, rate: float) -> list[str]:
    limit = None if row.gigaflop is None else row.gigaflop / rate
    return [
        _format_cost(row.seconds, row.peak_gigabytes),
        _format_cost(limit, None),
        "-" if limit is None else f"{limit / row.seconds:.0%}",
        _format_cost(row.all_pass, None),
        _format_cost(row.plain, row.plain_peak_gigabytes),
        "-" if row.plain is None else f"{row.plain / row.seconds:.1f}x",
    ]


def _format_cost(seconds: float | None, gigabytes: float | None) -> str:
    if seconds is None:
        return "-"
    time = format_seconds(seconds)
    return time if gigabytes is None else f"{time}, {gigabytes:.1f} GB"
