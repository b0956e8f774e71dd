"""MMDetection3D's backbones, `init_model`, and the habits of its inferencers."""

import json
import pickle
from pathlib import Path

import pytest
import torch
from mmdet3d.apis import init_model
from mmdet3d.structures import Det3DDataSample
from torch import nn

from tests.helpers import predict, room_sample, tiny_model
from visual_grounding import GroundingInferencer, config_path
from visual_grounding.cli import main
from visual_grounding.cli.demo import CONFIG
from visual_grounding.engine.stock_weights import convert_stock
from visual_grounding.errors import InputError
from visual_grounding.io.scans import write_ply
from visual_grounding.models import MatchingHead
from visual_grounding.registry import MODELS
from visual_grounding.structures import Fused

LEVELS = dict(num_points=[64, 16], radius=[0.6, 1.5], num_samples=[8, 8], sa_channels=[[8], [16]])
SASSG = dict(_delete_=True, type="PointNet2SASSG", fp_channels=[[64]], **LEVELS)


def test_the_stock_backbone_trains_and_its_checkpoint_answers(tool, tmp_path):
    assert "| overall" in tool("train", f"model = dict(backbone={SASSG})")
    grounder = GroundingInferencer(weights="work_dirs/own/epoch_1.pth", draws=2)
    assert type(grounder.model.backbone).__name__ == "PointNet2SASSG"
    write_ply(room_sample().scene.points, tmp_path / "room.ply")
    inputs = dict(points="room.ply", text="the chair", up_axis="z")
    assert pickle.loads(pickle.dumps(grounder))(inputs) == grounder(inputs)


def test_a_multi_scale_backbone_with_feature_sampling_runs():
    backbone = dict(
        _delete_=True,
        type="PointNet2SAMSG",
        num_points=[64],
        radii=[[0.4, 0.8]],
        num_samples=[[4, 4]],
        sa_channels=[[[8], [8]]],
        aggregation_channels=[64],
        fps_mods=["F-FPS"],
        fps_sample_range_lists=[-1],
        dilated_group=[True],
        out_indices=[0],
    )
    assert predict(tiny_model(backbone=backbone).eval(), [room_sample()])[0].scores.isfinite().all()


@torch.no_grad()
def test_the_stock_backbone_gives_what_ours_does():
    stock = tiny_model(backbone=SASSG).eval()
    ours = tiny_model(backbone=dict(LEVELS, fp_channels=[[]], samplers=["D-FPS"] * 2)).eval()
    weights = {f"backbone.{key}": value for key, value in stock.backbone.state_dict().items()}
    assert not ours.load_state_dict(convert_stock(weights, 7), strict=False).unexpected_keys
    scenes = ours.data_preprocessor([room_sample()])["scenes"]
    torch.testing.assert_close(vars(stock.backbone(scenes)), vars(ours.backbone(scenes)))


@pytest.mark.parametrize(
    ("change", "message"),
    [(dict(in_channels=4), "features make 10"), (dict(fp_channels=[[8]]), "ends with 8 channels")],
)
def test_a_stock_backbone_of_other_widths_is_explained(change, message):
    with pytest.raises(InputError, match=message):
        predict(tiny_model(backbone=SASSG | change), [room_sample()])


class PlainNeck(nn.Module):
    def forward(self, candidates, sentences):
        return Fused((candidates.features[sentences.rows],), sentences.words)


class Inherited(MatchingHead):
    pass


def test_plain_modules_get_defaults_and_subclasses_behave_alike():
    model = tiny_model(neck=dict(_delete_=True, type=PlainNeck)).eval()
    assert isinstance(model.neck, PlainNeck) and model.neck.share(None, None) is None
    copy = pickle.loads(pickle.dumps(model))
    assert predict(copy, [room_sample()])[0].scores.equal(predict(model, [room_sample()])[0].scores)

    model = tiny_model(matching_head=dict(type=Inherited, gate=True), poa_head=None).eval()
    scenes = model.data_preprocessor([room_sample()])["scenes"]
    assert model.encode(scenes).shared[0].wanted is not None


