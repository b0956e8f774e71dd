"""`docs/own-data.md`, from start to finish, on scans in awkward frames."""

import csv
import json
import re
import runpy
import shlex
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from tests.helpers import room_sample
from tests.io.test_levelling import ROOM
from tests.io.test_object_files import SIGNS, labelcloud
from tests.scan_writers import SURVEY, WRITERS
from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.datasets.readers.sentences import write_sentences
from visual_grounding.engine.checkpoint import KEY, make_header, publish
from visual_grounding.engine.configs import load_config
from visual_grounding.io.scans import read_scan
from visual_grounding.io.torch_files import load_checkpoint
from visual_grounding.registry import DATASETS, build_model

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/own-data.md").read_text()
COMMANDS = re.search(r"```sh\n(.*?)\n```", PAGE, re.S)[1].replace("\\\n", "").splitlines()
SCANS = {"kitchen": "double-big-endian.ply", "office": "room.las", "hall": "room.xyz"}
NAMES = {"chair": "bar stool", "lamp": "café {{$home:x}} 'light'"}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    root, layouts, sentences = Path("my_data"), {}, []
    (root / "scans").mkdir(parents=True)
    turn = Rotation.from_euler("z", 0.3)
    for index, (name, kind) in enumerate(SCANS.items()):
        sample = room_sample(index)
        points, objects = sample.scene.points, sample.scene.objects
        WRITERS[kind](
            root / f"scans/{name}{Path(kind).suffix}",
            turn.apply(points.xyz) + SURVEY,
            points.colors,
        )
        layouts[name] = [
            dict(
                id=int(id_),
                label=NAMES.get(label, label),
                center=list(turn.apply(box[:3]) + SURVEY),
                size=list(box[3:]),
                yaw=0.3,
            )
            for id_, label, box in zip(objects.ids, objects.labels, objects.boxes, strict=True)
        ]
        sentences.append([replace(item, scene_id=name) for item in sample.descriptions])
    (root / "objects.json").write_text(json.dumps(layouts))
    write_sentences(sentences[0] + sentences[1], root / "train.json")
    write_sentences(sentences[2][:3], root / "val.json")
    return root


def run(command, monkeypatch):
    program, *arguments = shlex.split(command)
    if program == "visual-grounding":
        return main(arguments)
    monkeypatch.setattr(sys, "argv", arguments)
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(ROOT / arguments[0], run_name="__main__")
    return stop.value.code


def test_the_pages_commands_with_a_ham(folder, checkpoint, monkeypatch):
    publish(checkpoint, Path("work_dirs/demo/model.pth"))
    prepare, *rest = COMMANDS
    prepare += " --weights work_dirs/demo/model.pth"
    assert not run(prepare, monkeypatch)
    with Path("data/mine/config.py").open("a") as config:
        config.write(
            "train_dataloader = dict(dataset=dict(repeats=1))\ntrain_cfg = dict(val_interval=10)\n"
        )
    for command in [prepare, *rest]:
        assert not run(command, monkeypatch), command
    assert all(map(Path.exists, map(Path, ["answer.html", "work_dirs/mine/gallery/index.html"])))

    truth, scene = room_sample(0).scene, SceneStore("data/mine/scenes").load("kitchen")
    np.testing.assert_allclose(scene.objects.boxes[:, 3:], truth.objects.boxes[:, 3:], atol=0.15)
    assert (scene.points.object_ids == truth.points.object_ids).mean() > 0.8
    model = GroundingInferencer(weights="work_dirs/mine/epoch_10.pth").model
    assert set(NAMES.values()) <= set(model.classes) and "wall" not in model.classes

    start, end = (
        load_checkpoint(str(path))["state_dict"]
        for path in (checkpoint, "work_dirs/mine/epoch_10.pth")
    )
    key = "text_encoder.gru.weight_hh_l0"
    assert 0.9 < np.corrcoef(start[key].flatten(), end[key].flatten())[0, 1] < 1


