"""`make scannet-model` on generated files, and the inferencer on the model that it leaves."""

import os
import shlex
import subprocess
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.errors import InputError
from visual_grounding.io.layouts import objects_to_records
from visual_grounding.synthetic import generate_room

ROOT = Path(__file__).parents[2]
TEXT = "the chair nearest the door"
SCENE = generate_room("room", num_points=20_000)[0]
OBJECTS = objects_to_records(SCENE.objects)


def recipe(data):
    """Return the target's commands as `visual-grounding` takes them, each on one rank."""
    environment = dict(PATH=os.environ["PATH"], VISUAL_GROUNDING_DATA=str(data))
    command = ["make", "--dry-run", "--old-file=.venv/.installed", "scannet-model"]
    text = subprocess.check_output(command, cwd=ROOT, env=environment, text=True)
    commands = []
    for words in map(shlex.split, text.replace("\\\n", " ").splitlines()):
        if "tools/dist_train.sh" in words:
            config, _, *flags = words[words.index("tools/dist_train.sh") + 1 :]
            commands.append(["train", str(ROOT / config), *flags])
        elif "tools/train.py" in words:
            config, *flags = words[words.index("tools/train.py") + 1 :]
            commands.append(["train", str(ROOT / config), *flags])
        else:
            commands.append(["prepare", *words[2:]] if "create_data" in words[1] else words[1:])
    return commands


@pytest.fixture(scope="module")
def folder(scannet, default_grounder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scannet-model")
    short = ["--cfg-options", "train_cfg.max_epochs=1", "train_dataloader.sampler.steps=1"]
    scans, layouts, detector, reasoner, joint, publish = recipe(scannet)
    joint += short + [
        f"load_parts.{index}.checkpoint=work_dirs/{Path(stage[1]).stem}/epoch_1.pth"
        for index, stage in enumerate([detector, reasoner])
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("VISUAL_GROUNDING_DATA", str(scannet))
        for name in ("SCENES", "LAYOUTS"):
            patch.delenv(f"VISUAL_GROUNDING_{name}", raising=False)
        # Twice, as it can be run again.
        for command in 2 * [scans, layouts, detector + short, reasoner + short, joint, publish]:
            assert main(command) == 0
    return folder


@pytest.fixture(scope="module")
def grounder(folder):
    return GroundingInferencer(weights=folder / "work_dirs/scannet/model.pth")


def ask(grounder, top_k=1, **inputs):
    return grounder(dict(inputs, text=TEXT), top_k)["predictions"][0]


@pytest.mark.parametrize(("name", "source"), [("s.npz", "scannet-npy"), ("s", "scannet")])
def test_the_source_follows_the_files(tmp_path, name, source):
    (tmp_path / "scannet/geometry").mkdir(parents=True)
    (tmp_path / "scannet/geometry" / name).touch()
    assert [command[:2] for command in recipe(tmp_path) if command[0] == "prepare"] == [
        ["prepare", source]
    ]


def test_it_starts_from_the_default_model_without_its_colours(grounder, default_grounder):
    trained, default = grounder.model.state_dict(), default_grounder.model.state_dict()
    for name in ("backbone.shape_input.weight", "neck.start.weight", "proposer.color.0.weight"):
        assert 0 < (trained[name] - default[name]).norm() < 0.1 * default[name].norm(), name
    colours = "backbone.color_input.weight"
    assert trained[colours].norm() < 0.05 * default[colours].norm()
    assert grounder.model.classes[:100] == default_grounder.model.classes[:100]


@pytest.mark.parametrize("own_start", [False, True])
def test_another_model_does_not_start_from_the_default_one(
    folder, scannet, monkeypatch, capsys, own_start
):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("VISUAL_GROUNDING_DATA", str(scannet))
    command = ["train", "voxel/voxel-detector_2xb2_scannet.py", f"--work-dir=own{own_start}"]
    command += ["--cfg-options", "train_cfg.max_epochs=1", "train_dataloader.sampler.steps=1"]
    command += ["model.proposer.hidden_dims=8"]
    command += ["load_from=work_dirs/scannet/model.pth"] * own_start
    assert main(command) == (not own_start)
    assert ("proposer.box_head differs" in capsys.readouterr().err) != own_start


def test_the_detectors_config_tests_the_whole_model(folder, scannet, monkeypatch, capsys):
    monkeypatch.chdir(folder)
    monkeypatch.setenv("VISUAL_GROUNDING_DATA", str(scannet))
    monkeypatch.delenv("VISUAL_GROUNDING_SCENES", raising=False)
    config = "voxel/voxel-detector_2xb2_scannet.py"
    assert main(["test", config, "work_dirs/scannet/model.pth"]) == 0
    assert "Detection in 3 scenes" in capsys.readouterr().out


def test_a_scan_gets_the_same_answer_again_and_in_its_own_frame(grounder):
    answer = ask(grounder, points=SCENE.points.xyz)
    assert [phrase["text"] for phrase in answer["phrases"]] == ["the chair", "the door"]
    grounder.forget()
    assert ask(grounder, points=SCENE.points.xyz) == answer
    y_up = Rotation.from_euler("x", -90, degrees=True).as_matrix()
    (moved,) = ask(grounder, points=SCENE.points.xyz @ y_up.T + [8, 16, 0])["objects"]
    expected = y_up @ answer["objects"][0]["center"] + [8, 16, 0]
    np.testing.assert_allclose(moved["center"], expected, atol=0.01)


def test_it_takes_labelled_boxes_without_a_scan(grounder):
    answers = ask(grounder, 100, objects=OBJECTS)["objects"]
    assert {item["id"]: item["label"] for item in answers} == dict(enumerate(SCENE.objects.labels))


def test_boxes_need_no_labels_beside_a_scan(grounder):
    boxes = [{key: record[key] for key in ("id", "center", "size")} for record in OBJECTS]
    answers = ask(grounder, 100, points=SCENE.points.xyz, objects=boxes)["objects"]
    assert sorted(item["id"] for item in answers) == list(range(len(boxes)))
    assert {item["label"] for item in answers} <= set(grounder.model.classes)
    with pytest.raises(InputError, match="label"):
        ask(grounder, objects=boxes)


def test_it_needs_points_or_objects(grounder):
    with pytest.raises(InputError, match="points or objects"):
        ask(grounder)


@pytest.mark.parametrize("kind", ["html", "png"])
def test_an_answer_is_drawn(grounder, kind, tmp_path):
    grounder(dict(points=SCENE.points.xyz, text=TEXT), out=(path := tmp_path / f"answer.{kind}"))
    assert path.stat().st_size > 10_000
