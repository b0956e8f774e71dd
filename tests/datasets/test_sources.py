import json
import pickle

import numpy as np
import pytest
from plyfile import PlyData, PlyElement

from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.datasets.sources import prepare_scenes
from visual_grounding.errors import InputError

# Three flat squares: a floor, a fridge and a lamp. The alignment is a quarter turn and a shift.
SQUARE = np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]], np.float32)
XYZ = np.concatenate([SQUARE * 4, SQUARE[:, [0, 2, 1]] + [1, 1, 0], SQUARE * 0.5 + [2, 3, 1]])
NORMALS = np.repeat([[0, 0, 1], [0, -1, 0], [0, 0, 1]], 4, 0)
ALIGNMENT = np.array([[0, -1, 0, 2], [1, 0, 0, -2], [0, 0, 1, 0], [0, 0, 0, 1]], float)
ALIGNED = XYZ @ ALIGNMENT[:3, :3].T + ALIGNMENT[:3, 3]
BOXES = np.array([[0, 0, 0, 4, 4, 0], [1, -0.5, 0.5, 0, 1, 1], [-1.25, 0.25, 1, 0.5, 0.5, 0]])
LABELS, NYU40 = ("floor", "mini fridge", "lamp"), np.array([2, 24, 35])
INSTANCES, COLORS = np.repeat([1, 2, 3], 4), np.full((12, 3), 200)


@pytest.fixture
def root(tmp_path):
    rows = ["raw_category\tnyu40id", *map("{}\t{}".format, LABELS, NYU40, strict=True)]
    (tmp_path / "scannetv2-labels.combined.tsv").write_text("\r\n".join(rows))
    records = [
        dict(id=i, label=label, center=box[:3], size=box[3:])
        for i, (label, box) in enumerate(zip(LABELS, (BOXES + 1e-4).tolist(), strict=True))
    ]
    (tmp_path / "objects.json").write_text(json.dumps({"s": records}))
    return tmp_path


def write_raw(root, name="s", groups=None, labelled=True):
    folder = root / ("scans" if labelled else "scans_test") / name
    folder.mkdir(parents=True)
    columns = [*XYZ.T.astype("f4"), *COLORS.T.astype("u1")]
    vertices = np.rec.fromarrays(columns, names="x,y,z,red,green,blue")
    triangles = [([s, s + i, s + i + 1],) for s in (0, 4, 8) for i in (1, 2)]
    faces = np.array(triangles, [("vertex_indices", "i4", 3)])
    elements = [PlyElement.describe(vertices, "vertex"), PlyElement.describe(faces, "face")]
    PlyData(elements).write(folder / f"{name}_vh_clean_2.ply")
    (folder / f"{name}.txt").write_text("colorHeight = 968\n")
    if labelled:
        (folder / f"{name}.txt").write_text(
            f"axisAlignment = {' '.join(map(str, ALIGNMENT.flat))}\n"
        )
        segments = {"segIndices": (INSTANCES * 10).tolist()}
        (folder / f"{name}_vh_clean_2.0.010000.segs.json").write_text(json.dumps(segments))
        groups = groups or [(i, label, [10 * i + 10]) for i, label in enumerate(LABELS)]
        records = [dict(objectId=i, label=label, segments=parts) for i, label, parts in groups]
        (folder / f"{name}.aggregation.json").write_text(json.dumps({"segGroups": records}))
    return folder


def write_npy(root, **arrays):
    for part, array in arrays.items():
        np.save(root / f"s_{part}.npy", array)


def write_processed(root, rows=slice(None)):
    arrays = dict(points=np.c_[XYZ, COLORS].astype("f4"), instance_mask=INSTANCES)
    for folder, array in (arrays | dict(semantic_mask=NYU40[INSTANCES - 1])).items():
        (root / folder).mkdir()
        array[rows].tofile(root / folder / "s.bin")
    info = dict(
        lidar_points=dict(num_pts_feats=6, lidar_path="s.bin"),
        pts_instance_mask_path="s.bin",
        axis_align_matrix=ALIGNMENT.tolist(),
        instances=[dict(bbox_3d=BOXES[1].tolist(), bbox_label_3d=12)],
    )
    (root / "scannet_infos_train.pkl").write_bytes(pickle.dumps({"data_list": [info]}))