@pytest.mark.parametrize("without", ["nothing", "train.json", "scans"])
def test_the_default_model_is_fine_tuned(folder, default_grounder, without, monkeypatch):
    if without != "nothing":
        (folder / without).rename("elsewhere")
    assert not run(COMMANDS[0], monkeypatch)
    assert Path("data/mine/training_scenes.txt").read_text().split() == ["kitchen", "office"]
    short = ["train_cfg.max_epochs=1", "train_dataloader.sampler.steps=2"]
    assert not main(["train", "data/mine/config.py", "--cfg-options", *short])
    start, end = (
        default_grounder.model,
        GroundingInferencer(weights="work_dirs/mine/epoch_1.pth").model,
    )
    assert end.classes[: len(start.classes)] == start.classes and "bar stool" in end.classes
    before, after = (model.neck.start.weight.detach() for model in (start, end))
    assert 0 < (after - before).norm() < 0.01 * before.norm()
    assert not main(["test", "data/mine/config.py", "work_dirs/mine/epoch_1.pth"])


def test_a_layout_model_is_fine_tuned_on_boxes_with_any_name(folder, encoder):
    shutil.rmtree(folder / "scans")
    for name in ("objects.json", "train.json"):
        edit(folder / name, '"office"', '"home office"')
    config = load_config("layout/ablation/from-scratch.py", {"model.text_encoder.name": encoder})
    weights = build_model(config.model).state_dict()
    torch.save({KEY: make_header(config.model, False), "state_dict": weights}, "layout.pth")
    assert not main(
        ["prepare", "scans", f"--root-path={folder}", "--out-dir=out", "--weights=layout.pth"]
    )
    assert load_config("out/config.py").train_dataloader.dataset.pipeline[-1].requests == 0
    short = ["train_cfg.max_epochs=1", "train_dataloader.sampler.steps=2"]
    assert not main(["train", "out/config.py", "--cfg-options", *short])
    assert "bar stool" in GroundingInferencer(weights="work_dirs/out/epoch_1.pth").model.classes


def test_the_pages_own_examples_prepare_from_scratch_with_no_validation(folder):
    layout, sentences = re.findall(r"```json\n(.*?)\n```", PAGE, re.S)
    (folder / "objects.json").write_text(layout)
    (folder / "train.json").write_text(sentences)
    for name in ("val.json", "scans/office.las", "scans/hall.xyz"):
        (folder / name).unlink()
    points = room_sample().scene.points
    xyz = np.r_[points.xyz, [[1.2, 0.4, 0.38], [2.0, 1.1, 1.0]]]
    WRITERS["float.ply"](folder / "scans/kitchen.ply", xyz, points.colors[np.r_[:1024, :2]])
    assert not main(
        ["prepare", "scans", f"--root-path={folder}", "--out-dir=out", "--from-scratch"]
    )
    config = load_config("out/config.py")
    assert config.model.classes == ["bar stool", "kettle"] and config.model.poa_head
    short = ["train_cfg.max_epochs=1", "train_dataloader.dataset.repeats=2"]
    assert not main(["train", "out/config.py", "--cfg-options", *short])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            lambda root: (root / "scans/hall.xyz").unlink(),
            "one scan named hall plus a suffix, and has 0",
        ),
        (lambda root: shutil.copy(root / "scans/hall.xyz", root / "scans/hall.csv"), "and has 2"),
        (lambda root: edit(root / "train.json", '"office"', '"attic"'), "has no scene attic"),
        (
            lambda root: edit(root / "val.json", '"target_ids": [', '"target_ids": [99'),
            "no object 99",
        ),
        (lambda root: edit(root / "objects.json", "[5123", "[5124"), "boxes hold no point"),
        (lambda root: edit(root / "objects.json", '"yaw": 0.3', '"yaw": 7.3'), "Give radians"),
        (
            lambda root: shutil.copy(root / "scans/hall.xyz", root / "scans/attic.xyz"),
            "has no boxes for my_data/scans/attic.xyz",
        ),
    ],
)
def test_faults_are_named(folder, spoil, message, capsys):
    spoil(folder)
    assert main(["prepare", "scans", f"--root-path={folder}", "--out-dir=out"])
    assert message in capsys.readouterr().err and not Path("out/config.py").exists()


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def prepared(folder, *options):
    options = "--out-dir=out", "--from-scratch", *options
    assert not main(["prepare", "scans", f"--root-path={folder}", *options])
    return SceneStore("out/scenes").load("kitchen"), load_config("out/config.py")


def rewrite(folder, change):
    layouts = json.loads((folder / "objects.json").read_text())
    layouts = {name: [r | change(r) for r in records] for name, records in layouts.items()}
    (folder / "objects.json").write_text(json.dumps(layouts))
    return layouts


