"""Submissions, written through `test` and scored through `score`."""

import json
import shutil
from itertools import product
from zipfile import ZipFile

import numpy as np
import pytest
import torch

from tests.scannet import LABEL_MAP
from tests.shrink import shrunk_any
from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.evaluation import submission
from visual_grounding.structures import Prediction

CONFIG = "ham/ham_8xb4-150e_scanrefer.py"
SCAN = "scene0000_00"


def corners(item):
    signs = np.array(list(product((-0.5, 0.5), repeat=3)))
    return (item["center"] + signs * item["size"]).tolist()


def iou(first, second):
    (a, b), (c, d) = (np.array(corners(item))[[0, -1]] for item in (first, second))
    overlap = (np.minimum(b, d) - np.maximum(a, c)).clip(0).prod()
    return overlap / ((b - a).prod() + (d - c).prod() - overlap)


def truth(data):
    """Each validation sentence's key, with its true object."""
    layouts = json.loads((data / "layouts/objects.json").read_text())
    return [
        (
            {name: record[name] for name in ("scene_id", "object_id", "ann_id")},
            next(o for o in layouts[record["scene_id"]] if o["id"] == int(record["object_id"])),
        )
        for record in json.loads((data / "scanrefer/ScanRefer_filtered_val.json").read_text())
    ]


def true_predictions(data):
    return [key | dict(bbox=corners(target)) for key, target in truth(data)]


@pytest.fixture
def perfect(scannet):
    return true_predictions(scannet)


@pytest.fixture
def score(scannet, tmp_path, capsys):
    def run(predictions, objects=None, root=scannet):
        if isinstance(predictions, list | dict):
            (tmp_path / "pred.json").write_text(json.dumps(predictions))
            predictions = tmp_path / "pred.json"
        files = {
            "--annotations": root / "scanrefer/ScanRefer_filtered_val.json",
            "--objects": objects or root / "layouts/objects.json",
            "--label-map": root / LABEL_MAP,
        }
        flags = [f"{flag}={path}" for flag, path in files.items()]
        status = main(["score", str(predictions), "--json", *flags])
        out, err = capsys.readouterr()
        return (None if status else json.loads(out)), err

    return run


def test_the_true_boxes_score_everything_with_the_official_counts(score, data):
    counts = dict(overall=4609, unique=928, multiple=3681)
    expected = {name: {"count": n, "acc@0.25": 1, "acc@0.5": 1} for name, n in counts.items()}
    assert score(true_predictions(data), root=data) == (expected, "")


def test_the_best_detections_score_the_known_figures(score, data):
    detections = json.loads((data / "layouts/detections_val.json").read_text())
    best, sentences = {}, truth(data)
    for key, target in sentences:
        if (place := (key["scene_id"], target["id"])) not in best:
            best[place] = max(detections[place[0]], key=lambda item: iou(item, target))
    records = [key | dict(bbox=corners(best[key["scene_id"], t["id"]])) for key, t in sentences]
    overall = score(records, root=data)[0]["overall"]
    assert [round(100 * overall[f"acc@{level}"], 2) for level in (0.25, 0.5)] == [90.39, 80.47]


def test_a_missing_prediction_is_a_miss_and_the_files_flags_are_not_trusted(score, perfect):
    numbered = [
        r | dict(object_id=int(r["object_id"]), ann_id=int(r["ann_id"]), unique_multiple=0)
        for r in perfect
    ]
    result, warnings = score([*numbered[9:], perfect[0] | dict(ann_id="none")])
    whole = score(perfect)[0]
    assert whole["overall"] == {"count": 18, "acc@0.25": 1, "acc@0.5": 1}
    assert result["overall"]["acc@0.5"] == 9 / 18
    assert 0 < result["unique"]["count"] == whole["unique"]["count"] < 18
    assert "9 sentences have no prediction" in warnings and "1 predictions are for no" in warnings


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: [r, r | dict(object_id=int(r["object_id"]))], "record 2: a duplicate"),
        (lambda r: [r | dict(bbox=r["bbox"][:7])], "record 1: bbox must be 8 corners"),
        (lambda r: [r | dict(bbox=[[float("nan")] * 3] * 8)], "3 finite numbers"),
        (lambda r: [r | dict(bbox=[*r["bbox"][:7], [1, 2]])], "8 corners"),
        (lambda r: [r | dict(bbox=[[None] * 3] * 8)], "record 1"),
        (lambda r: [{"scene_id": "a"}], "'object_id' is missing"),
        (lambda r: [r | dict(scene_id="elsewhere")], "no prediction is for a sentence"),
        (lambda r: r, "expected a JSON list"),
    ],
)
def test_a_bad_submission_is_refused(score, perfect, change, message):
    result, error = score(change(perfect[0]))
    assert result is None and message in error and "pred.json" in error