def prepared(source, root, name="s", **options):
    prepare_scenes(source, root, root / "out", workers=1, **options)
    return SceneStore(root / "out").load(name)


def assert_whole(scene, atol=1e-6):
    np.testing.assert_allclose(scene.points.xyz, ALIGNED, atol=1e-6)
    np.testing.assert_allclose(scene.objects.boxes, BOXES, atol=atol)
    assert scene.points.object_ids.tolist() == (INSTANCES - 1).tolist()
    assert scene.objects.classes == (None, "refrigerator", "others")


def test_raw(root):
    write_raw(root)
    scene = prepared("scannet", root)
    assert_whole(scene)
    assert scene.objects.labels == LABELS and not scene.estimated_normals
    np.testing.assert_allclose(scene.points.normals, NORMALS @ ALIGNMENT[:3, :3].T, atol=1e-6)
    np.testing.assert_array_equal(scene.alignment, ALIGNMENT)


def test_a_test_scan_stays_in_its_frame(root):
    write_raw(root, labelled=False)
    scene = prepared("scannet", root)
    assert scene.objects is None and scene.points.object_ids is None
    np.testing.assert_array_equal(scene.points.xyz, XYZ)


def test_a_shared_segment_goes_to_the_later_group(root):
    write_raw(root, groups=[(0, "table", [30]), (1, "lamp", [30])])
    scene = prepared("scannet", root)
    assert scene.objects.ids.tolist() == [1]
    assert scene.points.object_ids.tolist() == [-1] * 8 + [1] * 4


def test_thinning_keeps_the_boxes_of_the_whole_mesh(root):
    write_raw(root)
    scene = prepared("scannet", root, max_points=5)
    np.testing.assert_allclose(scene.objects.boxes, BOXES)
    np.testing.assert_allclose(scene.points.xyz, ALIGNED[scene.points.source_rows])
    assert len(scene.points) == 5


def test_scanrefers_export(root):
    write_npy(
        root,
        vert=np.c_[XYZ, COLORS, NORMALS],
        aligned_vert=np.c_[ALIGNED, COLORS, NORMALS],
        ins_label=INSTANCES.astype("u4"),
        aligned_bbox=np.c_[BOXES, NYU40, range(3)][1:],
    )
    scene = prepared("scannet-npy", root)
    assert scene.objects.labels == ("refrigerator", "others")
    np.testing.assert_allclose(scene.points.normals, NORMALS @ ALIGNMENT[:3, :3].T, atol=1e-6)

    scene = prepared("scannet-npy", root, objects=root / "objects.json")
    assert_whole(scene, atol=2e-4)
    assert scene.objects.labels == LABELS
    np.testing.assert_array_equal(scene.objects.boxes[1:], BOXES[1:])


def test_votenets_export_needs_a_layout_in_its_frame(root):
    write_npy(root, vert=np.c_[XYZ, COLORS], ins_label=INSTANCES.astype("u4"))
    with pytest.raises(InputError, match=r"s: .*--objects"):
        prepared("scannet-npy", root)
    with pytest.raises(InputError, match=r"objects.json.*frames or ids differ"):
        prepared("scannet-npy", root, objects=root / "objects.json")
    write_npy(root, vert=np.c_[ALIGNED, COLORS])
    scene = prepared("scannet-npy", root, objects=root / "objects.json")
    assert_whole(scene, atol=2e-4)
    assert scene.estimated_normals


def test_mmdetection3ds_export(root):
    write_processed(root)
    assert_whole(prepared("scannet-mmdet3d", root))


def test_boxes_are_never_fitted_to_a_subsample(root):
    write_processed(root, rows=[0, 1, 4, 5, 8, 9])
    scene = prepared("scannet-mmdet3d", root)
    assert scene.has_fitted_boxes and scene.objects.classes == (None, "refrigerator", "others")
    np.testing.assert_allclose(scene.objects.boxes[1], BOXES[1])
    assert not np.allclose(scene.objects.boxes[2], BOXES[2], atol=1e-3)

    scene = prepared("scannet-mmdet3d", root, objects=root / "objects.json")
    assert not scene.has_fitted_boxes
    np.testing.assert_allclose(scene.objects.boxes, BOXES, atol=2e-4)


