import io
import logging
import os
import uuid
from pathlib import Path

import pytest
import torch
from hypothesis import settings
from mmengine.logging import MMLogger
from mmengine.registry import init_default_scope

import visual_grounding.plugin  # noqa: F401
from tests.browser import browser, open_page  # noqa: F401
from tests.given import write_encoder
from tests.helpers import tiny_config
from tests.scannet import write_scannet
from visual_grounding import GroundingInferencer
from visual_grounding.datasets.sources import prepare_layouts, prepare_scenes
from visual_grounding.datasets.sources.generated import write_rooms
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.synthetic import INTERIORS

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _seed():
    init_default_scope("mmdet3d")
    torch.manual_seed(0)


@pytest.fixture(scope="session", autouse=True)
def _quick_runners():
    """Each Runner would spend seconds on formatting its config, and on asking for gcc's version."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("mmengine.config.config.FormatCode", lambda text, **_: (text, False))
        patch.setattr("mmengine.runner.runner.collect_env", dict)
        yield


@pytest.fixture
def log():
    """What the plugin logs outside a Runner."""
    logger = MMLogger.get_instance(str(uuid.uuid4()))
    logger.handlers = [logging.StreamHandler(io.StringIO())]
    return logger.handlers[0].stream


@pytest.fixture(scope="session")
def data():
    """The folder of real ScanNet, ScanRefer and ReferIt3D files."""
    if not os.environ.get("VISUAL_GROUNDING_DATA"):
        pytest.skip("VISUAL_GROUNDING_DATA does not name a folder of real data")
    return Path(os.environ["VISUAL_GROUNDING_DATA"]).resolve()


@pytest.fixture(scope="session")
def real_scenes(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("real")
    prepare_scenes(
        "scannet-npy", data / "scannet/processed", out, objects=data / "layouts/objects.json"
    )
    return out


@pytest.fixture(scope="session")
def real_layouts(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("layouts")
    prepare_layouts(data / "layouts", out)
    return out


@pytest.fixture(scope="session")
def scannet(tmp_path_factory):
    """A stand-in for `data`, of generated rooms."""
    return write_scannet(tmp_path_factory.mktemp("scannet"))


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """The folder of a tiny BERT with random weights, so that no test downloads one."""
    return write_encoder(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="session")
def default_grounder():
    """The model in the package. It downloads MiniLM, as it does for a user."""
    try:
        return GroundingInferencer()
    except InputError as error:
        if "could not be downloaded" not in str(error):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def rooms(tmp_path_factory):
    out = tmp_path_factory.mktemp("rooms")
    write_rooms(out, {"train": 4, "val": 3}, seed=7, num_points=1024)
    return out


@pytest.fixture(scope="session")
def interiors(tmp_path_factory):
    out = tmp_path_factory.mktemp("interiors")
    write_rooms(out, {"train": 4, "val": 2}, 7, 2048, INTERIORS)
    return out


@pytest.fixture(scope="session")
def checkpoint(rooms, tmp_path_factory):
    """A small HAM after two short epochs, with its `config.py` and first epoch beside it."""
    work_dir = tmp_path_factory.mktemp("trained")
    config = tiny_config(rooms, work_dir)
    config.dump(work_dir / "config.py")
    build_runner(config).train()
    return work_dir / "epoch_2.pth"
