"""The alignment that ScanNet keeps beside a scan."""

from pathlib import Path

import numpy as np

from ...errors import InputError, reading
from .frame import Frame
from .rotations import yaw_of

_MAX_BYTES = 2**16
# One of ScanNet's own floors slopes by 15 degrees.
_MAX_TILT, _MAX_TURN, _MAX_OFFSET = np.radians(20), np.radians(8), 3.0


def alignment_file(scan: Path) -> Path | None:
    """`scene0000_00.txt` serves both `scene0000_00_vh_clean_2.ply` and `scene0000_00.bin`."""
    path = scan.parent / (scan.stem.partition("_vh_clean")[0] + ".txt")
    # A large one is the same scan, as text columns.
    return path if path.is_file() and path.stat().st_size < _MAX_BYTES else None


def read_alignment(path: Path) -> np.ndarray | None:
    """Return the `axisAlignment` in a ScanNet `.txt`. Test scans have none."""
    with reading(path):
        # A file of that name may be someone's notes, in any encoding.
        lines = path.read_text("utf-8-sig", errors="replace").splitlines()
    for line in lines:
        key, _, value = line.partition("=")
        if key.strip() == "axisAlignment":
            with reading(f"{path}, axisAlignment"):
                matrix = np.array(value.split(), float).reshape(4, 4)
                if not np.isfinite(matrix).all() or abs(np.linalg.det(matrix) - 1) > 0.01:
                    raise InputError("expected a rotation and a translation")
            return matrix
    return None


def fits_scan(alignment: np.ndarray, frame: Frame) -> bool:
    """Return whether the alignment fits this scan, which may have been transformed since."""
    change = alignment @ np.linalg.inv(frame.alignment)
    turn = abs((yaw_of(change) + np.pi / 4) % (np.pi / 2) - np.pi / 4)
    offset = np.linalg.norm(change[:3, 3])
    return bool(change[2, 2] > np.cos(_MAX_TILT) and turn < _MAX_TURN and offset < _MAX_OFFSET)
