"""Reads each data set's annotation files into `Description` records."""

from .base import BaseReader
from .referit3d import ReferIt3DReader
from .scan_list import ScanListReader
from .scanrefer import ScanReferReader
from .sentences import SentenceReader, write_sentences

__all__ = [
    "BaseReader",
    "ReferIt3DReader",
    "ScanListReader",
    "ScanReferReader",
    "SentenceReader",
    "write_sentences",
]