def test_bad_archives_and_detections_as_truth_are_refused(
    score, perfect, scannet, tmp_path, monkeypatch
):
    layouts = json.loads((scannet / "layouts/objects.json").read_text())
    scored = {name: [item | dict(score=0.9) for item in own] for name, own in layouts.items()}
    (tmp_path / "detections.json").write_text(json.dumps(scored))
    assert "detector's boxes" in score(perfect, objects=tmp_path / "detections.json")[1]
    archive = submission.write_submission(perfect, tmp_path / "out")
    with ZipFile(tmp_path / "nested.zip", "w") as nested:
        nested.write(tmp_path / "out/pred.json", "out/pred.json")
    (tmp_path / "cut.zip").write_bytes(archive.read_bytes()[:99])
    assert "at the top of the archive" in score(tmp_path / "nested.zip")[1]
    assert "cut.zip: File is not a zip file" in score(tmp_path / "cut.zip")[1]
    monkeypatch.setattr(submission, "MAX_BYTES", 2**20)
    archive = submission.write_submission(perfect * 200, tmp_path / "out")
    assert "over 1 MB" in score(archive)[1]


def test_a_test_scan_goes_from_its_mesh_to_an_archive(
    scannet, tmp_path, monkeypatch, score, capsys
):
    root, labelled = tmp_path / "data", scannet / "scannet/scans" / SCAN
    bare = root / "scannet/scans_test" / SCAN
    bare.mkdir(parents=True)
    shutil.copy(labelled / f"{SCAN}_vh_clean_2.ply", bare)
    (bare / f"{SCAN}.txt").write_text("sceneType = Apartment\n")
    (root / "scannet/meta_data").symlink_to(scannet / "scannet/meta_data")
    (root / "scanrefer").mkdir()
    records = json.loads((scannet / "scanrefer/ScanRefer_filtered_train.json").read_text())
    records = [r for r in records if r["scene_id"] == SCAN]
    for split in ("train", "val", "test"):
        (root / f"scanrefer/ScanRefer_filtered_{split}.json").write_text(json.dumps(records))
    monkeypatch.setenv("VISUAL_GROUNDING_DATA", str(root))
    options = shrunk_any(CONFIG, None) | {"train_cfg.max_epochs": 1}
    options = ["--cfg-options", *(f"{key}={value}" for key, value in options.items())]

    def run(source, name, config, *commands):
        monkeypatch.setenv("VISUAL_GROUNDING_SCENES", str(tmp_path / name))
        assert not main(
            ["prepare", "scannet", f"--root-path={source}", f"--out-dir={tmp_path / name}"]
        )
        for command, *rest in commands:
            assert not main([command, config, *rest, f"--work-dir={tmp_path / name}-run", *options])
        with ZipFile(tmp_path / f"{name}-run/pred.zip") as archive:
            assert archive.namelist() == ["pred.json"]
            return json.loads(archive.read("pred.json")), capsys.readouterr().out

    test = "test", str(tmp_path / "val-run/epoch_1.pth")
    _, log = run(labelled, "val", CONFIG, ["train"], test)
    result, _ = score(tmp_path / "val-run/pred.zip", objects=tmp_path / "val", root=root)
    assert f"overall/acc@0.25: {result['overall']['acc@0.25']:.4f}" in log

    # A model that answers with the middle of what it is shown.
    def middle(self, scenes, queries, mode):
        center = scenes.xyz[0].mean(0)
        assert center[:2].abs().max() < 0.6
        box = torch.cat([center, torch.tensor([1.0, 2.0, 3.0])])
        return [Prediction(box[None], None, torch.ones(len(queries.texts), 1))]

    test_config = CONFIG.replace(".py", "-test.py")
    written, log = run(root / "scannet", "test", test_config, test)
    assert "1 scenes have no labels" in log
    keys = ("scene_id", "object_id", "ann_id")
    assert [[r[key] for key in keys] for r in written] == [
        [r[key] for key in keys] for r in records
    ]
    assert all({r["unique_multiple"], r["others"]} <= {0, 1} for r in written)

    monkeypatch.setattr("visual_grounding.models.Grounder.forward", middle)
    box = np.array(run(root / "scannet", "test", test_config, test)[0][0]["bbox"])
    raw_middle = SceneStore(tmp_path / "test").load(SCAN).points.xyz.mean(0)
    assert raw_middle[:2].min() > 3 and np.abs(box.mean(0) - raw_middle).max() < 0.6
    signs = [[1, 1], [1, -1], [-1, -1], [-1, 1]]
    expected = [[x / 2, y, z * 1.5] for z in (1, -1) for x, y in signs]
    np.testing.assert_allclose(box - box.mean(0), expected, atol=1e-5)
