from pathlib import Path

import numpy as np
import pytest
import torch
from plyfile import PlyData, PlyElement
from scipy.spatial.transform import Rotation

from tests.helpers import room_sample
from visual_grounding import GroundingInferencer
from visual_grounding.cli.demo import CONFIG
from visual_grounding.engine.checkpoint import KEY
from visual_grounding.errors import InputError
from visual_grounding.io.scans import load_scan, read_ply, write_ply
from visual_grounding.io.torch_files import load_checkpoint
from visual_grounding.structures import box_iou

TEXT = "the chair nearest the door"
POINTS = room_sample().scene.points
CLOUD = np.c_[POINTS.xyz, POINTS.colors, POINTS.normals].astype(float)


@pytest.fixture(scope="module")
def grounder(checkpoint):
    return GroundingInferencer(weights=checkpoint, device="cpu", draws=1)


def best(grounder, points, **options):
    return grounder(dict(points=points, text=TEXT, **options))["predictions"][0]["objects"][0]


def corners_from(answer, up_axis):
    signs = np.array(list(np.ndindex(2, 2, 2))) - 0.5
    turn = Rotation.from_euler(up_axis, answer["yaw"])
    return turn.apply(signs * answer["size"]) + answer["center"]


def assert_same_points(first, second):
    distances = np.linalg.norm(np.array(first)[:, None] - np.array(second), axis=2)
    assert max(distances.min(0).max(), distances.min(1).max()) < 1e-3


def test_the_result_has_distinct_objects_for_each_sentence(grounder):
    inputs = dict(points=CLOUD, text=[TEXT, "Zebra!"])
    result = grounder([inputs, inputs], top_k=3)["predictions"]
    assert [prediction["text"] for prediction in result] == [TEXT, "Zebra!"] * 2
    assert result[:2] == result[2:]
    objects = result[0]["objects"]
    assert set(objects[0]) == {"center", "size", "yaw", "rotation", "corners", "score", "label"}
    assert 1 >= objects[0]["score"] >= objects[1]["score"] >= objects[2]["score"] >= 0
    boxes = torch.tensor([item["center"] + item["size"] for item in objects])
    assert box_iou(boxes[:, None], boxes).triu(1).max() < 0.25


@pytest.mark.parametrize(("up_axis", "turn"), [("z", [0, 0]), ("y", [-90, 0]), ("x", [90, 90])])
def test_answers_are_in_the_frame_and_unit_of_the_input(grounder, up_axis, turn):
    rotation, offset = (
        Rotation.from_euler("yx" if up_axis == "x" else "xy", turn, True),
        [4e9, -7e8, 900],
    )
    assert rotation.apply([0, 0, 1])["xyz".index(up_axis)] == pytest.approx(1)
    cloud = np.c_[
        rotation.apply(CLOUD[:, :3]) * 1000 + offset, CLOUD[:, 3:6], rotation.apply(CLOUD[:, 6:])
    ]
    answer = best(grounder, cloud, up_axis=up_axis, unit="mm")
    expected = rotation.apply(best(grounder, CLOUD)["corners"])
    assert_same_points((np.array(answer["corners"]) - offset) / 1000, expected)
    assert_same_points(answer["corners"], corners_from(answer, up_axis))


def test_a_txt_beside_the_scan_gives_its_alignment(grounder, tmp_path):
    alignment = np.eye(4)
    alignment[:3] = np.c_[Rotation.from_euler("z", 0.4).as_matrix(), [-5, 2, 0.3]]
    answers = []
    for name, matrix in (("aligned", np.eye(4)), ("raw", alignment)):
        write_ply(POINTS.moved(np.linalg.inv(matrix)), tmp_path / f"{name}_vh_clean_2.ply")
        (tmp_path / f"{name}.txt").write_text(f"axisAlignment = {' '.join(map(str, matrix.flat))}")
        answers.append(best(grounder, tmp_path / f"{name}_vh_clean_2.ply"))
    aligned, raw = answers
    assert raw["yaw"] == pytest.approx(-0.4)
    assert_same_points(raw["corners"] @ alignment[:3, :3].T + alignment[:3, 3], aligned["corners"])
    assert_same_points(raw["corners"], corners_from(raw, "z"))


def test_formats_and_colour_ranges_agree(grounder, tmp_path):
    plain = CLOUD[:, :6]
    plain.astype("f4").tofile(tmp_path / "room.bin")
    vertices = np.rec.fromarrays(
        plain.T / [[1], [1], [1], [255], [255], [255]], names="x,y,z,red,green,blue"
    )
    PlyData([PlyElement.describe(vertices, "vertex")], text=True).write(tmp_path / "ROOM.PLY")
    with_gaps = np.r_[np.full((3, 6), np.nan), plain * [1, 1, 1, 257, 257, 257]]
    for source in (tmp_path / "room.bin", str(tmp_path / "ROOM.PLY"), with_gaps):
        assert best(grounder, source) == best(grounder, plain)


