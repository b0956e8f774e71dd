"""Whatever a run saves can be loaded, and resumes as if it had not stopped."""

from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from mmdet.engine import schedulers  # noqa: F401
from mmdet.registry import PARAM_SCHEDULERS
from mmengine.optim import OneCycleParamScheduler

from tests.helpers import Calls, tiny_config
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.io.torch_files import load_checkpoint

STOCK = {**PARAM_SCHEDULERS.parent.module_dict, **PARAM_SCHEDULERS.module_dict}
SETTINGS = dict(
    Constant={},
    CosineAnnealing=dict(T_max=8),
    CosineRestart=dict(periods=[4, 4], restart_weights=[1, 0.5], eta_min=0),
    Exponential=dict(gamma=0.9),
    Linear={},
    MultiStep=dict(milestones=[1, 5]),
    OneCycle=dict(eta_max=0.5),
    Poly={},
    QuadraticWarmup={},
    ReduceOnPlateau=dict(patience=1),
    Step=dict(step_size=2),
)


@pytest.mark.parametrize("name", [*STOCK, "OneCycleLR-linear"])
def test_the_state_of_every_stock_scheduler_loads(name, tmp_path):
    """As MMEngine saves it, and so as it is in existing files."""
    name, _, curve = name.partition("-")
    kind = name.removesuffix("LR").removesuffix("Momentum").removesuffix("ParamScheduler")
    settings = SETTINGS[kind] | dict(end=9) | (dict(anneal_strategy=curve) if curve else {})
    if name.endswith("ParamScheduler"):
        settings["param_name"] = "lr"

    def build():
        optimizer = torch.optim.SGD([torch.zeros(1)], lr=0.1, momentum=0.9)
        return STOCK[name](optimizer, **settings)

    def steps(scheduler):
        for _ in range(3):
            scheduler.optimizer.step()
            scheduler.step(*[dict(loss=1.0)] * (kind == "ReduceOnPlateau"))
            yield scheduler.get_last_value()

    first, second = build(), build()
    list(steps(first))
    torch.save(dict(a=first.state_dict(), b=first.optimizer.state_dict()), tmp_path / "x.pth")
    loaded = load_checkpoint(str(tmp_path / "x.pth"))
    second.load_state_dict(loaded["a"])
    second.optimizer.load_state_dict(loaded["b"])
    assert list(steps(second)) == list(steps(first))


def test_a_file_can_name_only_the_curves_of_a_scheduler(tmp_path):
    owner = OneCycleParamScheduler
    for payload in (
        Calls(owner, None),
        Calls(getattr, owner, "step"),
        Calls(getattr, owner, "min"),
    ):
        torch.save({"state": payload}, tmp_path / "bad.pth")
        with pytest.raises(InputError, match="not a checkpoint that holds only"):
            load_checkpoint(str(tmp_path / "bad.pth"))


PLATEAU = dict(type="ReduceOnPlateauLR", monitor="grounding/overall/count", patience=0, factor=0.5)


@pytest.mark.parametrize(
    ("scheduler", "save_best"),
    [
        (dict(type="OneCycleLR", eta_max=0.01, pct_start=0.5, by_epoch=False), None),
        # Every epoch is saved again for a best score, or none is. Each must count once.
        (PLATEAU, "grounding/overall/count"),
        (PLATEAU, None),
    ],
)
def test_a_schedule_resumes_to_the_same_weights(rooms, tmp_path, scheduler, save_best):
    def train(name, **options):
        config = tiny_config(rooms, tmp_path / name, train_cfg__max_epochs=3, **options)
        config.train_cfg.val_interval, config.param_scheduler = 1, [scheduler]
        config.default_hooks.checkpoint.update(save_best=save_best, max_keep_ckpts=3)
        config.val_dataloader.dataset.only_scenes = ["val7_00000"]
        return build_runner(config).train().state_dict()

    whole = train("whole")
    resumed = train("resumed", resume=True, load_from=str(tmp_path / "whole/epoch_1.pth"))
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)


def test_objects_of_a_users_own_do_not_lock_the_weights_away(rooms, tmp_path, monkeypatch):
    runner, warnings = build_runner(tiny_config(rooms, tmp_path, train_cfg__max_epochs=1)), []
    monkeypatch.setattr(runner.logger, "warning", warnings.append)
    metainfo = runner.train_dataloader.dataset._metainfo
    metainfo |= dict(roots=[Path("a")], nested=dict(kept=(1, "b"), thing=SimpleNamespace()))
    runner.train()
    stored = load_checkpoint(str(tmp_path / "epoch_1.pth"))["meta"]["dataset_meta"]
    assert stored["nested"] == dict(kept=(1, "b")) and "roots" not in stored and "roots" in metainfo
    assert "meta.dataset_meta.roots, meta.dataset_meta.nested.thing" in warnings[-1]
