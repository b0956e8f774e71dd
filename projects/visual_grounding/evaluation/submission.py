"""The ScanRefer benchmark's `pred.json`, and its archive."""

import json
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np

from ..datasets.readers.fields import parse_key, text_field
from ..datasets.scannet_classes import OTHERS
from ..errors import InputError, reading
from ..io.files import parse_id, read_json, unique_keys
from ..io.outputs import own_file
from ..structures import Description
from ..structures.points import affine

FILE_NAME = "pred.json"
MAX_BYTES = 2**27  # all of ScanRefer's training sentences would take a fifth of this
Key = tuple[str, int, str]

# The benchmark's order: around the top face, then around the bottom one.
_CORNERS = 0.5 * np.array(
    [(x, y, z) for z in (1, -1) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))]
)


def sentence_key(scene_id: str, object_id: object, ann_id: object) -> Key:
    """Return the key that identifies a sentence, whether its ids are numbers or strings."""
    return scene_id.strip(), parse_id(object_id), parse_key(ann_id)


def make_record(item: Description, box: np.ndarray, matrix: np.ndarray) -> dict[str, Any]:
    """Build a submission record, with the box's corners transformed by a 4x4 matrix."""
    corners = affine(box[:3] + _CORNERS * box[3:], matrix[:3, :3], matrix[:3, 3])
    return {
        "scene_id": item.scene_id,
        "object_id": str(item.target_ids[0] if item.annotated_id is None else item.annotated_id),
        "ann_id": item.key,
        "bbox": corners.tolist(),
        "unique_multiple": int("multiple" in item.subsets),
        "others": int(OTHERS in item.subsets),
    }


def write_submission(records: Iterable[dict[str, Any]], folder: Path) -> Path:
    """Write `pred.json` and `pred.zip`, and return the second."""
    file, archive = folder / FILE_NAME, folder / "pred.zip"
    with own_file(file) as partial:
        partial.write_text(json.dumps(list(records)))
    with own_file(archive) as partial, ZipFile(partial, "w", ZIP_DEFLATED) as zipped:
        zipped.write(file, FILE_NAME)
    return archive


def read_submission(path: Path) -> dict[Key, np.ndarray]:
    """Return each sentence's (6,) box, from the JSON file or its archive."""
    boxes: dict[Key, np.ndarray] = {}
    for number, record in enumerate(_read_records(path), 1):
        with reading(f"{path}, record {number}"):
            if not isinstance(record, dict):
                raise InputError("expected a JSON object")
            key = sentence_key(
                text_field(record, "scene_id"), record["object_id"], record["ann_id"]
            )
            if key in boxes:
                raise InputError(f"a duplicate prediction for {describe_key(key)}")
            boxes[key] = _box_from_corners(record["bbox"])
    return boxes


def describe_key(key: Key) -> str:
    return "{}, object {}, ann_id {}".format(*key)


def _read_records(path: Path) -> list[Any]:
    if path.suffix.lower() == ".7z":
        raise InputError(f"{path}: unpack it first, and give its {FILE_NAME}")
    if path.suffix.lower() != ".zip":
        with reading(path):
            _check_size(path.stat().st_size)
        return read_json(path, list)
    with reading(path, BadZipFile, zlib.error, RuntimeError), ZipFile(path) as zipped:
        if FILE_NAME not in zipped.namelist():
            raise InputError(f"the benchmark needs {FILE_NAME} at the top of the archive")
        _check_size(zipped.getinfo(FILE_NAME).file_size)
        records = json.loads(zipped.read(FILE_NAME), object_pairs_hook=unique_keys)
        if not isinstance(records, list):
            raise InputError(f"its {FILE_NAME} must be a JSON list")
        return records


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"the predictions are over {MAX_BYTES >> 20} MB")


def _box_from_corners(value: Any) -> np.ndarray:
    corners = np.array(value, object)
    if corners.shape != (8, 3) or not np.isfinite(corners := corners.astype(float)).all():
        raise InputError("bbox must be 8 corners of 3 finite numbers")
    low, high = corners.min(0), corners.max(0)
    return np.append((low + high) / 2, high - low)
