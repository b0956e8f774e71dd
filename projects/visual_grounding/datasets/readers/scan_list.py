"""Scans without sentences."""

from dataclasses import dataclass

from ...registry import DATASETS
from ...structures import Description
from ..files import read_text


@DATASETS.register_module()
@dataclass
class ScanListReader:
    """Reads a scan id from each line, and gives each scan a sentence that refers to nothing."""

    ann_file: str

    def read(self) -> list[Description]:
        names = dict.fromkeys(read_text(self.ann_file).split())
        return [Description(name, "nothing") for name in names]
