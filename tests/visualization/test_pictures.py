import json
import re

import numpy as np
import pytest
import torch
from matplotlib.colors import to_rgb
from PIL import Image
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from tests.given import LAYOUT, shrunk
from tests.helpers import room_sample, tiny_model
from tests.scan_writers import SURVEY
from visual_grounding import GroundingInferencer
from visual_grounding.apis.explain import explain
from visual_grounding.cli import main
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.io.layouts import objects_to_records
from visual_grounding.io.scans import read_ply, write_ply
from visual_grounding.structures.boxes import box_corners
from visual_grounding.visualization.picture import TARGET, TRUTH, Answer, Mark, with_phrases

TEXT = "the chair nearest the door"
POINTS = room_sample().scene.points


def pixels_of(path, color, tolerance=0.02):
    return (
        abs(np.array(Image.open(path).convert("RGB")) / 255 - to_rgb(color)).max(2) < tolerance
    ).sum()


def test_phrases_take_their_boxes_colours():
    here, near, far = box_corners(np.array([[x, 0, 0, 1, 1, 1] for x in (0, 0.1, 3)]))
    spans = [(near, (0, 7)), (far, (11, 17)), (far, (19, 21))]
    marks = with_phrases(
        [Mark(here, "", TARGET)], [Mark(box, "", "", (span,)) for box, span in spans]
    )
    answer = Answer("a chair by a door, it", marks)
    runs = [(text, mark and mark.color) for text, mark in answer.segments()]
    assert "".join(text for text, _ in runs) == "a chair by a door, it" and len(marks) == 2
    assert [run for run in runs if run[1]] == [
        ("a chair", TARGET),
        ("a door", marks[1].color),
        ("it", marks[1].color),
    ]


def test_the_cloud_lies_on_the_scan_in_its_own_frame(checkpoint, tmp_path):
    xyz = (Rotation.from_euler("zx", [25, -90], True).apply(POINTS.xyz) + SURVEY) * 1000
    inputs = dict(points=np.c_[xyz, POINTS.colors], text=TEXT, up_axis="y", unit="mm")
    result = GroundingInferencer(weights=checkpoint)(inputs, out=tmp_path / "answer.ply")
    cloud = read_ply(tmp_path / "answer.ply")
    wire = (cloud.colors == list(bytes.fromhex(TARGET[1:]))).all(1)
    assert (
        KDTree(cloud.xyz[wire]).query(result["predictions"][0]["objects"][0]["corners"])[0].max()
        < 15
    )
    assert np.percentile(KDTree(cloud.xyz).query(xyz)[0], 95) < 0.01


def test_the_command_writes_each_kind_and_spares_its_input(checkpoint, tmp_path, capsys):
    scan, sentences = tmp_path / "room.ply", tmp_path / "sentences.txt"
    write_ply(POINTS, scan)
    sentences.write_bytes("\ufeffthe $\\bad{ $ bed\r\n\r\n the \x1b[2J zorp\r\n".encode())
    command = [
        "ground",
        str(scan),
        f"--weights={checkpoint}",
        "--text",
        TEXT,
        f"--text-file={sentences}",
    ]
    assert not main(
        [*command, *(f"--out={tmp_path}/new/a.{kind}" for kind in ("json", "png", "pdf"))]
    )
    out, err = capsys.readouterr()
    assert (
        "\x1b" not in out
        and re.search(r"does not know: .*zorp", err)
        and out.count("| Answer") == 3
    )
    texts = [p["text"] for p in json.loads((tmp_path / "new/a.json").read_text())["predictions"]]
    assert texts == [TEXT, "the $\\bad{ $ bed", "the \x1b[2J zorp"]
    assert pixels_of(tmp_path / "new/a.png", TARGET) > 1000
    assert sorted(path.name for path in (tmp_path / "new").iterdir()) == [
        "a.json",
        "a.pdf",
        "a.png",
    ]

    before = scan.read_bytes()
    assert main([*command, f"--out={scan}"]) and scan.read_bytes() == before
    assert "would be lost" in capsys.readouterr().err


