"""ScanNet as MMDetection3D's own `create_data.py` leaves it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from ...errors import InputError, reading
from ...io.pickles import load_data_pickle
from ...io.scans import read_bin
from ...structures import Scene
from .scan import Scan, make_objects

# The NYU40 ids of the 18 classes that MMDetection3D lists boxes for.
_LISTED_CLASSES = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 24, 28, 33, 34, 36, 39}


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
    object_ids, nyu40_ids = (
        _read_mask(instances, len(points)) - 1,
        _read_mask(semantics, len(points)),
    )
    points = replace(points.moved(alignment), object_ids=object_ids)

    ids, first_points = np.unique(object_ids, return_index=True)
    classes = dict(zip(ids.tolist(), nyu40_ids[first_points].tolist(), strict=True))
    # The listed boxes come from the whole mesh, but have no ids and omit most classes.
    boxes = points.fit_boxes()
    fitted = np.array(list(boxes.values())).reshape(-1, 6)
    is_full_scan = bool((np.abs(listed[:, None] - fitted) < 1e-4).all(2).any(1).all())
    if not is_full_scan:
        with reading(f"{index}, {scene_id}"):
            boxes |= _match_listed_boxes(listed, boxes, classes)
    objects = make_objects(boxes, classes)
    return Scene(scene_id, points, objects, alignment, has_fitted_boxes=not is_full_scan)


def _match_listed_boxes(
    listed: np.ndarray, fitted: dict[int, np.ndarray], nyu40_ids: dict[int, int]
) -> dict[int, np.ndarray]:
    """Match each listed box to the object whose points lie inside it and fill it best."""
    ids = [id_ for id_ in fitted if nyu40_ids[id_] in _LISTED_CLASSES]
    fitted_boxes = np.array([fitted[id_] for id_ in ids]).reshape(-1, 1, 6)
    # (objects, boxes, 3): how much larger each listed box is than each fitted one.
    margins = listed[:, 3:] - fitted_boxes[..., 3:]
    is_inside = (margins / 2 - abs(listed[:, :3] - fitted_boxes[..., :3]) > -1e-3).all(2)
    rows, columns = linear_sum_assignment(np.where(is_inside, np.square(margins).sum(2), 1e6))
    if len(rows) < len(ids) or not is_inside[rows, columns].all():
        raise InputError("its boxes do not hold the labelled points. Export the scans again")
    return {ids[row]: listed[column] for row, column in zip(rows, columns, strict=True)}


def _read_mask(path: Path, num_points: int) -> np.ndarray:
    with reading(path):
        mask = np.fromfile(path, np.int64)
        if len(mask) != num_points:
            raise InputError(f"{len(mask)} labels for {num_points} points")
    return mask