def test_a_class_is_the_same_in_any_case_and_with_any_number(folder):
    classes = prepared(folder)[1].model.classes
    rewrite(folder, lambda r: dict(label=f"{r['label']}_{r['id']}"))
    assert prepared(folder)[1].model.classes == classes
    rewrite(folder, lambda r: {"class": "Seat" if r["id"] % 2 else "seat"})
    assert prepared(folder)[1].model.classes == ["seat"]


@pytest.mark.parametrize("rename", [lambda n: f"Küche-{n}", lambda n: -1 - n, lambda n: 10**13 + n])
def test_the_ids_that_ground_takes(folder, rename, capsys):
    expected = prepared(folder)[0].objects.rows(room_sample().descriptions[0].target_ids)
    rewrite(folder, lambda r: dict(id=rename(r["id"])))
    (folder / "val.json").unlink()
    (target,) = room_sample().descriptions[0].target_ids
    sentence = dict(scene_id="kitchen", text="that one", target_ids=[rename(target)])
    (folder / "train.json").write_text(json.dumps([sentence]))
    scene, config = prepared(folder)
    item = DATASETS.build(config.train_dataloader.dataset)[0].descriptions[0]
    assert scene.objects.rows(item.target_ids) == expected
    assert item.target_ids[0] in scene.points.object_ids
    (folder / "train.json").write_text(json.dumps([sentence | dict(target_ids=["sofa-99"])]))
    assert main(["prepare", "scans", f"--root-path={folder}", "--out-dir=out"])
    assert "no object 'sofa-99'" in capsys.readouterr().err


def as_table(records, **more):
    rows = [
        [*more.values(), r["id"], r["label"], *r["center"], *r["size"], r["yaw"]] for r in records
    ]
    return [[*more, "id", "label", "x", "y", "z", "dx", "dy", "dz", "yaw"], *rows]


def test_boxes_in_one_table_or_in_a_file_for_each_scan(folder):
    expected, layouts = prepared(folder)[0], rewrite(folder, lambda r: {})

    def check():
        np.testing.assert_allclose(
            prepared(folder)[0].objects.boxes, expected.objects.boxes, atol=1e-5
        )

    def write(path, rows):
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)

    rewrite(folder, lambda r: dict(center=list(np.array(r["center"]) - [0, 0, r["size"][2] / 2])))
    check()
    (folder / "objects.json").unlink()
    tables = [as_table(records, scene=name) for name, records in layouts.items()]
    write(folder / "objects.csv", [tables[0][0], *(row for rows in tables for row in rows[1:])])
    check()
    (folder / "objects.csv").unlink()
    (folder / "objects").mkdir()
    (folder / "objects/kitchen.json").write_text(json.dumps(labelcloud(layouts["kitchen"], 0.3)))
    (folder / "objects/hall.json").write_text(json.dumps(layouts["hall"]))
    (folder / "objects/_classes.json").write_text('{"classes": []}')
    write(folder / "objects/office.csv", as_table(layouts["office"]))
    check()
    xyz = read_scan(folder / "scans/kitchen.ply").xyz[expected.points.source_rows]
    moved = xyz @ expected.alignment[:3, :3].T + expected.alignment[:3, 3]
    np.testing.assert_allclose(moved, expected.points.xyz, atol=1e-4)


def test_a_box_along_the_files_axes_is_tightened_when_the_walls_are_askew(folder):
    turn, corners = Rotation.from_euler("z", 30, True), SIGNS * [1.4, 0.9, 0.05]
    for file in [*(folder / "scans").iterdir(), folder / "val.json"]:
        file.unlink()
    np.save(folder / "scans/kitchen.npy", turn.apply(ROOM))
    center, size = turn.apply([-0.5, -0.45, 0.725]), np.ptp(turn.apply(corners), axis=0)
    table = dict(label="table", center=list(center), size=list(size))
    (folder / "objects.json").write_text(json.dumps(dict(kitchen=[table])))
    (folder / "train.json").write_text('[{"scene_id": "kitchen", "text": "it", "target_ids": [0]}]')
    (box,) = prepared(folder)[0].objects.boxes
    assert box == pytest.approx([-0.5, -0.45, 0.725, 1.4, 0.9, 0.05], abs=0.03)
