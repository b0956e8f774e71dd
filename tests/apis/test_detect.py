"""`detect`, an object's points, and MMDetection3D's published detectors."""

import json
from pathlib import Path

import mmdet3d
import numpy as np
import pytest
import torch
from mmdet3d.structures import DepthInstance3DBoxes, Det3DDataSample
from mmengine.config import Config
from scipy.spatial.transform import Rotation

from tests.models.stock import unsettle
from visual_grounding import GroundingInferencer
from visual_grounding.apis.published_detector import PublishedDetector
from visual_grounding.apis.sentences import as_sample
from visual_grounding.benchmark import brute_force
from visual_grounding.benchmark.stock import stock_operators
from visual_grounding.cli import main
from visual_grounding.errors import InputError
from visual_grounding.io.scans import read_ply, write_ply
from visual_grounding.registry import MODELS
from visual_grounding.structures import Scene, box_iou
from visual_grounding.synthetic import generate_room
from visual_grounding.visualization.cloud import rgb
from visual_grounding.visualization.picture import TARGET

RELEASED = Path(__file__).parents[1] / "released"
HAM, VOXEL, LAYOUT = (RELEASED / f"{name}.pth" for name in ("ham", "voxel", "layout-plus"))
POINTS = generate_room("a", num_points=20_000)[0].points
# Turned, Y-up and in millimetres, with a first row that the reader drops.
XYZ = np.vstack([[np.nan] * 3, Rotation.from_euler("zx", [25, -90], True).apply(POINTS.xyz) * 1000])
INPUTS = dict(points=XYZ, up_axis="y", unit="mm")
pytestmark = pytest.mark.filterwarnings("ignore:The (scan has no colours|model does not know)")


def inside(item, slack):
    local = (XYZ - item["center"]) @ item["rotation"]
    return set(np.flatnonzero((abs(local) <= np.divide(item["size"], 2) + slack).all(1)).tolist())


@pytest.mark.parametrize("weights", [HAM, VOXEL], ids=lambda path: path.stem)
def test_what_is_detected_can_be_given_as_objects(weights, tmp_path, capsys):
    write_ply(POINTS, scan := tmp_path / "room.ply")
    command = ["detect", str(scan), f"--weights={weights}", "--min-score=0"]
    outputs = [f"--out={tmp_path}/all.{kind}" for kind in ("json", "png", "html", "ply")]
    assert not main([*command, "--json", *outputs])
    objects = json.loads(capsys.readouterr().out)
    scores = [item["score"] for item in objects]
    assert len(objects) > 2 and scores == sorted(scores, reverse=True)
    assert json.loads((tmp_path / "all.json").read_text()) == objects

    inputs = dict(objects=tmp_path / "all.json", text="the chair", up_axis="z", unit="m")
    (answer,) = GroundingInferencer(weights=LAYOUT)(inputs)["predictions"][0]["objects"]
    chosen = objects[answer["id"]]
    assert answer["label"] == chosen["label"] and answer["center"] == pytest.approx(
        chosen["center"]
    )

    assert not main([*command[:-1], f"--min-score={(scores[1] + scores[2]) / 2}"])
    assert len(capsys.readouterr().out.splitlines()) == 2 + 2


def test_an_objects_points_are_the_inputs_rows_in_its_box():
    grounder = GroundingInferencer(weights=HAM, draws=1)
    result = grounder(dict(INPUTS, text="the chair by the door"), 3, return_points=True)
    objects = result["predictions"][0]["objects"] + result["predictions"][0]["phrases"]
    assert any(item["point_indices"] for item in objects)
    for item in objects:
        assert inside(item, 9) <= set(item["point_indices"]) <= inside(item, 11)


def test_the_voxel_model_leaves_out_what_its_mask_does(monkeypatch):
    grounder = GroundingInferencer(weights=VOXEL)
    real = grounder.detect(dict(INPUTS, min_score=0), return_points=True)
    assert all(set(item["point_indices"]) <= inside(item, 11) for item in real)

    segment = grounder.model.proposer.segment
    above = lambda *args: [(xyz, xyz[:, 2] > 0.3) for xyz, _ in segment(*args)]  # noqa: E731
    monkeypatch.setattr(grounder.model.proposer, "segment", above)
    whole = dict(label="chair", center=[0, 500, 0], size=[4000, 1200, 4000])
    inputs = dict(INPUTS, objects=[whole], box_origin="center", text="the chair")
    (item,) = grounder(inputs, return_points=True)["predictions"][0]["objects"]
    high = {row for row in inside(item, 0) if XYZ[row, 1] > 400}
    assert high and len(high - set(item["point_indices"])) < 0.02 * len(high)
    assert XYZ[item["point_indices"], 1].min() > 150


