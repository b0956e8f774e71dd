"""Find the objects that sentences describe, in a scan or among given objects."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ..errors import InputError
from .arguments import add_prediction_arguments, add_scan_arguments, positive_int


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scan", nargs="?", help="a .ply, or MMDetection3D's .bin")
    parser.add_argument("--objects", help="a JSON file of boxes, for a model that does not detect")
    parser.add_argument("--text", action="append", required=True, help="a sentence; repeatable")
    parser.add_argument("--weights", required=True, help="a checkpoint")
    parser.add_argument("--top-k", type=positive_int, default=1, help="objects per sentence")
    add_scan_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--out", type=Path, help="also write the result to this .json file")
    add_prediction_arguments(parser)


def run(args: Namespace) -> None:
    if args.scan is None and args.objects is None:
        raise InputError("give a scan, --objects, or both")
    if args.out and args.out.suffix.lower() != ".json":
        raise InputError(f"{args.out}: --out must be a .json file")
    # MMEngine logs to standard output, which belongs to the result.
    with redirect_stdout(sys.stderr):
        from ..apis import GroundingInferencer

        grounder = GroundingInferencer(weights=args.weights, device=args.device)
        keys = ("objects", "text", "up_axis", "unit", "classes", "min_score")
        inputs = {key: getattr(args, key) for key in keys}
        result = grounder(dict(inputs, points=args.scan), top_k=args.top_k)
    print(json.dumps(result) if args.json else format_result(result))
    if args.out:
        args.out.parent.mkdir(parents=True, exist_ok=True)
        args.out.write_text(json.dumps(result) + "\n")


def format_result(result: dict[str, Any]) -> str:
    lines = []
    for prediction in result["predictions"]:
        lines.append(prediction["text"])
        lines += (f"  {_format_object(item)}" for item in prediction["objects"])
        lines += (f'    "{item["text"]}": {_format_object(item)}' for item in prediction["phrases"])
    return "\n".join(lines)


def _format_object(item: dict[str, Any]) -> str:
    name = item["label"] + (f"  id {item['id']}" if "id" in item else "")
    center, size = (", ".join(f"{value:.2f}" for value in item[key]) for key in ("center", "size"))
    box = f"center ({center})  size ({size})  yaw {item['yaw']:.2f}"
    return f"{name}  score {item['score']:.2f}  {box}"
