"""No command destroys an input, or a file that it did not write and the user did not name."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
import torch
import trimesh
from PIL import Image

from tests.helpers import room_sample
from visual_grounding import GroundingInferencer
from visual_grounding.apis.inputs import input_files
from visual_grounding.apis.output import check_output
from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.datasets.readers import write_sentences
from visual_grounding.errors import InputError
from visual_grounding.evaluation.submission import write_submission
from visual_grounding.io.scans import write_ply

ROOMS = ["--train-rooms=4", "--val-rooms=1"]


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def ground(checkpoint, tmp_path):
    write_ply(room_sample().scene.points, tmp_path / "scan.ply")

    def command(out, *flags, scan="scan.ply"):
        model = [f"--weights={checkpoint}", "--draws=1"]
        return main(["ground", scan, *model, "--text=the bed", f"--out={out}", *flags])

    return command


def tree(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["prepare", "rooms", *ROOMS, "--out-dir=."], "train.json"),
        (["prepare", "interiors", *ROOMS, "--out-dir=."], "val.json"),
        (["demo", *ROOMS, "--work-dir=."], "room.ply"),
        (["demo", *ROOMS, "--work-dir=."], "model.pth"),
        (["demo", *ROOMS, "--work-dir=."], "answer.html"),
        (["browse", "{config}", "--count=1", "--output-dir=."], "index.html"),
        (["browse", "{config}", "--count=1", "--output-dir=."], "train_0001.png"),
        (["test", "{config}", "{checkpoint}", "--show-dir=."], "index.html"),
    ],
)
def test_a_folder_with_a_users_file_is_refused_untouched(
    checkpoint, tmp_path, capsys, command, name
):
    (tmp_path / name).write_text("mine")
    paths = dict(config=checkpoint.with_name("config.py"), checkpoint=checkpoint)
    assert main([word.format(**paths) for word in command]) == 1
    assert f"{name} was not written by this command" in capsys.readouterr().err
    assert tree(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["prepare", "rooms", *ROOMS, "--max-points=256", "--out-dir=."], "train.json"),
        (["browse", "{config}", "--count=1", "--output-dir=."], "train_0001.png"),
    ],
)
def test_a_command_replaces_its_own_files_and_keeps_edited_ones(
    checkpoint, tmp_path, capsys, command, name
):
    command = [word.format(config=checkpoint.with_name("config.py")) for word in command]
    assert main(command) == main(command) == 0 and not (tmp_path / "earlier").exists()
    with (tmp_path / name).open("ab") as file:
        file.write(b"\n")
    edited = (tmp_path / name).read_bytes()
    assert main(command) == 0 and "earlier/1" in capsys.readouterr().err
    assert tree(tmp_path / "earlier") == {f"1/{name}": edited}


def test_files_in_the_way_of_a_result_are_kept(checkpoint, ground, tmp_path):
    mine = {name: name.encode() for name in ("pred.json", "pred.zip", "samplers.png", "words.png")}
    for name, content in mine.items():
        (tmp_path / name).write_bytes(content)
    write_submission([], tmp_path)
    flags = [f"--weights={checkpoint}", "--text=the bed", "--draws=1", "--out-dir=."]
    assert main(["explain", "scan.ply", *flags]) == 0
    assert sorted(tree(tmp_path / "earlier").values()) == sorted(mine.values())
    assert (tmp_path / "pred.json").read_text() == "[]"


def test_a_textured_scan_keeps_its_texture(checkpoint, tmp_path):
    room = trimesh.creation.box((5, 4, 2.6))
    room.visual = trimesh.visual.TextureVisuals(
        room.vertices[:, :2] % 1, image=Image.new("RGB", (8, 8), "red")
    )
    room.export(tmp_path / "room.obj")
    (texture,), before = tmp_path.glob("*.png"), tree(tmp_path)
    grounder = GroundingInferencer(weights=checkpoint, draws=1)
    inputs = dict(points="room.obj", text="the bed", up_axis="z")
    grounder(inputs)  # now the encoding is cached, and the texture is not read again
    with pytest.raises(InputError, match="is an input"):
        grounder(inputs, out=texture)
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("scan", "text"),
    [
        ("room.obj", "mtllib my room.mtl\nv 0 0 0\n"),
        (
            "room.ply",
            "ply\r\nformat ascii 1.0\r\ncomment TextureFile maps/old wall.png\r\nend_header\r\n",
        ),
        ("room.gltf", json.dumps(dict(images=[dict(uri="maps/old%20wall.png")]))),
    ],
)
def test_textures_are_found_as_each_format_names_them(tmp_path, scan, text):
    (tmp_path / "maps").mkdir()
    for name in ("maps/old wall.png", "maps/answer.png"):
        (tmp_path / name).write_text("an image")
    (tmp_path / scan).write_text(text)
    (tmp_path / "my room.mtl").write_text("newmtl a\nmap_Kd -s 1 1 1 maps\\old wall.png\n")
    inputs = input_files(dict(points=scan))
    check_output(tmp_path / "maps/answer.png", 1, inputs)
    with pytest.raises(InputError, match="is an input"):
        check_output(tmp_path / "maps/old wall.png", 1, inputs)


def test_out_is_never_the_sentences_another_scan_or_a_protected_file(ground, tmp_path, capsys):
    for name in ("sentences.json", "locked.json"):
        (tmp_path / name).write_text("the chair\n")
    (tmp_path / "locked.json").chmod(0o444)
    (tmp_path / "folder.json").mkdir()
    os.link(tmp_path / "sentences.json", tmp_path / "linked.json")
    write_ply(replace(room_sample(1).scene.points, normals=None), tmp_path / "other.ply")
    before = tree(tmp_path)
    causes = {"sentences.json": "an input", "linked.json": "an input", "other.ply": "a scan"}
    for name, cause in (causes | {"locked.json": "read-only", "folder.json": "not a file"}).items():
        assert ground(name, "--text-file=sentences.json") == 1
        assert f"{name} is {cause}" in capsys.readouterr().err
    assert tree(tmp_path) == before


def test_out_replaces_an_earlier_answer_and_keeps_its_mode_and_links(ground, tmp_path):
    (tmp_path / "private.json").touch(0o600)
    (tmp_path / "link.json").symlink_to("private.json")
    assert ground("answer.ply") == ground("answer.ply", "--out=link.json") == 0
    assert (tmp_path / "link.json").is_symlink()
    assert "predictions" in (tmp_path / "private.json").read_text()
    assert (tmp_path / "private.json").stat().st_mode & 0o777 == 0o600
    assert len(list(tmp_path.iterdir())) == 4


def test_writers_of_one_file_do_not_mix(tmp_path, monkeypatch):
    both_written, fsync = Barrier(2), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (both_written.wait(30), fsync(file)))
    sets = [room_sample(0, slice(count)).descriptions for count in (1, 20)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda items: write_sentences(items, tmp_path / "set.json"), sets))
    assert len(json.loads((tmp_path / "set.json").read_text())) in (1, 20)
    assert [path.name for path in tmp_path.iterdir()] == ["set.json"]


def test_publishing_replaces_published_weights_and_no_other_checkpoint(checkpoint, tmp_path):
    shutil.copy(checkpoint.with_name("epoch_1.pth"), tmp_path)
    torch.save(torch.nn.Linear(1, 1), tmp_path / "theirs.pth")
    before = tree(tmp_path)
    for name in before:
        assert main(["publish", str(checkpoint), name]) == 1
    assert tree(tmp_path) == before
    for _ in range(2):
        assert main(["publish", str(checkpoint), "model.pth"]) == 0


def test_preparing_a_scene_again_keeps_the_users_files_in_its_folder(tmp_path):
    store, scene = SceneStore(tmp_path), room_sample().scene
    store.save(replace(scene, points=replace(scene.points, normals=None)))
    (tmp_path / "room0/photos").mkdir()
    mine = {"notes.txt": b"a", "photos/1.jpg": b"b", "normals.npy": b"c", "features.npy": b"d"}
    for name, content in mine.items():
        (tmp_path / "room0" / name).write_bytes(content)
    (tmp_path / "room0/xyz.npy").chmod(0o600)
    store.save(replace(scene, points=replace(scene.points, colors=None)))
    mine["earlier/1/normals.npy"] = mine.pop("normals.npy")
    after = tree(tmp_path / "room0")
    assert mine.items() < after.items() and "colors.npy" not in after
    assert (tmp_path / "room0/xyz.npy").stat().st_mode & 0o777 == 0o600
    assert (store.load("room0").points.normals == scene.points.normals).all()


@pytest.mark.parametrize(
    ("header", "cause"),
    [('{"format_version": 2}', "needs a newer"), ('{"camera": 1}', "not a prepared scene")],
)
def test_a_scene_of_a_newer_format_or_another_program_is_not_replaced(tmp_path, header, cause):
    (tmp_path / "room0").mkdir()
    (tmp_path / "room0/scene.json").write_text(header)
    with pytest.raises(InputError, match=cause):
        SceneStore(tmp_path).save(room_sample().scene)
    assert tree(tmp_path) == {"room0/scene.json": header.encode()}


def test_two_preparations_cannot_share_a_folder(tmp_path, capsys):
    with SceneStore(tmp_path / "scenes").preparing():
        assert main(["prepare", "rooms", *ROOMS, "--out-dir=."]) == 1
    assert "scenes is in use" in capsys.readouterr().err
