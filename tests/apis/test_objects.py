"""The inferencer on given objects, and its phrases."""

import json
import shutil

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from tests.given import FULL, LAYOUT, shrunk
from tests.helpers import room_sample
from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.engine.configs import load_config
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.io.layouts import objects_to_records

TEXT = "🙂 The  chair nearest the old door"
SCENE = room_sample().scene
CLOUD = np.c_[SCENE.points.xyz, SCENE.points.colors]
OBJECTS = [record | dict(id=record["id"] + 100) for record in objects_to_records(SCENE.objects)]


def train(name, encoder, rooms, folder):
    """Train for an epoch, and then delete the text encoder's folder."""
    copy = shutil.copytree(encoder, folder / "encoder")
    config = load_config(name, shrunk(name, str(copy)) | {"train_cfg.max_epochs": 1})
    config.update(val_cfg=None, val_dataloader=None, val_evaluator=None, load_from=None)
    config.update(work_dir=str(folder), log_level="ERROR")
    config.train_dataloader.num_workers = 0
    config.train_dataloader.dataset.scenes = str(rooms / "scenes")
    config.train_dataloader.dataset.annotations = dict(
        type="SentenceReader", ann_file=str(rooms / "train.json")
    )
    config.dump(folder / "config.py")
    build_runner(config).train()
    shutil.rmtree(copy)
    return folder / "epoch_1.pth"


@pytest.fixture(scope="module")
def weights(encoder, rooms, tmp_path_factory):
    return train(LAYOUT, encoder, rooms, tmp_path_factory.mktemp("layout"))


@pytest.fixture(scope="module")
def layout(weights):
    return GroundingInferencer(weights=weights)


@pytest.fixture(scope="module")
def sat(encoder, rooms, tmp_path_factory):
    return GroundingInferencer(weights=train(FULL, encoder, rooms, tmp_path_factory.mktemp("sat")))


def ask(grounder, top_k=100, **inputs):
    return grounder({"text": TEXT, **inputs}, top_k)["predictions"][0]


def ranking(prediction):
    return {item["id"]: item["score"] for item in prediction["objects"]}


def test_answers_are_the_given_objects(layout):
    prediction = ask(layout, objects=OBJECTS)
    assert sum(ranking(prediction).values()) == pytest.approx(1)
    for answer in prediction["objects"] + prediction["phrases"]:
        given = OBJECTS[answer["id"] - 100]
        assert all(answer[key] == given[key] for key in ("label", "center", "size"))


def test_phrases_have_spans_into_the_text_as_typed(layout, sat, checkpoint):
    detector = GroundingInferencer(weights=checkpoint)
    for prediction in (
        ask(layout, objects=OBJECTS),
        ask(sat, objects=OBJECTS, points=CLOUD),
        ask(detector, points=CLOUD),
    ):
        phrases = prediction["phrases"]
        assert [TEXT[slice(*item["span"])] for item in phrases] == ["The  chair", "the old door"]
        assert [item["text"] for item in phrases] == ["The  chair", "the old door"]
        assert all(0 < item["score"] <= 1 and len(item["corners"]) == 8 for item in phrases)
    assert ask(layout, objects=OBJECTS, text="on the left")["phrases"] == []


def test_the_least_that_an_object_needs(layout):
    objects = [dict(label="Zebra_crossing", center=np.zeros(3), size=(1, 1, 1))]
    (answer,) = ask(layout, objects=objects)["objects"]
    assert (answer["id"], answer["score"]) == (0, 1)
    assert ranking(ask(layout, objects=[objects[0] | dict(id="z")])) == {"z": 1}


def test_objects_in_another_frame_and_unit(layout):
    turn = Rotation.from_euler("x", -90, True)
    turned = [record | dict(yaw=0.1 * index) for index, record in enumerate(OBJECTS)]
    y_up = [
        record
        | dict(
            center=turn.apply(record["center"]) * 1000 + 4e9,
            size=abs(turn.apply(record["size"])) * 1000,
        )
        for record in turned
    ]
    expected, got = ask(layout, objects=turned), ask(layout, objects=y_up, up_axis="y", unit="mm")
    assert ranking(got) == pytest.approx(ranking(expected), abs=1e-4)
    for ours, theirs in zip(got["objects"], expected["objects"], strict=True):
        corners = (np.array(ours["corners"]) - 4e9) / 1000
        np.testing.assert_allclose(corners, turn.apply(theirs["corners"]), atol=1e-6)
    with pytest.raises(InputError, match="Set its unit"):
        ask(layout, objects=y_up)


