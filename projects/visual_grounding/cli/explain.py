"""Visualise HAM's sampled points and attention weights for one sentence."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import InputError
from .arguments import add_scene_arguments, load_grounder, scene_inputs


def add_arguments(parser: ArgumentParser) -> None:
    add_scene_arguments(parser)
    parser.add_argument("--text", required=True, help="the sentence to ground")
    parser.add_argument(
        "--out-dir", type=Path, required=True, help="the folder to write the figures to"
    )


def run(args: Namespace) -> None:
    if args.weights is None:
        raise InputError("give --weights of a HAM. The default model has no attention maps to draw")
    inputs = scene_inputs(args)
    from ..apis.explain import explain

    grounder = load_grounder(args)
    for path in explain(grounder, inputs, args.text, args.out_dir):
        print(f"Wrote {path}")
