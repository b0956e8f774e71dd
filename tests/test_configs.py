import re
from pathlib import Path

import pytest
from mmengine import load
from mmengine.hub import get_config
from mmengine.optim import build_optim_wrapper

from visual_grounding.benchmark.models import count_parameters
from visual_grounding.cli.demo import CONFIG
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.registry import MODELS

ROOT = Path(__file__).parents[1]
METHODS = sorted(ROOT.glob("configs/[!_]*"))


def test_the_model_index_lists_every_config_once():
    metafiles = [load(ROOT / path) for path in load(ROOT / "model-index.yml")["Import"]]
    models = [model for metafile in metafiles for model in metafile["Models"]]
    listed = sorted(ROOT / model["Config"] for model in models)
    assert listed == sorted(path for method in METHODS for path in method.rglob("*.py"))
    assert len({model["Name"] for model in models}) == len(models)
    assert get_config("visual_grounding::ham/ablation/lb-placm.py").model.neck.type == "PLACM"


@pytest.mark.parametrize("folder", METHODS, ids=lambda path: path.name)
def test_a_readme_names_each_config_beside_its_figures(folder):
    lines = (folder / "README.md").read_text().splitlines()
    for model in load(folder / "metafile.yml")["Models"]:
        name = Path(model["Config"]).name
        if folder.name == "phraserefer":
            name = name.partition("_")[0]
        rows = " ".join(line for line in lines if f"{name}`" in line)
        assert rows, name
        figures = set(map(float, re.findall(r"\d+\.\d+", rows)))
        assert all(set(row["Metrics"].values()) <= figures for row in model.get("Results", ()))


@pytest.mark.parametrize(
    ("name", "count"),
    [("ham_8xb4-150e_scanrefer", 38_399_830), ("ablation/lb-smgm-inter-intra", 25_105_558)],
)
def test_the_sizes_of_the_released_code(name, count):
    model = MODELS.build(load_config(f"ham/{name}.py").model)
    assert count_parameters(model) == count


def test_a_pretrained_encoder_trains_slowly_in_ham(encoder):
    config = load_config(
        "ham/ham-bert_8xb4-150e_scanrefer.py", {"model.text_encoder.name": encoder}
    )
    model = MODELS.build(config.model)
    groups = build_optim_wrapper(model, config.optim_wrapper).optimizer.param_groups
    rates = {p: group["lr"] for group in groups for p in group["params"]}
    assert {round(rates[p], 9) for p in model.text_encoder.network.parameters()} == {1e-5}
    assert set(rates) == set(model.parameters())


def test_the_released_learning_rates():
    config = load_config("ham/ham_8xb4-150e_scanrefer.py", {"model.text_encoder.glove": None})
    model = MODELS.build(config.model)
    groups = build_optim_wrapper(model, config.optim_wrapper).optimizer.param_groups
    rates = {p: group["lr"] for group in groups for p in group["params"]}
    for name, parameter in model.named_parameters():
        low = name.startswith(("proposer.decoder.", "neck."))
        assert rates[parameter] == pytest.approx(5e-4 if low else 1e-2), name


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ({"model.neck.type": "PLACM"}, "PLACM: .*'resolutions'"),
        ({"model.neck.type": "Absent"}, "Absent is not registered"),
        ({"model.backbone.samplers": "CS"}, "samplers must be a list"),
        ({"model.neck.fuse_with": "words"}, "fuse_with must be a list"),
        ({"model.proposer.mean_sizes": [[1, 1, 1]]}, "mean_sizes"),
    ],
)
def test_a_wrong_setting_is_named(option, message):
    with pytest.raises(InputError, match=message):
        MODELS.build(load_config(CONFIG, option).model)