@pytest.mark.parametrize(
    ("branches", "message"),
    [
        (lambda x: x, "a tuple"),
        (lambda x: (x[:, :1],), r"not \(16, 1, 64\)"),
        (lambda x: (x, x), "num_branches"),
    ],
)
def test_a_necks_wrong_output_is_explained(branches, message):
    class Wrong(nn.Module):
        def forward(self, candidates, sentences):
            return Fused(branches(candidates.features[sentences.rows]), sentences.words)

    with pytest.raises(InputError, match=message):
        predict(tiny_model(neck=dict(_delete_=True, type=Wrong)), [room_sample()])


@MODELS.register_module()
class NeckWithOptions(PlainNeck):
    def __init__(self, loss, weights):
        super().__init__()
        self.loss, self.weights = MODELS.build(loss), weights


def test_a_components_options_survive_its_checkpoint_or_stop_the_run_at_once(tool):
    neck = dict(_delete_=True, type="NeckWithOptions", loss=dict(type="mmdet.FocalLoss"))
    tool("train", f"model = dict(neck={neck | dict(weights={0: 0.5})})")
    assert GroundingInferencer(weights="work_dirs/own/epoch_1.pth").model.neck.weights == {0: 0.5}
    error = tool("train", f"model = dict(neck={neck | dict(weights={0})})", fails=True)
    assert "model.neck.weights is a set" in error and Path("work_dirs/own/epoch_1.pth").exists()


@pytest.mark.parametrize("published", [False, True])
@pytest.mark.filterwarnings("ignore")
def test_init_model_needs_no_data(checkpoint, tmp_path, monkeypatch, published):
    monkeypatch.chdir(tmp_path)
    if published:
        assert not main(["publish", str(checkpoint), "model.pth"])
    model = init_model(config_path(CONFIG), "model.pth" if published else str(checkpoint), "cpu")
    expected = GroundingInferencer(weights=checkpoint).model
    assert predict(model, [room_sample()])[0].scores.equal(
        predict(expected, [room_sample()])[0].scores
    )
    assert model.dataset_meta.get("classes", model.classes) == model.classes


def test_a_listed_model_loads_by_name(checkpoint):
    (name,) = GroundingInferencer.list_models(patterns="ham-poa-tiny")
    assert len(GroundingInferencer.list_models()) > 80
    assert GroundingInferencer(name, checkpoint).model.grounds_phrases


def test_out_dir_and_data_samples(checkpoint, tmp_path):
    grounder, scans = GroundingInferencer(weights=checkpoint, draws=1), []
    for index in range(2):
        (tmp_path / str(index)).mkdir()
        write_ply(room_sample(index).scene.points, path := tmp_path / f"{index}/room.ply")
        scans.append(dict(points=path, text="the chair", up_axis="z"))
    records = grounder(scans, 2, out_dir=tmp_path / "out")["predictions"]
    for name, record in zip(("room", "room_2"), records, strict=True):
        assert json.loads((tmp_path / f"out/preds/{name}.json").read_text())["predictions"] == [
            record
        ]
        assert (tmp_path / f"out/vis/{name}.png").read_bytes().startswith(b"\x89PNG")

    for _ in range(2):
        array = dict(scans[0], points=room_sample().scene.points.xyz)
        grounder(array, out_dir=tmp_path / "arrays", no_save_vis=True)
    assert len(list(tmp_path.glob("arrays/*/[!.]*"))) == 2

    samples = grounder(scans, 2, return_datasamples=True)["predictions"]
    for sample, record in zip(samples, records, strict=True):
        assert isinstance(sample, Det3DDataSample) and sample.text == "the chair"
        found = sample.pred_instances_3d
        corners = torch.tensor([item["corners"] for item in record["objects"]])
        assert torch.cdist(found.bboxes_3d.corners, corners).amin(2).max() < 1e-4
        assert [grounder.model.classes[index] for index in found.labels_3d] == found.label