def test_a_flat_turned_box_has_only_the_points_in_its_plane():
    door = dict(center=[0, 0, 1], size=[3, 0, 2], yaw=0.7)
    inputs = dict(points=POINTS.xyz, objects=[door], box_origin="center", text="it")
    result = GroundingInferencer(weights=RELEASED / "ham-pool.pth")(inputs, return_points=True)
    xyz = POINTS.xyz[result["predictions"][0]["objects"][0]["point_indices"]]
    assert len(xyz) and abs(xyz @ [-np.sin(0.7), np.cos(0.7), 0]).max() < 0.011


def test_a_ply_colours_the_answers_points(tmp_path):
    grounder, box = GroundingInferencer(weights=RELEASED / "ham-pool.pth"), [0, 0, 0, 2, 2, 0.2]
    inputs = dict(points=POINTS.xyz, objects=[dict(center=box[:3], size=box[3:])], text="it")
    grounder(dict(inputs, box_origin="center"), out=tmp_path / "a.ply")
    cloud = read_ply(tmp_path / "a.ply")
    painted = (cloud.colors == rgb(TARGET)).all(1)
    assert painted[cloud.within(np.multiply(box, 0.9))].all() and not painted.all()


def test_what_cannot_be_done_is_refused():
    layout = GroundingInferencer(weights=LAYOUT)
    with pytest.raises(InputError, match="needs a detector"):
        layout.detect(INPUTS)
    with pytest.raises(InputError, match="return_points needs a scan"):
        layout(dict(objects=[], text="it"), return_points=True)
    with pytest.raises(InputError, match="takes no detector"):
        GroundingInferencer(weights=HAM, detector=HAM)
    with pytest.raises(InputError, match=r"ham\.pth: not one of MMDetection3D's"):
        GroundingInferencer(weights=LAYOUT, detector=HAM)


def stock_model(name):
    path = f".mim/configs/groupfree3d/groupfree3d_{name}_4xb8_scannet-seg.py"
    return unsettle(
        MODELS.build(Config.fromfile(Path(mmdet3d.__file__).parent / path).model)
    ).eval()


@torch.no_grad()
def test_a_published_detector_is_the_stock_model_and_feeds_the_reasoner(tmp_path, monkeypatch):
    stock = stock_model("head-L6-O256")
    torch.save(dict(meta={}, state_dict=stock.state_dict()), path := tmp_path / "detector.pth")
    detector = PublishedDetector(path)
    ours = detector(POINTS, 0)

    def points_in_boxes(boxes, xyz):
        return ((xyz[:, None] - boxes.gravity_center).abs() <= boxes.dims / 2 + 1e-3).all(2)

    monkeypatch.setattr(DepthInstance3DBoxes, "points_in_boxes_all", points_in_boxes)
    xyz = detector.model.data_preprocessor([as_sample(Scene("a", POINTS))])["scenes"].xyz
    sample = Det3DDataSample(metainfo=dict(box_type_3d=DepthInstance3DBoxes))
    with stock_operators(brute_force):
        theirs = stock.predict(dict(points=list(xyz)), [sample])[0].pred_instances_3d
    # It lists every box once for each of the 18 classes.
    scores, classes = theirs.scores_3d.view(18, -1).max(0)
    boxes = torch.cat([theirs.bboxes_3d.gravity_center, theirs.bboxes_3d.dims], 1)[: len(scores)]
    ious, rows = box_iou(torch.tensor(ours.boxes).float()[:, None], boxes).max(1)
    assert len(ours) == len(scores) > 20 and ious.min() > 0.99
    np.testing.assert_allclose(ours.scores, scores[rows], 1e-3)
    assert ours.labels == tuple(detector.model.classes[index] for index in classes[rows])

    for weights in (LAYOUT, VOXEL):
        grounder, inputs = (
            GroundingInferencer(weights=weights, detector=path),
            dict(INPUTS, min_score=0),
        )
        (answer,) = grounder(dict(inputs, text="the chair"))["predictions"][0]["objects"]
        same = [
            x
            for x in grounder.detect(inputs)
            if np.allclose(x["corners"], answer["corners"], atol=0.01)
        ]
        assert [item["label"] for item in same] == [answer["label"]]


def test_the_number_of_proposals_comes_from_the_name_or_the_stored_config(tmp_path):
    weights = stock_model("w2x-head-L12-O512").state_dict()
    torch.save(dict(state_dict=weights), tmp_path / "a.pth")
    with pytest.raises(InputError, match=r"a\.pth: .* 256 or 512"):
        PublishedDetector(tmp_path / "a.pth")
    named = (tmp_path / "a.pth").rename(tmp_path / "w2x-L12-O256_2021.pth")
    assert PublishedDetector(named).model.proposer.num_proposals == 256
    torch.save(dict(state_dict=weights, meta=dict(config="num_proposal=512,")), named)
    assert PublishedDetector(named).model.proposer.num_proposals == 512
