"""MMDetection3D's transforms, data set wrappers and ScanNet export."""

import pickle
import random
import re
from dataclasses import replace

import numpy as np
import pytest
import torch
from mmcv.transforms import BaseTransform
from mmdet3d.structures import DepthPoints

from tests.helpers import room_sample
from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.datasets.transforms.pipeline import build_step
from visual_grounding.errors import InputError
from visual_grounding.registry import TRANSFORMS
from visual_grounding.structures import box_iou, to_depth_boxes

FLIP = dict(type="RandomFlip3D", flip_ratio_bev_horizontal=1.0)
STOCK = [
    dict(type="PointSample", num_points=700),
    dict(type="RandomFlip3D", flip_ratio_bev_horizontal=0.5, flip_ratio_bev_vertical=0.5),
    dict(type="GlobalRotScaleTrans", rot_range=[-0.1, 0.1], translation_std=[0.1, 0.1, 0.1]),
    dict(type="RandomJitterPoints"),
    dict(type="PointShuffle"),
]


def saying(text, index=0):
    sample = room_sample(index, slice(1))
    return replace(sample, descriptions=(replace(sample.descriptions[0], text=text, phrases=None),))


def test_stock_transforms_train_beside_ours_and_repeat(tool):
    steps = [
        *STOCK,
        dict(type="RandomApply", transforms=[dict(type="RandomAffine3D"), FLIP], prob=0.5),
    ]
    lines = f"train_dataloader = dict(dataset=dict(pipeline={steps}))"
    logs = [tool("train", lines, f"--work-dir={name}") for name in "ab"]
    losses = [re.findall(r" loss: (\S+)", log) for log in logs]
    assert losses[0] and losses[0] == losses[1]


def test_a_test_names_its_stock_transforms(tool, checkpoint):
    lines = f"test_dataloader = dict(dataset=dict(pipeline={STOCK[:1]}))"
    assert "after PointSample" in tool("test", lines, checkpoint)


@pytest.mark.parametrize(
    "step",
    [FLIP, dict(type="GlobalRotScaleTrans", rot_range=[0.4, 0.4], scale_ratio_range=[1.2, 1.2])],
)
def test_a_scene_moves_as_mmdetection3d_moves_it(step):
    sample = saying("the chair")
    before, after = sample.scene, build_step(step)(sample).scene
    tips = before.points.xyz + before.points.normals
    expected = TRANSFORMS.build(step)(
        dict(
            points=DepthPoints(np.vstack([before.points.xyz, tips])),
            gt_bboxes_3d=to_depth_boxes(torch.tensor(before.objects.boxes)),
        )
    )
    (xyz, tips), boxes = np.split(expected["points"].numpy(), 2), expected["gt_bboxes_3d"]
    np.testing.assert_allclose(after.points.xyz, xyz, atol=1e-5)
    normals = (tips - xyz) / np.linalg.norm(tips - xyz, axis=1, keepdims=True)
    np.testing.assert_allclose(after.points.normals, normals, atol=1e-4)
    np.testing.assert_allclose(
        after.objects.boxes, np.c_[boxes.gravity_center, boxes.dims], atol=1e-5
    )


@pytest.mark.parametrize("seed", range(4))
def test_each_point_keeps_its_object_and_colour(seed):
    sample = room_sample(seed)
    source = replace(sample.scene.points, source_rows=np.arange(1024))
    sample = replace(sample, scene=replace(sample.scene, points=source))
    for step in STOCK:
        sample = build_step(step)(sample)
    points, objects = sample.scene.points, sample.scene.objects
    assert len(points) == 700 and (np.diff(points.source_rows) < 0).any()
    np.testing.assert_array_equal(points.colors, source.colors[points.source_rows])
    boxes = objects.boxes[objects.rows(points.object_ids)]
    assert (abs(points.xyz - boxes[:, :3]) < boxes[:, 3:] / 2 + 0.1).all()


@pytest.mark.parametrize("flip", [FLIP, dict(type="RandomFlip3D", flip_ratio_bev_vertical=1.0)])
@pytest.mark.parametrize(
    ("text", "handedness", "moves"),
    [("the chair", -1, True), ("the left chair", 1, True), ("the north wall", 1, False)],
)
def test_a_flip_keeps_sentences_true(flip, text, handedness, moves):
    sample = saying(text)
    result = build_step(flip)(sample)
    before, after = (s.scene.objects.boxes[:3, :2] for s in (sample, result))
    ratio = np.linalg.det(after[1:] - after[0]) / np.linalg.det(before[1:] - before[0])
    assert result.descriptions == sample.descriptions
    assert ratio == pytest.approx(handedness, abs=1e-4) and np.allclose(before, after) != moves


def test_a_free_turn_spares_compass_directions():
    step = build_step(dict(type="RandomAffine3D", max_degrees=[0, 0, 0], free_turn=1))
    assert step(saying("the chair")).scene.moves[0, 1] != 0
    assert step(saying("the north wall")).scene.moves[0, 1] == 0


@pytest.mark.parametrize("steps", [dict(type="HideClass"), [dict(type="HideClass")]])
def test_a_wrapper_does_not_let_the_answer_into_a_test(tool, checkpoint, steps):
    wrapped = dict(
        type="RandomChoice", transforms=[FLIP, dict(type="RandomApply", transforms=steps)]
    )
    lines = f"test_dataloader = dict(dataset=dict(pipeline=[{wrapped}]))"
    assert "for training only" in tool("test", lines, checkpoint, fails=True)


def test_a_scene_of_boxes_moves_with_its_detections():
    sample = saying("the chair")
    layout = replace(sample.scene, points=None, detections=sample.scene.objects)
    moved = build_step(STOCK[2])(replace(sample, scene=layout)).scene
    assert moved.points is None and not np.allclose(moved.objects.boxes, layout.objects.boxes)
    np.testing.assert_allclose(moved.detections.boxes, moved.objects.boxes, atol=1e-4)


