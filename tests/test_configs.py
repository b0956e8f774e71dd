from pathlib import Path

import pytest
from mmengine.optim import build_optim_wrapper

from visual_grounding import GroundingInferencer
from visual_grounding.cli import main
from visual_grounding.cli.demo import CONFIG
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.registry import MODELS

CONFIGS = sorted((Path(__file__).parents[1] / "configs/ham").glob("*.py"))


@pytest.mark.parametrize("path", CONFIGS, ids=lambda path: path.stem)
def test_every_config_builds_and_optimises_all_its_parameters(path):
    config = load_config(path)
    model = MODELS.build(config.model)
    groups = build_optim_wrapper(model, config.optim_wrapper).optimizer.param_groups
    assert {p for p in model.parameters() if p.requires_grad} <= {
        p for g in groups for p in g["params"]
    }


def test_the_released_learning_rates():
    config = load_config("ham/ham_8xb4-150e_scanrefer.py", {"model.text_encoder.glove": None})
    model = MODELS.build(config.model)
    groups = build_optim_wrapper(model, config.optim_wrapper).optimizer.param_groups
    rates = {p: group["lr"] for group in groups for p in group["params"]}
    for name, parameter in model.named_parameters():
        low = name.startswith(("proposer.decoder.", "neck."))
        assert rates[parameter] == pytest.approx(5e-4 if low else 1e-2), name


def test_a_downstream_config_inherits_ours(tmp_path):
    base = "__import__('visual_grounding').config_path('ham/ham_8xb4-150e_scanrefer.py')"
    (tmp_path / "mine.py").write_text(f"_base_ = [{base}]\nmodel = dict(embed_dims=32)\n")
    model = MODELS.build(load_config(tmp_path / "mine.py").model)
    assert model.sentence_head.linear.weight.shape == (18, 32)


def test_a_downstream_config_inherits_by_package_name_and_trains(
    rooms, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("VISUAL_GROUNDING_ROOMS", str(rooms))
    (tmp_path / "mine.py").write_text(
        f"_base_ = ['visual_grounding::{CONFIG}']\ntrain_cfg = dict(max_epochs=1)\n"
    )
    assert main(["train", str(tmp_path / "mine.py"), "--work-dir", str(tmp_path)]) == 0
    assert "Failed to" not in capsys.readouterr().out
    assert GroundingInferencer(weights=tmp_path / "epoch_1.pth").model.classes[0] == "bed"


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"model.neck.type": "PLACM"}, "PLACM: .*'resolutions'"),
        ({"model.neck.type": "Absent"}, "Absent is not registered"),
        ({"model.backbone.samplers": "CS"}, "samplers must be a list"),
        ({"model.neck.fuse_with": "words"}, "fuse_with must be a list"),
        ({"model.classes": ["chair"]}, "mean_sizes"),
    ],
)
def test_a_wrong_setting_is_named(option, message):
    with pytest.raises(InputError, match=message):
        MODELS.build(load_config(CONFIG, option).model)
