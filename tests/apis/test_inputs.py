"""The inferencer's answers do not depend on how its input was written, or on other threads."""

import copy
import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from unicodedata import normalize

import numpy as np
import pytest
from PIL import Image
from scipy.spatial.transform import Rotation

from tests.given import FULL, LAYOUT, shrunk
from tests.io.test_object_files import (
    OBJECTS,
    SIGNS,
    Y_UP,
    assert_same_corners,
    changed,
    turned_room,
)
from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.io.layouts import objects_to_records
from visual_grounding.synthetic import generate_room

pytestmark = pytest.mark.filterwarnings("ignore:No weights", "ignore:The model does not know")
SCENE = generate_room("a", num_points=6000)[0]
XYZ, RGB = SCENE.points.xyz.astype(float), SCENE.points.colors


@pytest.fixture(scope="module")
def layout(encoder):
    return GroundingInferencer(load_config(LAYOUT, shrunk(LAYOUT, encoder)))


@pytest.fixture(scope="module")
def detector(checkpoint):
    return GroundingInferencer(weights=checkpoint, draws=1)


def ask(grounder, text="the box on the desk", **inputs):
    return grounder(dict(text=text, **inputs), top_k=100)["predictions"][0]


def scores(prediction):
    return {item["id"]: pytest.approx(item["score"], abs=1e-5) for item in prediction["objects"]}


def test_boxes_written_in_other_ways_get_the_same_scores(layout):
    expected = scores(ask(layout, objects=OBJECTS))
    for objects in (
        changed(lambda c, s: dict(center=Y_UP @ c, size=abs(Y_UP) @ s)),
        changed(lambda c, s: dict(center=c - s * [0, 0, 0.5])),
        turned_room(30, "radians")[0],
        [o | dict(label=f"{o['label'].title()}_{row}") for row, o in enumerate(OBJECTS)],
    ):
        prediction = ask(layout, objects=objects)
        assert {item["id"]: item["score"] for item in prediction["objects"]} == expected
        assert all(item["label"] == objects[item["id"]]["label"] for item in prediction["objects"])


def test_an_answers_scores_are_no_confidences_but_a_detectors_are(layout):
    result = layout(dict(objects=turned_room(30, "radians")[0], text=["a box", "a door"]), 100)
    result = json.loads(json.dumps(result))
    answers = result["predictions"][0]["objects"]
    for again in (result, result["predictions"], result["predictions"][0], answers):
        objects = layout.encode(dict(objects=again)).scene.given
        assert objects.scores is None and len(objects) == len(OBJECTS)
    keys = "label", "center", "size", "yaw", "rotation", "corners"
    detected = [{key: item[key] for key in keys} | dict(score=0.6) for item in answers]
    assert layout.encode(dict(objects=detected)).scene.given.scores.tolist() == [0.6] * 7


@pytest.mark.parametrize("seed", range(2))
def test_an_answers_rotation_gives_its_corners_in_a_tilted_scan(detector, seed):
    turn = Rotation.random(random_state=seed)
    answer = ask(detector, points=np.c_[turn.apply(XYZ) * 7, RGB], room_height=2.4)["objects"][0]
    rotation = np.array(answer["rotation"])
    assert_same_corners(answer["corners"], answer["center"] + SIGNS * answer["size"] @ rotation.T)
    assert np.linalg.det(rotation) == pytest.approx(1)
    assert abs(turn.as_matrix().T @ rotation).max(1).min() > np.cos(np.radians(1))


def test_a_scan_and_its_boxes_are_levelled_together(encoder):
    grounder = GroundingInferencer(load_config(FULL, shrunk(FULL, encoder)))
    turn, records = Rotation.from_euler("zx", [30, 20], True), objects_to_records(SCENE.objects)
    tilted = [r | dict(center=turn.apply(r["center"]), rotation=turn.as_matrix()) for r in records]
    sunk = [r | dict(center=np.array(r["center"]) - [0, 0, r["size"][2] / 2]) for r in records]
    for xyz, objects in ((turn.apply(XYZ), tilted), (XYZ, sunk)):
        scene = grounder.encode(dict(points=np.c_[xyz, RGB], objects=objects)).scene
        np.testing.assert_allclose(scene.given.boxes, SCENE.objects.boxes, atol=0.02)
        np.testing.assert_allclose(scene.points.xyz, XYZ[scene.points.source_rows], atol=0.02)


def test_the_commands_scale_options(checkpoint, tmp_path, capsys):
    np.save(tmp_path / "a.npy", np.c_[XYZ / 4, RGB])
    command = ["ground", str(tmp_path / "a.npy"), f"--weights={checkpoint}", "--text=the bed"]
    assert main(command) == 1 and "--room-height" in capsys.readouterr().err
    for option in ("--room-height=2.4", "--unit=4"):
        assert main([*command, "--draws=1", "--json", option]) == 0
        (answer,) = json.loads(capsys.readouterr().out)["predictions"][0]["objects"]
        assert abs(np.array(answer["center"])).max() < abs(XYZ).max() / 3


def test_a_thread_does_not_get_another_threads_scene(encoder):
    """The first thread is held up just after it has stored its scene."""
    stored, other_is_done = Event(), Event()

    class Slow(GroundingInferencer):
        def __setattr__(self, name, value):
            super().__setattr__(name, value)
            if name == "_last" and value is not None and not stored.is_set():
                stored.set()
                other_is_done.wait(0.5)

    grounder = Slow(load_config(LAYOUT, shrunk(LAYOUT, encoder)))
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(ask, grounder, objects=OBJECTS)
        assert stored.wait(30)
        second = ask(grounder, objects=OBJECTS[:4])
        other_is_done.set()
    assert (len(first.result()["objects"]), len(second["objects"])) == (7, 4)


def test_an_inferencer_can_still_be_copied(layout):
    assert ask(copy.deepcopy(layout), objects=OBJECTS) == ask(layout, objects=OBJECTS)


def test_accents_apart_give_the_same_answer_with_spans_into_the_typed_text(detector, tmp_path):
    text, cloud = "the café chair near the décor table", np.c_[XYZ, RGB]
    typed, expected = normalize("NFD", text), ask(detector, text, points=cloud)
    result = detector(dict(points=cloud, text=typed), 100, tmp_path / "a.json")
    (got,) = result["predictions"]
    assert got["objects"] == expected["objects"] and got["text"] == typed
    phrases = [normalize("NFD", phrase["text"]) for phrase in expected["phrases"]]
    assert [typed[slice(*phrase["span"])] for phrase in got["phrases"]] == phrases
    assert len(phrases) == 2 and json.loads((tmp_path / "a.json").read_text()) == result


def test_a_texture_is_an_input(detector, tmp_path, monkeypatch):
    monkeypatch.setattr("visual_grounding.io.scans.meshes._SURFACE_POINTS", 3000)
    (tmp_path / "a/b").mkdir(parents=True)
    (tmp_path / "a.mtl").write_text("newmtl a\nmap_Kd a/b/floor.png\n")
    scan, texture = tmp_path / "a.obj", tmp_path / "a/b/floor.png"
    scan.write_text("mtllib a.mtl\nv 0 0 0\nv 4 0 0\nv 0 4 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\n")
    for color in ([9, 0, 0], [0, 9, 0]):
        Image.new("RGB", (4, 4), tuple(color)).save(texture)
        assert detector.encode(dict(points=scan)).scene.points.colors[0].tolist() == color
    with pytest.raises(InputError, match="is an input"):
        detector(dict(points=scan, text="the floor"), out=texture)
