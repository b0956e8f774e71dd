"""Reads each data set's annotation files into `Description` records."""

from .base import BaseReader
from .multi3drefer import Multi3DReferReader
from .referit3d import ReferIt3DReader
from .scan_list import ScanListReader
from .scanrefer import ScanReferReader
from .sentences import SentenceReader, write_sentences

__all__ = [
    "BaseReader",
    "Multi3DReferReader",
    "ReferIt3DReader",
    "ScanListReader",
    "ScanReferReader",
    "SentenceReader",
    "write_sentences",
]