def test_a_layout_is_drawn_as_outlines(encoder, tmp_path):
    with pytest.warns(UserWarning, match="untrained"):
        grounder = GroundingInferencer(load_config(LAYOUT, shrunk(LAYOUT, encoder)))
    inputs = dict(objects=objects_to_records(room_sample().scene.objects), text=TEXT)
    grounder(inputs, out=[tmp_path / f"a.{kind}" for kind in ("png", "html", "ply")])
    assert (
        pixels_of(tmp_path / "a.png", "#b0b0b0") > 1000
        and pixels_of(tmp_path / "a.png", TARGET) > 1000
    )
    with pytest.raises(InputError, match="at most 12 sentences"):
        grounder(inputs | dict(text=[TEXT] * 13), out=tmp_path / "b.png")


def test_the_gallery_sorts_answers_as_the_metric_does(checkpoint, tmp_path):
    hook = "custom_hooks=[{'type':'GalleryHook','limit':1,'min_iou':0.01}]"
    config = checkpoint.with_name("config.py").read_text() + "\n" + hook
    (tmp_path / "config.py").write_text(config)
    assert not main(
        ["test", str(tmp_path / "config.py"), str(checkpoint), f"--show-dir={tmp_path}/g"]
    )
    cards = re.findall(
        r'<img src="((\w+)_\d+.png)".*\n.*</p>.*IoU ([\d.]+)',
        (tmp_path / "g/index.html").read_text(),
    )
    assert [group for _, group, _ in cards] == ["right", "wrong"]
    for file, group, iou in cards:
        assert float(iou) >= 0.01 if group == "right" else float(iou) <= 0.01
        assert pixels_of(tmp_path / "g" / file, TRUTH) > 100


def test_browsing_a_data_set(checkpoint, tmp_path):
    config = str(checkpoint.with_name("config.py"))
    assert not main(["browse", config, f"--output-dir={tmp_path}", "--count=2"])
    index = (tmp_path / "index.html").read_text()
    assert index.count("<img") == len(re.findall(r'<p class="sentence">.*\w.*</p>', index)) == 2
    assert pixels_of(tmp_path / "train_0002.png", TRUTH) > 100


@torch.no_grad()
def test_the_attention_that_is_drawn_is_torchs_own():
    model = tiny_model(neck__fuse_with_key_points=True).eval()
    scenes, queries = model.data_preprocessor([room_sample(0, slice(1))]).values()
    (candidates, _), sentences = model.read(model.encode(scenes), queries)
    whole, local = (
        part.word_layer_attention(candidates, sentences)[0] for part in model.neck.branches
    )
    branch, context = model.neck.branches[0], candidates.context
    position = branch.query_position(candidates.boxes)
    query = branch.layers[0].attend_to_self(candidates.features, position) + position
    key_position, word_position = branch.key_positions(context.xyz, 0)
    words = sentences.words + word_position[: sentences.words.shape[1]]
    memory = torch.cat([context.features + key_position, words], 1)[0]
    torch.testing.assert_close(whole, branch.layers[0].cross_attention(query[0], memory, memory)[1])
    assert (local == 0).float().mean() > 0.5 and local.sum(1).allclose(torch.ones(len(local)))


def test_the_explanatory_figures(tmp_path):
    config = load_config("ham/ham-tiny_1xb4-6e_rooms.py", {"model.neck.fuse_with_key_points": True})
    with pytest.warns(UserWarning):
        inputs = dict(points=np.c_[POINTS.xyz, POINTS.colors])
        paths = list(explain(GroundingInferencer(config), inputs, "a bed", tmp_path))
    assert [path.stem for path in paths] == ["samplers", "key_points", "words"]
    assert all(pixels_of(path, TARGET) > 20 for path in paths)
