"""Serve a local web page for labelling boxes, sentences and phrases."""

import getpass
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InputError
from ..markdown import markdown_table
from .arguments import add_model_arguments, add_scan_arguments, load_grounder, positive_int
from .view import add_port_argument, serve

if TYPE_CHECKING:
    from ..web.annotation.files import AnnotationFiles


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        type=Path,
        help="a folder with your scans in scans/, or a folder of prepared scenes",
    )
    parser.add_argument(
        "--sentences",
        type=Path,
        help="for prepared scenes, the sentence file to label; it is created if it is missing",
    )
    parser.add_argument(
        "--text-file",
        type=Path,
        help="sentences to offer in turn, one per line; start a line with SCENE: to offer it "
        "in that scene alone",
    )
    parser.add_argument(
        "--annotator",
        help="the name to label under, which the page can change (default: your user name)",
    )
    add_port_argument(parser)

    add_model_arguments(parser)
    parser.add_argument(
        "--no-model", action="store_true", help="propose no boxes, and guess no labels"
    )
    parser.add_argument(
        "--min-score", type=float, help="propose no box that scores below this (default: 0.3)"
    )
    parser.add_argument(
        "--draws",
        type=positive_int,
        help="how many random subsamples of a scan to average over (default: by model size)",
    )
    add_scan_arguments(parser, with_room_options=True)
    parser.add_argument(
        "--classes",
        help="the class names, if the folder's objects are MMDetection3D's predictions",
    )

    reports = parser.add_argument_group("in place of serving the page")
    reports.add_argument(
        "--stats", action="store_true", help="print the statistics and the agreement"
    )
    reports.add_argument(
        "--export-phrases",
        type=Path,
        metavar="FILE",
        help="write the phrases in the form of PhraseRefer's nr3d++.json and scanrefer++.json",
    )


def run(args: Namespace) -> None:
    from ..web.annotation.export import export_phrases
    from ..web.annotation.files import AnnotationFiles

    keys = ("up_axis", "unit", "room_height", "box_origin", "classes")
    files = AnnotationFiles(args.folder, args.sentences, **{key: vars(args)[key] for key in keys})
    if not (args.stats or args.export_phrases):
        _serve(args, files)
    files.read()
    if args.export_phrases:
        count = export_phrases(files, args.export_phrases)
        print(f"Wrote {count} records to {args.export_phrases}")
    if args.stats or not args.export_phrases:
        _print_statistics(files)


def _serve(args: Namespace, files: AnnotationFiles) -> None:
    from ..apis.inputs import min_score_of
    from ..apis.sentences import read_sentence_file
    from ..io.outputs import holding
    from ..web.annotation.document import MAX_NAME
    from ..web.annotation.tool import AnnotationTool
    from ..web.annotation.workspace import Workspace

    name = getpass.getuser() if args.annotator is None else args.annotator.strip()
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError(f"--annotator must have from 1 to {MAX_NAME} characters")
    lines = read_sentence_file(args.text_file) if args.text_file else []
    min_score = min_score_of(vars(args))
    with holding(files.folder):
        workspace = Workspace(files)
        grounder = None if args.no_model else load_grounder(args)
        tool = AnnotationTool(workspace, grounder, args.port, name, lines, min_score)
        serve(tool, f"to annotate. Every change is saved in {files.folder}")


def _print_statistics(files: AnnotationFiles) -> None:
    from ..web.annotation.statistics import statistics

    print("\n\n".join(map(markdown_table, statistics(files))))
