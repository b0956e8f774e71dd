"""Find the objects that sentences describe in a scan."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from ..errors import InputError
from .arguments import positive_int


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scan", help="a .ply, or MMDetection3D's .bin")
    parser.add_argument("--text", action="append", required=True, help="a sentence; repeatable")
    parser.add_argument("--weights", required=True, help="a checkpoint")
    parser.add_argument("--top-k", type=positive_int, default=1, help="objects per sentence")
    parser.add_argument("--up-axis", choices=["x", "y", "z"], default="z", type=str.lower)
    parser.add_argument("--unit", choices=["m", "cm", "mm"], default="m")
    parser.add_argument("--device", help="such as cpu or cuda:0; a GPU by default, if any")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--out", type=Path, help="also write the result to this .json file")


def run(args: Namespace) -> None:
    if args.out and args.out.suffix.lower() != ".json":
        raise InputError(f"{args.out}: --out must be a .json file")
    # MMEngine logs to standard output, which belongs to the result.
    with redirect_stdout(sys.stderr):
        from ..apis import GroundingInferencer

        grounder = GroundingInferencer(weights=args.weights, device=args.device)
        inputs = dict(points=args.scan, text=args.text, up_axis=args.up_axis, unit=args.unit)
        result = grounder(inputs, top_k=args.top_k)
    print(json.dumps(result) if args.json else format_result(result))
    if args.out:
        args.out.parent.mkdir(parents=True, exist_ok=True)
        args.out.write_text(json.dumps(result) + "\n")


def format_result(result: dict[str, Any]) -> str:
    lines = []
    for prediction in result["predictions"]:
        lines.append(prediction["text"])
        for item in prediction["objects"]:
            center, size = (", ".join(f"{v:.2f}" for v in item[key]) for key in ("center", "size"))
            lines.append(
                f"  {item['label']}  score {item['score']:.2f}  "
                f"center ({center})  size ({size})  yaw {item['yaw']:.2f}"
            )
    return "\n".join(lines)
