"""A team in another repository, with nothing of ours but the wheel."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from visual_grounding.cli.demo import CONFIG

ROOT = Path(__file__).parents[1]
THEIR_CODE = """
from torch.utils.data import Dataset

from visual_grounding.synthetic import generate_room
from visual_grounding.registry import DATASETS
from visual_grounding.structures import Sample
import numpy as np

@DATASETS.register_module()
class TheirRooms(Dataset):
    def __len__(self):
        return 4

    def __getitem__(self, index):
        scene, descriptions = generate_room(f"room{index}", num_points=600)
        return Sample(scene, tuple(descriptions), np.random.default_rng(index))

    def texts(self):
        return (item.text for index in range(4) for item in self[index].descriptions)
"""
THEIR_CONFIG = """
_base_ = [{base}]
custom_imports = dict(imports=["visual_grounding.plugin", "theirs"])
model = dict(
    classes=["piano", *_base_.model.classes],
    embed_dims=32,
    data_preprocessor=dict(num_points=512),
    neck=dict(_delete_=True, type="ProductNeck"),
    alignment=None,
    poa_head=None,
)
train_dataloader = dict(
    sampler=dict(type="DefaultSampler"), dataset=dict(_delete_=True, type="TheirRooms")
)
val_dataloader = dict(dataset=train_dataloader["dataset"])
train_cfg = dict(max_epochs=1)
"""
THEIR_PROGRAM = """
import visual_grounding
from visual_grounding.cli import main

assert "site" in visual_grounding.__file__
for name in ("by_path", "by_package"):
    assert main(["train", f"{name}.py"]) == 0
    assert main(["publish", f"work_dirs/{name}", f"{name}.pth"]) == 0
    model = visual_grounding.GroundingInferencer(weights=f"{name}.pth").model
    print("result:", type(model.neck).__name__, model.classes[0], model.neck.linear.in_features)
assert main(["demo", "--train-rooms", "4", "--val-rooms", "2"]) == 0
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    # From a copy, as building leaves files behind.
    ignored = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in ("projects", "configs", "tools"):
        shutil.copytree(ROOT / name, folder / name, symlinks=True, ignore=ignored)
    for name in ("pyproject.toml", "setup.py", "README.md", "model-index.yml"):
        shutil.copy(ROOT / name, folder)
    command = ["pip", "wheel", "--quiet", "--no-deps", "--no-build-isolation", "--no-index", "."]
    subprocess.run([sys.executable, "-m", *command], cwd=folder, check=True)
    return zipfile.ZipFile(next(folder.glob("*.whl")))


def test_the_wheel_ships_every_config_and_the_model_index(wheel):
    shipped = {name.removeprefix("visual_grounding/.mim/") for name in wheel.namelist()}
    configs = {str(path.relative_to(ROOT)) for path in ROOT.glob("configs/**/*.py")}
    assert configs | {"model-index.yml", "configs/ham/metafile.yml", "tools/train.py"} <= shipped
    assets = (path for path in ROOT.glob("projects/**/static/**/*.*") if path.suffix != ".sh")
    assert {str(path.relative_to(ROOT / "projects")) for path in assets} <= shipped
    metadata = wheel.read(next(name for name in shipped if name.endswith("METADATA"))).decode()
    for extra in ("werkzeug", "laspy", "pypcd4", "h5py"):
        assert re.search(rf"Requires-Dist: {extra}.*extra ==", metadata)


def test_their_configs_neck_and_data_set_train_and_the_demo_runs(wheel, tmp_path):
    wheel.extractall(tmp_path / "site")
    neck = re.search(
        r"```python\n(.*?)```",
        (ROOT / "docs/extending.md").read_text().partition("## A component")[2],
        re.S,
    )[1]
    (tmp_path / "theirs.py").write_text(neck + THEIR_CODE)
    bases = dict(
        by_path=f"__import__('visual_grounding').config_path({CONFIG!r})",
        by_package=repr(f"visual_grounding::{CONFIG}"),
    )
    for name, base in bases.items():
        (tmp_path / f"{name}.py").write_text(THEIR_CONFIG.format(base=base))
    done = subprocess.run(
        [sys.executable, "-c", THEIR_PROGRAM],
        cwd=tmp_path,
        env=os.environ | dict(PYTHONPATH=str(tmp_path / "site")),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    assert done.stdout.count("result: ProductNeck piano 32") == 2
    assert (tmp_path / "work_dirs/demo/answer.html").exists()