def test_a_mesh_of_quads_gives_normals(tmp_path):
    vertices = np.array(
        [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], [(name, "f4") for name in "xyz"]
    )
    faces = np.array([([0, 1, 2, 3],)], [("vertex_indices", "i4", 4)])
    PlyData([PlyElement.describe(vertices, "vertex"), PlyElement.describe(faces, "face")]).write(
        tmp_path / "q.ply"
    )
    assert read_ply(tmp_path / "q.ply").normals.tolist() == [[0, 0, 1]] * 4


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        (dict(text=" "), "sentence 1 has no words"),
        (dict(text=[]), "at least one"),
        (dict(text="word " * 201), "limit of 200"),
        (dict(text="a" * 10**7), "limit of 4,000"),
        (dict(points=CLOUD * [1000, 1000, 1000, 1, 1, 1, 1, 1, 1]), "--unit"),
        (dict(points=CLOUD[:5]), "too few"),
        (dict(points=CLOUD[:, :4]), "3, 6 or 9 columns"),
        (dict(points="absent.ply"), "absent.ply: No such file"),
        (dict(points="room.fbx"), "room.fbx: a scan must be"),
        (dict(upaxis="y"), "inputs must be"),
    ],
)
def test_bad_input_is_named(grounder, inputs, message):
    with pytest.raises(InputError, match=message):
        grounder(dict(points=CLOUD, text=TEXT) | inputs)


@pytest.mark.parametrize("name", ["room.ply", "room.bin"])
@pytest.mark.parametrize("length", [0, 50, 5000])
def test_a_truncated_scan_is_named(tmp_path, name, length):
    write_ply(POINTS, tmp_path / name)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:length])
    with pytest.raises(InputError, match=name):
        load_scan(tmp_path / name)


def test_a_config_alone_warns_and_runs_and_with_weights_changes_nothing(grounder, checkpoint):
    with pytest.warns(UserWarning, match="untrained"):
        untrained = GroundingInferencer(model=CONFIG)
    assert best(untrained, CLOUD) != best(grounder, CLOUD)
    assert best(GroundingInferencer(CONFIG, checkpoint, "cpu", 1), CLOUD) == best(grounder, CLOUD)


def test_a_stored_config_can_name_only_registered_components(checkpoint, tmp_path):
    stored = load_checkpoint(str(checkpoint))
    stored[KEY]["model"]["neck"] = dict(type="os.mkdir", path=str(tmp_path / "ran"))
    torch.save(stored, tmp_path / "bad.pth")
    with pytest.raises(InputError, match=r"bad.pth: its model uses 'os.mkdir'"):
        GroundingInferencer(weights=tmp_path / "bad.pth")
    assert not (tmp_path / "ran").exists()


def test_weights_that_do_not_fit_are_refused(checkpoint, tmp_path):
    stored = load_checkpoint(str(checkpoint))
    stored["state_dict"].popitem()
    torch.save(stored, tmp_path / "part.pth")
    with pytest.raises(InputError, match=r"part.pth does not fit"):
        GroundingInferencer(weights=tmp_path / "part.pth")


def test_the_raw_scan_is_brought_onto_the_training_points(data):
    points, _ = load_scan(data / "scannet/scans/scene0000_00/scene0000_00_vh_clean_2.ply")
    exported = np.load(data / "scannet/processed/scene0000_00_vert.npy")[:50, :3]
    assert np.linalg.norm(points.xyz[:, None] - exported, axis=2).min(0).max() < 1e-4


@pytest.mark.parametrize("name", ["scene0000_00.bin", "office_chairs.ply", "fragment.pcd"])
def test_loose_real_scans_get_an_answer_inside_them(grounder, data, name):
    points, frame = load_scan(data / "scans" / name)
    center = frame.matrix[:3] @ [*best(grounder, data / "scans" / name)["center"], 1]
    assert (np.abs(center - points.xyz.mean(0)) < np.ptp(points.xyz, axis=0)).all()


def test_strays_and_overshooting_colours_change_nothing(grounder):
    strays = np.c_[np.diag([1e4, -3.4e38, 1e300]), CLOUD[:3, 3:]]
    assert best(grounder, np.r_[CLOUD, strays])["center"] == best(grounder, CLOUD)["center"]
    cloud = CLOUD[:, :6] / [1, 1, 1, 255, 255, 255]
    cloud[0, 3:] = 1.0001
    assert load_scan(cloud)[0].colors.tolist() == [[255] * 3, *POINTS.colors[1:].tolist()]


def test_notes_beside_a_scan_are_no_alignment(grounder, tmp_path):
    write_ply(POINTS, tmp_path / "room.ply")
    expected = best(grounder, tmp_path / "room.ply")
    (tmp_path / "room.txt").write_bytes("my café".encode("latin1"))
    assert best(grounder, tmp_path / "room.ply") == expected


def test_a_scan_without_colours_warns(grounder):
    with pytest.warns(UserWarning, match="no colours"):
        best(grounder, CLOUD[:, :3])


def test_a_checkpoint_of_format_1_gives_the_answer_that_it_gave_when_written(tmp_path):
    """An untrained model of width 8. It must keep opening, so never write it again."""
    grid = np.array(list(np.ndindex(12, 10, 6))) * [0.31, 0.37, 0.41]
    xyz = grid + 0.1 * np.sin(grid * 7)[:, ::-1] * np.cos(grid * 3)
    np.save(tmp_path / "a.npy", np.c_[xyz, grid * 60])
    # This lattice is no room, so its frame is given: centred, and neither levelled nor turned.
    alignment, (floor, low, high) = np.eye(4), np.percentile(xyz, [0.99, 1, 99], axis=0)
    alignment[:3, 3] = -np.append((low + high)[:2] / 2, floor[2])
    (tmp_path / "a.txt").write_text(f"axisAlignment = {' '.join(map(str, alignment.flat))}")
    answer = best(
        GroundingInferencer(weights=Path(__file__).with_name("format_1.pth"), draws=1),
        tmp_path / "a.npy",
        up_axis="z",
    )
    assert [*answer["center"], *answer["size"], answer["score"]] == pytest.approx(
        [0.7725, 2.5613, 0.8448, 0.9489, 0.5394, 1.354, 0.2484], abs=1e-3
    )