def test_a_users_dict_transform_may_reorder_boxes_and_repeats():
    class ObjectShuffle(BaseTransform):
        def transform(self, results):
            order = random.sample(range(count := len(results["gt_labels_3d"])), count)
            return results | {key: results[key][order] for key in ("gt_bboxes_3d", "gt_labels_3d")}

    first, second = (build_step(dict(type=ObjectShuffle))(room_sample()).scene for _ in range(2))
    assert first.objects.ids.tolist() == second.objects.ids.tolist() != sorted(first.objects.ids)
    np.testing.assert_allclose(first.moves, np.eye(4), atol=1e-6)


def test_steps_that_cannot_work_say_why():
    class Mine(BaseTransform):
        def transform(self, sample):
            return sample.scene

    with pytest.raises(InputError, match="leave NormalizePointsColor out"):
        build_step(dict(type="NormalizePointsColor", color_mean=None))
    with pytest.raises(InputError, match="list its steps directly"):
        build_step(
            dict(type="MultiScaleFlipAug3D", transforms=[FLIP], img_scale=(1, 1), pts_scale_ratio=1)
        )
    with pytest.raises(InputError, match="leave ObjectNoise out"):
        build_step(dict(type="ObjectNoise"))
    with pytest.raises(InputError, match=r"Mine .* inherit from SampleTransform"):
        build_step(dict(type=Mine))(room_sample())


@pytest.mark.parametrize(
    ("dataset", "steps"),
    [
        ("dict(_delete_=True, type='RepeatDataset', times=3, dataset=own)", 3),
        ("dict(_delete_=True, type='ConcatDataset', datasets=[own, own])", 2),
        ("dict(indices=[0, 2], metainfo=dict(owner='us'))", 1),
    ],
)
def test_data_set_wrappers_and_options_train(tool, dataset, steps):
    lines = f"own = _base_.train_dataloader.dataset\ntrain_dataloader = dict(dataset={dataset})"
    assert re.search(rf"\[{steps}/{steps}\]", tool("train", lines))


def test_a_test_on_some_scenes(tool, checkpoint):
    output = tool("test", "test_dataloader = dict(dataset=dict(indices=2))", checkpoint)
    assert re.search(r"\| overall +\| +48 ", output) and "only the samples in indices" in output


def test_one_scene_id_is_not_taken_as_a_substring(tool, checkpoint):
    lines = "test_dataloader = dict(dataset=dict(exclude_scenes='val7_00001_copy'))"
    assert re.search(r"\| overall +\| +72 ", tool("test", lines, checkpoint))


def export(root, scans):
    """Write MMDetection3D's export of each scan's points, instances, NYU40 ids and boxes."""
    infos = []
    for name, (*arrays, boxes) in scans.items():
        kinds = dict(points="f4", instance_mask="i8", semantic_mask="i8")
        for (folder, kind), array in zip(kinds.items(), arrays, strict=True):
            (root / folder).mkdir(parents=True, exist_ok=True)
            array.astype(kind).tofile(root / folder / f"{name}.bin")
        info = dict(
            lidar_points=dict(lidar_path=f"{name}.bin"), pts_instance_mask_path=f"{name}.bin"
        )
        instances = [dict(bbox_3d=box.tolist()) for box in boxes]
        infos.append(info | dict(axis_align_matrix=np.eye(4).tolist(), instances=instances))
    (root / "scannet_infos_val.pkl").write_bytes(pickle.dumps(dict(data_list=infos)))
    assert not main(["prepare", "scannet-mmdet3d", f"--root-path={root}", f"--out-dir={root}/out"])
    return SceneStore(root / "out")


def test_the_subsampled_export_is_tested_without_a_layout_file(tool, rooms, checkpoint, tmp_path):
    store, scans = SceneStore(rooms / "scenes"), {}
    for scene in map(store.load, (name for name in store.ids() if name.startswith("val"))):
        points, ids = scene.points, scene.points.object_ids
        nyu40 = np.array([1 if name is None else 5 for name in scene.objects.classes])
        boxes = scene.objects.boxes[nyu40 == 5] + [0, 0, 0, 0.1, 0.1, 0.1]
        scans[scene.id] = np.c_[points.xyz, points.colors], ids + 1, nyu40[ids], boxes[::-1]
    prepared = export(tmp_path / "export", scans)
    for name, (*_, boxes) in scans.items():
        np.testing.assert_allclose(prepared.load(name).objects.boxes[: len(boxes)], boxes[::-1])
    lines = f"test_dataloader = dict(dataset=dict(scenes={str(prepared.root)!r}))"
    assert "fitted to a subsample in 3 scenes" in tool("test", lines, checkpoint)


def test_real_listed_boxes_find_their_objects(data, tmp_path):
    scans, truths = {}, {}
    for path in sorted(data.glob("scannet/processed/*_vert.npy")):
        name = path.name.removesuffix("_vert.npy")
        *arrays, rows = (
            np.load(path.with_name(f"{name}_{part}.npy"))
            for part in ("vert", "ins_label", "sem_label", "aligned_bbox")
        )
        listed = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 24, 28, 33, 34, 36, 39]
        truths[name] = rows[np.isin(rows[:, 6], listed)]
        scans[name] = *arrays, truths[name][:, :6]
    store = export(tmp_path, scans)
    for name, rows in truths.items():
        objects = store.load(name).objects
        found = objects.boxes[objects.rows(rows[:, 7].astype(int))]
        assert box_iou(torch.tensor(found), torch.tensor(rows[:, :6])).min() > 0.999, name