def test_a_bad_scan_is_named_and_the_run_resumes(root, capsys):
    write_raw(root, "good")
    mesh = write_raw(root, "bad") / "bad_vh_clean_2.ply"
    whole = mesh.read_bytes()
    mesh.write_bytes(whole[:-20])
    command = ["prepare", "scannet", "--root-path", str(root), "--out-dir", str(root / "out")]
    assert main(command) == 1
    assert "bad_vh_clean_2.ply" in capsys.readouterr().err
    mesh.write_bytes(whole)
    assert main(command) == 0
    assert "Prepared 1 scenes in" in (out := capsys.readouterr().out) and "1 were up to date" in out


def test_the_raw_scan_gives_scanrefers_published_boxes(data, tmp_path):
    prepare_scenes("scannet", data / "scannet", tmp_path)
    objects = SceneStore(tmp_path).load("scene0000_00").objects
    published = np.load(data / "scannet/processed/scene0000_00_aligned_bbox.npy")
    detected = np.array([name is not None for name in objects.classes])
    assert objects.ids[detected].tolist() == published[:, 7].tolist() and len(published) == 56
    np.testing.assert_allclose(objects.boxes[detected], published[:, :6], atol=1e-5, rtol=0)


def test_real_exports_keep_their_published_boxes(data, real_scenes):
    published = np.load(data / "scannet/processed/scene0006_01_aligned_bbox.npy")
    objects = SceneStore(real_scenes).load("scene0006_01").objects
    np.testing.assert_array_equal(objects.boxes[objects.rows(published[:, 7])], published[:, :6])
    assert {"wall", "floor"} <= set(objects.labels)


@pytest.mark.parametrize(
    ("xyz", "spoil", "message"), [(XYZ, 0, "frames"), (ALIGNED, np.nan, "finite")]
)
def test_an_exports_own_boxes_are_checked(root, xyz, spoil, message):
    boxes = np.c_[BOXES, NYU40, range(3)] + spoil
    write_npy(root, vert=np.c_[xyz, COLORS], ins_label=INSTANCES, aligned_bbox=boxes)
    with pytest.raises(InputError, match=message):
        prepared("scannet-npy", root)


@pytest.mark.parametrize("name", ["xyz.npy", "scene.json"])
def test_preparing_again_repairs_a_damaged_scene(root, name):
    write_raw(root)
    prepare_scenes("scannet", root, root / "out")
    (root / "out/s" / name).write_bytes((root / "out/s" / name).read_bytes()[:-9])
    with pytest.raises(InputError, match="out/s"):
        SceneStore(root / "out").load("s")
    assert_whole(prepared("scannet", root))


@pytest.mark.parametrize("labelled", [True, False])
def test_an_archive_in_millimetres(root, labelled):
    more = dict(object_id=INSTANCES - 1) if labelled else dict(rgb=COLORS.astype("u1"))
    np.savez(root / "s.npz", xyz_mm=(1000 * ALIGNED).astype("i2"), **more)
    prepare_scenes("scannet-npy", root, root / "out", objects=root / "objects.json", workers=1)
    scene = SceneStore(root / "out").load("s")
    np.testing.assert_allclose(scene.points.xyz, ALIGNED, atol=1e-6)
    assert scene.objects.labels == LABELS
    if labelled:
        assert scene.points.colors is None and (scene.points.object_ids == INSTANCES - 1).all()
    else:
        assert scene.points.object_ids is None and (scene.points.colors == COLORS).all()


def test_an_archive_in_another_frame_is_refused(root):
    np.savez(root / "s.npz", xyz_mm=1000 * ALIGNED + 9000)
    with pytest.raises(InputError, match="boxes hold no point"):
        prepare_scenes("scannet-npy", root, root / "out", objects=root / "objects.json", workers=1)
