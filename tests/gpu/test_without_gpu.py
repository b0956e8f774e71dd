"""What would go wrong on a first GPU run, checked on any machine."""

import copy
import importlib
import multiprocessing
import os
import subprocess
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import torch.distributed as dist

from tests.helpers import room_sample, tiny_config, tiny_model
from tests.ops import plain
from visual_grounding import config_path, ops
from visual_grounding.engine.devices import synchronize_norms
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.models.layers import PointMLP
from visual_grounding.ops import dispatch


def test_a_run_stops_if_torch_cannot_use_the_gpus(rooms, tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 8)
    with pytest.raises(InputError, match=r"cannot use the 8 GPUs.*CUDA_VISIBLE_DEVICES="):
        build_runner(tiny_config(rooms, tmp_path))


def test_make_installs_the_users_torch():
    command = ["make", "--dry-run", "--always-make", "install", "TORCH=my-torch.whl"]
    text = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert "install --quiet my-torch.whl" in text and "torch==" not in text


def test_the_report_goes_on_after_a_failure(tmp_path):
    (python := tmp_path / "python").write_text('#!/bin/sh\necho "ran $*"\n[ "$2" != pytest ]\n')
    python.chmod(0o755)
    script = Path(__file__).parents[2] / "tools/gpu_report.sh"
    command = ["bash", script, tmp_path / "report.txt", "my room.ply"]
    done = subprocess.run(command, env=os.environ | dict(PYTHON=str(python)), capture_output=True)
    report = (tmp_path / "report.txt").read_text()
    assert done.returncode == 1 and "benchmark --only ham --device cuda my room.ply\n" in report
    assert report.endswith("benchmark --only default --device cuda my room.ply\n")
    configs = [word for word in report.split() if word.endswith(".py")]
    assert {Path(config_path(name)).parent.name for name in configs} == {
        "ham",
        "phraserefer",
        "layout",
        "voxel",
    }


def test_triton_is_passed_over_without_python_h(monkeypatch, tmp_path):
    pytest.importorskip("triton")
    monkeypatch.setattr(dispatch.shutil, "which", lambda name: name)
    monkeypatch.setitem(sysconfig.get_config_vars(), "INCLUDEPY", str(tmp_path))
    assert not dispatch.has_triton.__wrapped__()
    (tmp_path / "Python.h").touch()
    assert dispatch.has_triton.__wrapped__()


def test_the_gru_stays_in_float32_under_autocast():
    model, seen = tiny_model(), []

    def note(*_):
        seen.extend(map(torch.is_autocast_enabled, ("cpu", "cuda")))

    model.text_encoder.gru.register_forward_hook(note)
    with torch.autocast("cpu", torch.bfloat16):
        model.text_encoder(model.data_preprocessor.queries([room_sample()]))
    assert seen == [False, False]


def test_sampling_a_large_scan_on_features_stays_on_the_device(monkeypatch):
    module = importlib.import_module("visual_grounding.ops.furthest_point_sample")
    xyz, features = torch.rand(1, 9000, 3), torch.rand(1, 9000, 4)
    expected = ops.furthest_point_sample(xyz, 5, features)
    kernels = SimpleNamespace(__name__="ours", furthest_point_sample=plain.furthest_point_sample)
    monkeypatch.setattr(module, "gpu_operators", lambda _: kernels)
    monkeypatch.setattr(module, "run_kernel", None)
    assert ops.furthest_point_sample(xyz, 5, features).equal(expected)


def _rank(rank, mlp, rows, mask, folder):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    dist.init_process_group("gloo", f"file://{folder}/store", world_size=2, rank=rank)
    synchronize_norms(mlp)
    rows = rows[rank].clone().requires_grad_()
    output = mlp(rows, None if rank else mask[0])[mask[rank]]
    output.pow(3).sum().backward()
    torch.save((output.detach(), rows.grad[mask[rank]], mlp[1].running_var), folder / f"{rank}.pt")


def test_synchronised_norms_are_one_batch_without_its_padding(tmp_path):
    mlp, rows = PointMLP([3, 5]), torch.randn(2, 6, 3)
    mask = torch.arange(6) < torch.tensor([[2], [6]])
    rows[~mask] = 100
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__])
    ranks = [
        context.Process(target=_rank, args=(rank, copy.deepcopy(mlp), rows, mask, tmp_path))
        for rank in range(2)
    ]
    for process in ranks:
        process.start()
    for process in ranks:
        process.join(120)
        process.kill()
    outputs, gradients, variances = zip(
        *(torch.load(tmp_path / f"{r}.pt") for r in "01"), strict=True
    )

    real = rows[mask].requires_grad_()
    expected = mlp(real)
    expected.pow(3).sum().backward()
    torch.testing.assert_close(torch.cat(outputs), expected)
    torch.testing.assert_close(torch.cat(gradients), real.grad, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(variances, (mlp[1].running_var,) * 2)
