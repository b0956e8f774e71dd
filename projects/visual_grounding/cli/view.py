"""Serve a local web page that grounds sentences in a scan as you type them."""

import warnings
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from threading import Event
from typing import TYPE_CHECKING

from .arguments import (
    add_scene_arguments,
    add_viewpoint_argument,
    load_grounder,
    positive_int,
    scene_inputs,
    viewpoint_input,
)

if TYPE_CHECKING:
    from ..web.server import LocalServer


def add_arguments(parser: ArgumentParser) -> None:
    add_scene_arguments(parser)
    parser.add_argument(
        "--top-k",
        type=positive_int,
        default=1,
        help="how many objects to show per sentence (default: %(default)s)",
    )
    add_viewpoint_argument(parser)
    add_port_argument(parser)


def add_port_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=8080,
        help="the port to serve on; if it is taken, the next free one (default: %(default)s)",
    )


def _port(text: str) -> int:
    if positive_int(text) > 65535:
        raise ArgumentTypeError(f"{text} is not a port, which is from 1 to 65535")
    return int(text)


def run(args: Namespace) -> None:
    inputs = scene_inputs(args) | viewpoint_input(args)
    from ..web.viewer import Viewer

    serve(Viewer(load_grounder(args), inputs, args.port, args.top_k), "and type a sentence")


def serve(server: LocalServer, purpose: str) -> None:
    """Print a page's address, and wait for Ctrl+C."""
    # The live page lists unknown words itself, and half-typed ones would flood the terminal.
    warnings.filterwarnings("ignore", "The model does not know")
    with suppress(KeyboardInterrupt):
        print(f"Open {server.url} {purpose}. Ctrl+C stops it.", flush=True)
        Event().wait()
    server.stop()
