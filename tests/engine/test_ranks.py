"""Training and testing on several ranks, through the scripts."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from torch.optim.optimizer import register_optimizer_step_post_hook

from tests.helpers import tiny_config
from visual_grounding.cli import main
from visual_grounding.engine.runners import build_runner

TOOLS = Path(__file__).parents[2] / "tools"
SPY = """
import glob, json, os
from mmengine.hooks import Hook
from visual_grounding.registry import HOOKS

def listening(*pids):
    links = {os.path.realpath(fd) for pid in pids for fd in glob.glob(f"/proc/{pid}/fd/*")}
    inodes = {link.partition("socket:[")[2][:-1] for link in links}
    rows = (line.split() for table in glob.glob("/proc/net/tcp*") for line in open(table))
    return [row[1].partition(":")[0] for row in rows if row[3] == "0A" and row[9] in inodes]

@HOOKS.register_module()
class Spy(Hook):
    seen = []

    def before_train_iter(self, runner, batch_idx, data_batch):
        self.seen.append([(s.scene.id, d.key) for s in data_batch for d in s.descriptions])

    def after_train(self, runner):
        total = sum(p.double().sum().item() for p in runner.model.parameters())
        json.dump([self.seen, total], open(f"rank{runner.rank}.json", "w"))
        json.dump(listening(os.getpid(), os.getppid()), open(f"sockets{runner.rank}.json", "w"))

    def after_test_epoch(self, runner, metrics):
        json.dump(metrics, open(f"metrics{runner.rank}.json", "w"))
"""
# Stand-ins for Slurm, whose two nodes are both this machine.
SRUN = """#!/usr/bin/env bash
echo "$@" > srun.log
while [[ $1 == --* ]]; do shift; done
export SLURM_STEP_NODELIST=nodes
SLURM_NODEID=1 "$@" &
SLURM_NODEID=0 "$@" && wait $!
"""


@pytest.fixture
def script(tmp_path):
    (tmp_path / "spy.py").write_text(SPY)
    for name, text in dict(srun=SRUN, scontrol="#!/bin/sh\necho 127.0.0.1\n").items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    modules = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    settings = dict(PYTHON=sys.executable, PORT=str(port), PYTHONPATH=modules)
    settings |= dict(PATH=f"{tmp_path}:{os.environ['PATH']}", CUDA_VISIBLE_DEVICES="")

    def run(name, *arguments, **more):
        command = ["bash", TOOLS / name, *map(str, arguments)]
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env=os.environ | settings | more,
            capture_output=True,
            timeout=600,
        )
        assert done.returncode == 0, done.stderr.decode()[-3000:]

    return run


def spied(config, path):
    config.custom_imports = dict(imports=["visual_grounding.plugin", "spy"])
    config.custom_hooks = [dict(type="Spy")]
    config.dump(path)
    return path


def test_ranks_take_equal_steps_on_different_sentences_and_listen_on_loopback(
    script, rooms, tmp_path
):
    options = dict(train_dataloader__dataset__sentences_per_sample=12, train_cfg__max_epochs=1)
    config = tiny_config(rooms, tmp_path, train_dataloader__batch_size=3, **options)
    (tmp_path / "epoch_1.pth").write_text("an earlier run")
    # On a cluster, such a variable would send gloo to the network.
    script("dist_train.sh", spied(config, tmp_path / "config.py"), 2, GLOO_SOCKET_IFNAME="absent0")
    (first, total), (second, other_total) = (
        json.loads((tmp_path / f"rank{rank}.json").read_text()) for rank in (0, 1)
    )
    assert len(first) == len(second) == 2 and total == other_total
    sentences = [tuple(item) for step in first + second for item in step]
    assert len(sentences) == len(set(sentences)) == 4 * 24
    assert (tmp_path / "epoch_1.pth").exists()
    assert [path.read_text() for path in tmp_path.glob("earlier/*/*.pth")] == ["an earlier run"]
    for rank in (0, 1):
        # torchrun's store, and gloo. The kernel writes 127.0.0.1 backwards.
        addresses = json.loads((tmp_path / f"sockets{rank}.json").read_text())
        assert len(addresses) >= 2 and set(addresses) == {"0100007F"}


def test_two_nodes_give_one_ranks_metrics(script, checkpoint, rooms, tmp_path):
    # Three scenes do not divide between two ranks.
    config = tiny_config(rooms, tmp_path, load_from=str(checkpoint))
    config.test_evaluator = [
        dict(config.test_evaluator, thresholds=[0.01, 0.25]),
        dict(type="ScoreMetric"),
    ]
    expected = build_runner(config).test()
    path = spied(config, tmp_path / "config.py")
    script("slurm_test.sh", "main", "job", path, checkpoint, GPUS="2", GPUS_PER_NODE="1")
    assert json.loads((tmp_path / "metrics0.json").read_text()) == pytest.approx(expected, abs=1e-6)
    assert expected["grounding/overall/count"] == 72 and expected["grounding/overall/acc@0.01"] > 0
    assert "--partition=main --job-name=job --nodes=2" in (tmp_path / "srun.log").read_text()


def test_a_launcher_without_its_ranks_is_named(checkpoint, capsys):
    arguments = ["train", str(checkpoint.with_name("config.py")), "--launcher"]
    if not torch.cuda.is_available():
        assert main([*arguments, "slurm"]) == main([*arguments, "pytorch"]) == 1
        assert capsys.readouterr().err.count("torchrun") == 2


@pytest.mark.parametrize(("batch", "steps", "rate"), [(4, 1, 1), (1, 4, 1), (1, 2, 0.5)])
def test_the_learning_rate_follows_the_scenes_in_an_update(rooms, tmp_path, batch, steps, rate):
    config = tiny_config(rooms, tmp_path, train_dataloader__batch_size=batch)
    config.update(auto_scale_lr=dict(enable=True, base_batch_size=4), param_scheduler=None)
    config.optim_wrapper = dict(optimizer=dict(type="SGD", lr=1e-3), accumulative_counts=steps)
    runner, updates = build_runner(config), []
    handle = register_optimizer_step_post_hook(lambda *_: updates.append(1))
    runner.train()
    handle.remove()
    assert runner.optim_wrapper.get_lr()["lr"] == [pytest.approx(1e-3 * rate)]
    assert len(updates) == 2 * 4 // (batch * steps)
