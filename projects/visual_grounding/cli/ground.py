"""Find the objects that sentences describe, in a scan or among given objects."""

import json
import math
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..markdown import markdown_table, printable
from ..status import in_words
from .arguments import (
    add_result_arguments,
    add_scene_arguments,
    add_viewpoint_argument,
    load_grounder,
    positive_int,
    scene_inputs,
    viewpoint_input,
)
from .startup import import_for_inference

COLUMNS = ["Label", "Score", "Center", "Size", "Yaw"]


def add_arguments(parser: ArgumentParser) -> None:
    add_scene_arguments(parser)
    parser.add_argument(
        "--text", action="append", default=[], help="a sentence to ground; may be repeated"
    )
    parser.add_argument(
        "--text-file", type=Path, help="a file of sentences to ground, one per line"
    )
    parser.add_argument(
        "--top-k",
        type=positive_int,
        default=1,
        help="how many objects to return per sentence (default: %(default)s)",
    )
    add_viewpoint_argument(parser)
    add_result_arguments(parser)


def run(args: Namespace) -> None:
    inputs = scene_inputs(args) | viewpoint_input(args)
    if not args.text and args.text_file is None:
        raise InputError("give --text or --text-file")
    # MMEngine logs to standard output, which must hold only the result.
    with redirect_stdout(sys.stderr):
        import_for_inference()
        from ..apis.sentences import read_sentence_file
        from ..io.outputs import check_named

        for path in args.out:
            check_named(path.expanduser(), [args.text_file, args.weights, args.detector])
        texts = args.text + (read_sentence_file(args.text_file) if args.text_file else [])
        grounder = load_grounder(args)
        result = grounder(
            dict(inputs, text=texts),
            top_k=args.top_k,
            out=args.out,
            return_points=args.return_points,
        )
    print(json.dumps(result) if args.json else format_result(result))


def format_result(result: dict[str, Any]) -> str:
    """Format the inferencer's result as a table per sentence."""
    parts = []
    for prediction in result["predictions"]:
        lines = [["Answer", *COLUMNS]]
        matches = prediction["matches"]
        lines += (format_object(str(n), item) for n, item in enumerate(matches, 1))
        others = (item for item in prediction["objects"] if item not in matches)
        lines += (
            format_object("runner-up" if matches else "nearest miss", item) for item in others
        )
        lines += (format_object(f'"{item["text"]}"', item) for item in prediction["phrases"])
        verdict = in_words(prediction["status"], len(matches))
        parts.append(f"{printable(prediction['text'])}\n{verdict}\n{markdown_table(lines)}")
    return "\n\n".join(parts)


def format_object(name: str, item: dict[str, Any], with_id: bool = True) -> list[str]:
    label = item["label"] + (f" (id {item['id']})" if with_id and "id" in item else "")
    center, size = (", ".join(f"{value:.2f}" for value in item[key]) for key in ("center", "size"))
    yaw = f"{round(math.degrees(item['yaw']))}°"
    return [printable(name, 40), printable(label, 40), f"{item['score']:.2f}", center, size, yaw]
