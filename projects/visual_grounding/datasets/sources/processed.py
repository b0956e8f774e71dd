"""ScanNet as MMDetection3D's own `create_data.py` leaves it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ...errors import InputError, reading
from ...pickles import load_data_pickle
from ...structures import Scene
from ..scans import read_bin
from .scan import Scan, fit_boxes, make_objects


def find_processed(root: Path) -> list[Scan]:
    scans = []
    for index in sorted(root.glob("scannet_infos_*.pkl")):
        infos = load_data_pickle(index)
        with reading(f"{index} (expected MMDetection3D 1.x's format)"):
            for info in infos["data_list"]:
                name = Path(info["lidar_points"]["lidar_path"])
                folders = ("points", "instance_mask", "semantic_mask")
                files = [index, *(root / folder / name.name for folder in folders)]
                scans.append(Scan(name.stem, files, partial(_read, name.stem, info, files)))
    return scans


def _read(scene_id: str, info: dict[str, Any], files: list[Path], label_map: object) -> Scene:
    index, cloud, instances, semantics = files
    points = read_bin(cloud)
    if not info.get("pts_instance_mask_path"):
        return Scene(scene_id, points)
    with reading(f"{index}, {scene_id}"):
        alignment = np.array(info["axis_align_matrix"], float).reshape(4, 4)
        listed = np.array([item["bbox_3d"] for item in info["instances"]], float).reshape(-1, 6)
    object_ids, nyu40_ids = _mask(instances, len(points)) - 1, _mask(semantics, len(points))
    points = replace(points.moved(alignment), object_ids=object_ids)

    # The listed boxes have no ids and omit most classes, but they come from the whole mesh. So
    # they show whether these points are all of it, and boxes can be fitted to them.
    boxes = fit_boxes(points)
    fitted = np.array(list(boxes.values())).reshape(-1, 6)
    if not (np.abs(listed[:, None] - fitted) < 1e-4).all(2).any(1).all():
        return Scene(scene_id, points, None, alignment)
    ids, first_points = np.unique(object_ids, return_index=True)
    classes = dict(zip(ids.tolist(), nyu40_ids[first_points].tolist(), strict=True))
    return Scene(scene_id, points, make_objects(boxes, classes), alignment)


def _mask(path: Path, num_points: int) -> np.ndarray:
    with reading(path):
        mask = np.fromfile(path, np.int64)
        if len(mask) != num_points:
            raise InputError(f"{len(mask)} labels for {num_points} points")
    return mask
