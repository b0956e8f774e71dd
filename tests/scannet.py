"""Generated rooms and sentences, in the files of ScanNet, ScanRefer, Multi3DRefer and ReferIt3D."""

import csv
import json
from collections import Counter
from dataclasses import replace

import numpy as np

from visual_grounding.io.layouts import objects_to_records
from visual_grounding.io.scans import write_ply
from visual_grounding.synthetic import generate_room

SCANS = ["scene0000_00", "scene0003_00", "scene0004_00"]
LABEL_MAP = "scannet/meta_data/scannetv2-labels.combined.tsv"
NUM_POINTS, MAX_OBJECTS = 2048, 80

_NYU40 = dict(wall=1, floor=2, cabinet=3, bed=4, chair=5, sofa=6, table=7, door=8, window=9)
_NYU40 |= {"bookshelf": 10, "desk": 14, "lamp": 35, "trash can": 39, "rug": 20}
# As in ScanNet, a raw scan is turned and lies metres from the origin.
_ALIGNMENT = np.array([[0.8, -0.6, 0, -1], [0.6, 0.8, 0, -7], [0, 0, 1, 0], [0, 0, 0, 1]])


def write_scannet(root):
    """Lay out the folder of `docs/data.md`, with the same scans and sentences in every split."""
    for folder in ("scannet/meta_data", "scanrefer", "multi3drefer", "referit3d", "layouts"):
        (root / folder).mkdir(parents=True)
    scenes, scanrefer, multi3drefer, referit3d = {}, [], [], []
    for name in SCANS:
        scene, descriptions = generate_room(name, num_points=NUM_POINTS)
        scenes[name] = objects_to_records(scene.objects)
        _write_scan(root / "scannet/scans" / name, scene, num_rugs=40 * (name == SCANS[0]))
        scanrefer += _scanrefer_records(scene.objects, descriptions[::4])
        multi3drefer += _multi3drefer_records(scene)
        referit3d += [_row(scene.objects, item) for item in descriptions if item.distractor_ids][:4]

    (root / "layouts/objects.json").write_text(json.dumps(scenes))
    labels = ["raw_category\tnyu40id", *(f"{label}\t{id_}" for label, id_ in _NYU40.items())]
    (root / LABEL_MAP).write_text("\n".join(labels))
    for split in ("train", "val", "test"):
        (root / f"scannet/meta_data/scannetv2_{split}.txt").write_text("\n".join(SCANS))
        (root / f"scanrefer/ScanRefer_filtered_{split}.json").write_text(json.dumps(scanrefer))
        (root / f"multi3drefer/multi3drefer_{split}.json").write_text(json.dumps(multi3drefer))
    for name in ("nr3d", "sr3d", "sr3d+"):
        with (root / f"referit3d/{name}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, referit3d[0])
            writer.writeheader()
            writer.writerows(referit3d)
    return root


def _write_scan(folder, scene, num_rugs):
    """Strips of the floor become rugs, to give a scene more objects than a model is offered."""
    folder.mkdir(parents=True)
    points, labels = scene.points, list(scene.objects.labels)
    segments = points.object_ids.copy()
    floor = np.flatnonzero(segments == labels.index("floor"))
    strips = floor[np.argsort(points.xyz[floor, 0])][: 3 * num_rugs]
    segments[strips] = len(labels) + np.arange(len(strips)) // 3
    groups = [
        dict(objectId=id_, label=label, segments=[id_])
        for id_, label in enumerate(labels + ["rug"] * num_rugs)
    ]
    raw = replace(points.moved(np.linalg.inv(_ALIGNMENT)), object_ids=None)
    write_ply(raw, folder / f"{scene.id}_vh_clean_2.ply")
    texts = {
        ".txt": f"axisAlignment = {' '.join(map(str, _ALIGNMENT.flat))}\n",
        ".aggregation.json": json.dumps(dict(segGroups=groups)),
        "_vh_clean_2.0.010000.segs.json": json.dumps(dict(segIndices=segments.tolist())),
    }
    for suffix, text in texts.items():
        (folder / f"{scene.id}{suffix}").write_text(text)


def _scanrefer_records(objects, descriptions):
    seen = Counter()
    for item in descriptions:
        (target,) = item.target_ids
        yield dict(
            scene_id=item.scene_id,
            object_id=str(target),
            object_name=objects.labels[target].replace(" ", "_"),
            ann_id=str(seen[target]),
            description=item.text,
        )
        seen[target] += 1


def _multi3drefer_records(scene):
    labels = scene.objects.labels
    for index, label in enumerate([*dict.fromkeys(labels), "piano"]):
        ids = [id_ for id_, other in enumerate(labels) if other == label]
        yield dict(
            scene_id=scene.id,
            object_name=label.replace(" ", "_"),
            ann_id=index,
            description=f"every {label}",
            object_ids=ids,
            eval_type=("zt_wo_d", "st_wo_d", "mt")[min(len(ids), 2)],
        )


def _row(objects, item):
    """Nr3D's columns and Sr3D's, with a sentence from one of Sr3D's templates."""
    (target,), label = item.target_ids, objects.labels[item.target_ids[0]]
    anchor = next(id_ for id_, other in enumerate(objects.labels) if other != label)
    text = f"find the {label} that is closest to the {objects.labels[anchor]}"
    ids = [target, *item.distractor_ids]
    return dict(
        scan_id=item.scene_id,
        target_id=target,
        utterance=text,
        tokens=text.split(),
        stimulus_id="-".join(map(str, [item.scene_id, label.replace(" ", "_"), len(ids), *ids])),
        mentions_target_class=True,
        correct_guess=True,
        instance_type=label,
        anchors_types=[objects.labels[anchor]],
        anchor_ids=[anchor],
    )
