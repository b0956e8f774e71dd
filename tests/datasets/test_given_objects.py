"""Layouts, detections, contexts and 2D features."""

import json
import os
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
from mmdet3d.apis.inferencers.base_3d_inferencer import Base3DInferencer
from mmdet3d.structures import Box3DMode, DepthInstance3DBoxes, Det3DDataSample
from mmengine.structures import InstanceData

from tests.given import write_views
from tests.helpers import room_sample
from visual_grounding.cli import main
from visual_grounding.datasets import DrawContext, GroundingDataset, SceneStore
from visual_grounding.datasets.sources import prepare_layouts
from visual_grounding.datasets.views import draw_views
from visual_grounding.errors import InputError

CHAIR = dict(id=4, label="office chair", center=[1, 2, 0.45], size=[0.6, 0.5, 0.9])


def prepare(tmp_path, content, out="out"):
    (tmp_path / "layout.json").write_text(json.dumps(content))
    prepare_layouts(tmp_path / "layout.json", tmp_path / out)
    return SceneStore(tmp_path / out)


def test_real_layouts_are_stored_as_they_are(data, real_layouts):
    layouts = json.loads((data / "layouts/objects.json").read_text())
    assert len(list(real_layouts.iterdir())) == len(layouts) == 1358
    scene, records = SceneStore(real_layouts).load("scene0030_00"), layouts["scene0030_00"]
    assert scene.points is None and scene.objects.scores is None
    assert scene.objects.boxes.tolist() == [record["center"] + record["size"] for record in records]
    assert scene.objects.colors.tolist() == [record["color"] for record in records]


def test_mmdetection3ds_own_prediction_file(tmp_path):
    boxes = DepthInstance3DBoxes(torch.rand(3, 7) * 3)
    labels, scores = torch.tensor([2, 5, 17]), torch.tensor([0.9, 0.1, 0.4])
    result = Det3DDataSample(metainfo=dict(lidar_path="room.bin", box_mode_3d=Box3DMode.DEPTH))
    result.pred_instances_3d = InstanceData(bboxes_3d=boxes, labels_3d=labels, scores_3d=scores)
    Base3DInferencer.pred2dict(None, result, str(tmp_path))

    command = [
        "prepare",
        "layouts",
        "--root-path",
        f"{tmp_path}/preds",
        "--out-dir",
        f"{tmp_path}/out",
    ]
    assert main(command) == 1 and main([*command, "--classes", "scannet"]) == 0
    objects = SceneStore(tmp_path / "out").load("room").objects
    low, high = boxes.corners[[0, 2]].aminmax(dim=1)
    assert (objects.ids.tolist(), objects.labels) == ([0, 2], ("chair", "garbage bin"))
    np.testing.assert_allclose(
        objects.boxes, torch.cat([(low + high) / 2, high - low], 1), atol=1e-5
    )


def test_a_layout_replaces_only_its_own_kind(tmp_path, rooms):
    prepare(tmp_path, {"a": [CHAIR]})
    assert prepare(tmp_path, {"a": [CHAIR | dict(id=5)]}).load("a").objects.ids == [5]
    with pytest.raises(InputError, match="holds true objects, which would be lost"):
        prepare(tmp_path, {"new": [CHAIR], "a": [CHAIR | dict(score=0.5)]})
    assert os.listdir(tmp_path / "out") == ["a"]
    shutil.copytree(rooms / "scenes", tmp_path / "scans")
    with pytest.raises(InputError, match="holds a scan's points"):
        prepare(tmp_path, {"val7_00000": [CHAIR]}, "scans")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"a": [CHAIR | dict(size=[1, 2])]}, r"scene a: object \d+: size must have at least 3"),
        ({"a": [CHAIR | dict(score=float("nan"))]}, "score must be a finite number"),
        ({"a": "chair"}, "expected a list of objects"),
        ({}, "no layouts here"),
        ({"bboxes_3d": [], "box_type_3d": "Camera"}, "type Camera"),
    ],
)
def test_a_bad_layout_is_named(tmp_path, content, message):
    with pytest.raises(InputError, match=rf"layout\.json.*{message}"):
        prepare(tmp_path, content)


@pytest.mark.parametrize("keep_mentioned", [False, True])
def test_a_context_has_the_target_and_its_namesakes(keep_mentioned):
    sample = room_sample()
    objects, lost = sample.scene.objects, 0
    for item in DrawContext(4, keep_mentioned)(sample).descriptions:
        label = objects.labels[objects.rows(item.target_ids)[0]]
        namesakes = {
            i for i, name in zip(objects.ids, objects.labels, strict=True) if name == label
        }
        mentioned = {id_ for phrase in item.phrases for id_ in phrase.object_ids}
        kept = namesakes | (mentioned if keep_mentioned else set())
        assert kept <= set(item.context_ids) and len(item.context_ids) == max(4, len(kept))
        lost += len(mentioned - set(item.context_ids))
    assert (lost == 0) == keep_mentioned


def test_detections_are_given_whole_and_move_with_the_scene(rooms, tmp_path):
    names = [f"val7_{index:05}" for index in range(3)]
    options = dict(
        scenes=rooms / "scenes",
        annotations=dict(type="SentenceReader", ann_file=rooms / "val.json"),
        pipeline=[dict(type="DrawContext", max_objects=2), dict(type="RandomAffine3D")],
        detections=prepare(tmp_path, dict.fromkeys(names[:2], (CHAIR,))).root,
    )
    with pytest.raises(InputError, match="no detections for val7_00002"):
        GroundingDataset(**options)
    sample = GroundingDataset(**options, only_scenes=names[:2])[0]
    assert sample.descriptions[0].context_ids is None and sample.scene.given.labels == (
        "office chair",
    )
    moved = sample.scene.alignment @ [*CHAIR["center"], 1]
    np.testing.assert_allclose(sample.scene.given.boxes[0, :3], moved[:3])


def test_each_object_draws_one_of_its_real_views(tmp_path):
    rng, objects = np.random.default_rng(0), room_sample().scene.objects
    objects = replace(objects, ids=objects.ids[::-1])
    content = write_views(tmp_path / "a.npy", len(objects), rng)
    parts = (
        content["obj_feat"],
        content["obj_coord"] / [1296, 968, 1296, 968],
        content["camera_pose"],
    )
    expected, seen = np.concatenate(parts, 2)[objects.ids + 1, :, :-4].astype(np.float32), set()
    for _ in range(30):
        views = draw_views(objects, tmp_path / "a.npy", rng).views
        rows, slots = (expected == views[:, None]).all(2).nonzero()
        assert len(rows) == len(objects)
        seen |= set(zip(objects.ids.tolist(), slots.tolist(), strict=True))
    assert seen == {(id_, slot) for id_ in objects.ids for slot in range(max(id_ % 4, 1))}


def test_a_file_of_views_cannot_run_code(tmp_path):
    np.save(tmp_path / "a.npy", {"obj_feat": os.getcwd})
    with pytest.raises(InputError, match=r"a\.npy: refusing to load posix\.getcwd"):
        draw_views(room_sample().scene.objects, tmp_path / "a.npy", None)


def test_detections_are_not_taken_for_the_true_objects(tmp_path):
    store = prepare(tmp_path, {"a": [CHAIR | dict(score=0.5)]})
    (tmp_path / "set.json").write_text('[{"scene_id": "a", "text": "it", "target_ids": [4]}]')
    with pytest.raises(InputError, match="holds a detector's objects"):
        GroundingDataset(store.root, dict(type="SentenceReader", ann_file=tmp_path / "set.json"))
