"""Reads users' scans, and transforms them into the model's frame."""

from .arrays import read_bin
from .columns import points_from_columns
from .formats import FORMATS, read_scan, scan_files
from .frame import Frame, FrameOptions, describe_box
from .loading import load_scan
from .ply import read_ply, write_ply
from .sidecar import alignment_file, read_alignment

__all__ = [
    "FORMATS",
    "Frame",
    "FrameOptions",
    "alignment_file",
    "describe_box",
    "load_scan",
    "points_from_columns",
    "read_alignment",
    "read_bin",
    "read_ply",
    "read_scan",
    "scan_files",
    "write_ply",
]
