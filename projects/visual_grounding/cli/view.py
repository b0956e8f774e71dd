"""Serve a local web page that grounds sentences in a scan as you type them."""

import warnings
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from threading import Event

from .arguments import add_scene_arguments, load_grounder, positive_int, scene_inputs


def add_arguments(parser: ArgumentParser) -> None:
    add_scene_arguments(parser)
    parser.add_argument(
        "--top-k",
        type=positive_int,
        default=1,
        help="how many objects to show per sentence (default: %(default)s)",
    )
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
    inputs = scene_inputs(args)
    from ..web.viewer import Viewer

    # The page lists unknown words itself, and half-typed ones would flood the terminal.
    warnings.filterwarnings("ignore", "The model does not know")
    grounder = load_grounder(args)
    viewer = Viewer(grounder, inputs, args.port, args.top_k)
    print(f"Open {viewer.url} and type a sentence. Ctrl+C stops it.", flush=True)
    with suppress(KeyboardInterrupt):
        Event().wait()
    viewer.stop()
