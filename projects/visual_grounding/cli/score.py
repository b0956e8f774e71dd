"""Score a ScanRefer submission file, without running a model."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "predictions", type=Path, help="the submission: pred.json, or a .zip that holds it"
    )
    files = {
        "--annotations": "the sentences, such as ScanRefer_filtered_val.json",
        "--objects": "the ground-truth boxes: a layout file, or a folder of prepared scenes",
        "--label-map": "the path of scannetv2-labels.combined.tsv",
    }
    for flag, meaning in files.items():
        parser.add_argument(flag, type=Path, required=True, metavar="FILE", help=meaning)
    parser.add_argument(
        "--json",
        action="store_true",
        help="print the accuracies as JSON fractions instead of a table",
    )


def run(args: Namespace) -> None:
    from ..apis.scoring import score_submission
    from ..evaluation.table import format_tables

    rows = score_submission(args.predictions, args.annotations, args.objects, args.label_map)
    print(json.dumps(rows) if args.json else format_tables(rows))
