"""Lists of scan ids, for scans without sentences."""

import re
from dataclasses import dataclass

from ...errors import InputError
from ...io.files import read_text
from ...registry import DATASETS
from ...structures import Description
from .base import BaseReader


@DATASETS.register_module()
@dataclass
class ScanListReader(BaseReader):
    """Reads one scan id per line, and gives each scan a placeholder sentence with no target.

    Args:
        with_spaces: Ids may have spaces. Otherwise a space is taken for two ids on one line.
    """

    ann_file: str
    with_spaces: bool = False

    def read(self) -> list[Description]:
        return [
            Description(name, "nothing") for name in read_scan_list(self.ann_file, self.with_spaces)
        ]


def read_scan_list(path: str, with_spaces: bool = False) -> list[str]:
    """Return the distinct ids. A garbled id is refused, as its sentences would be dropped."""
    names = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        # A spreadsheet adds quotes and empty cells, and joining files leaves byte-order marks.
        name = line.strip().strip("\ufeff\t ,;\"'")
        if not name.isprintable() or re.search('[,;"]' if with_spaces else '[ ,;"]', name):
            raise InputError(f"{path}, line {number}: expected one scan id, not {line[:80]!r}")
        if name:
            names.append(name)
    if not names:
        raise InputError(f"{path}: it lists no scans")
    return list(dict.fromkeys(names))
