"""Annotation readers. Each has a `read()` that returns a list of `Description`."""

from .referit3d import ReferIt3DReader
from .scan_list import ScanListReader
from .scanrefer import ScanReferReader
from .sentences import SentenceReader, write_sentences

__all__ = [
    "ReferIt3DReader",
    "ScanListReader",
    "ScanReferReader",
    "SentenceReader",
    "write_sentences",
]