def test_the_command_takes_a_file_in_each_form(layout, weights, tmp_path, capsys):
    records = [dict(r, id=i, score=0.9, color=None) for i, r in enumerate(OBJECTS)]
    names = sorted(set(SCENE.objects.labels))
    prediction = dict(
        bboxes_3d=[
            [x, y, z - dz / 2, dx, dy, dz, 0] for x, y, z, dx, dy, dz in SCENE.objects.boxes
        ],
        labels_3d=[names.index(label) for label in SCENE.objects.labels],
        scores_3d=[0.9] * len(records),
        box_type_3d="Depth",
    )
    command = ["ground", "--objects", str(tmp_path / "a.json"), "--weights", str(weights)]
    command += ["--text", TEXT, "--top-k", "100", "--classes", ",".join(names)]
    for content in (records, {"room": records}, prediction, {"predictions": [prediction]}):
        (tmp_path / "a.json").write_text(json.dumps(content), "utf-8-sig")
        assert main([*command, "--json"]) == 0
        (printed,) = json.loads(capsys.readouterr().out)["predictions"]
        assert ranking(printed) == pytest.approx(ranking(ask(layout, objects=records)), abs=1e-5)
    assert main(command) == 0 and '| "the old door" |' in capsys.readouterr().out


def test_a_model_of_points_needs_no_labels_and_predicts_them(sat):
    bare = [{key: record[key] for key in ("id", "center", "size")} for record in OBJECTS]
    prediction = ask(sat, objects=bare, points=CLOUD)
    assert ranking(prediction) == ranking(ask(sat, objects=OBJECTS, points=CLOUD))
    assert {item["label"] for item in prediction["objects"]} <= set(sat.model.classes) - {"unknown"}
    with pytest.raises(InputError, match="boxes hold no point of the scan"):
        ask(sat, objects=bare, points=CLOUD + np.r_[20, [0] * 5])


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ([], "from 1 to 1000 objects, not 0"),
        (OBJECTS[:1] * 1001, "not 1001"),
        (OBJECTS[:1] * 2, "share an id"),
        ([OBJECTS[0] | dict(label=3)], "label of object 100 must be a name"),
        ([dict(label="bed", center=[0, 0, 0])], "'size' is missing"),
        ({"a": OBJECTS, "b": OBJECTS}, "holds 2 scenes"),
        (OBJECTS[0], "expected a list"),
        ("absent.json", "absent.json: No such file"),
        (dict(bboxes_3d=[[0] * 7], labels_3d=[1], scores_3d=[1]), "Give classes"),
        (None, "a dict of objects and text"),
    ],
)
def test_bad_objects_are_named(layout, objects, message):
    with pytest.raises(InputError, match=message):
        ask(layout, objects=objects)


def test_a_detector_refuses_objects(checkpoint):
    with pytest.raises(InputError, match="takes no given objects"):
        ask(GroundingInferencer(weights=checkpoint), points=CLOUD, objects=OBJECTS)


def test_a_config_takes_the_text_encoder_from_its_checkpoint(layout, weights):
    config = weights.with_name("config.py")
    both = GroundingInferencer(config, weights)
    assert ask(both, objects=OBJECTS) == ask(layout, objects=OBJECTS)
    assert main(["train", str(config)]) == 1
    assert main(["train", str(config), "--resume"]) == 0


def test_min_score_applies_to_any_scored_objects(layout):
    scored = [record | dict(score=0.1 * (index == 0)) for index, record in enumerate(OBJECTS)]
    assert len(ask(layout, objects=scored)["objects"]) > 1
    assert list(ranking(ask(layout, objects=scored, min_score=0.05))) == [100]
