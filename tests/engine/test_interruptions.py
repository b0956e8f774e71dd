"""Kills, full disks and diverging runs lose nothing."""

import multiprocessing
import os
import resource
import shutil
import signal
import sys
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pytest
import torch

from tests.helpers import tiny_config
from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.datasets.sources.generated import write_rooms
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.io.torch_files import load_checkpoint
from visual_grounding.synthetic import generate_room

# Dropout draws from torch's generator, and an epoch of four steps ends within an update.
HARD_TO_RESUME = dict(
    model__neck__dropout=0.2,
    train_dataloader__batch_size=1,
    train_dataloader__dataset__sentences_per_sample=24,
    optim_wrapper__accumulative_counts=3,
    train_cfg__val_interval=1,
    default_hooks__checkpoint__max_keep_ckpts=1,
    val_dataloader__dataset__only_scenes=["val7_00000"],
)


@pytest.fixture(scope="module")
def config(rooms, checkpoint, tmp_path_factory):
    """After `checkpoint`, so that no child has to import and compile what training needs."""
    folder = tmp_path_factory.mktemp("config")
    tiny_config(rooms, folder, **HARD_TO_RESUME).dump(folder / "config.py")
    return str(folder / "config.py")


def train(config, work_dir, *flags):
    return main(["train", config, "--work-dir", str(work_dir), *flags])


def weights(path):
    return load_checkpoint(str(path))["state_dict"]


def killed(run, is_counted, moment):
    """Run in a child that is killed at so many file operations in. Say whether it was."""

    def child():
        torch.set_num_threads(1)
        events = count(1)

        def audit(event, arguments):
            changes = event in ("os.rename", "os.remove") or (
                event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
            )
            if changes and is_counted(str(arguments[0])) and next(events) == moment:
                if event == "open" and os.path.isfile(arguments[0]):
                    # As if the kill had come in the middle of writing it.
                    os.truncate(arguments[0], os.path.getsize(arguments[0]) // 2)
                os.kill(os.getpid(), signal.SIGKILL)

        sys.addaudithook(audit)
        run()

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


@contextmanager
def full_disk(free_bytes):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (free_bytes, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_run_killed_at_any_step_of_saving_resumes_to_the_same_weights(config, tmp_path):
    def is_saved(name):
        return name.endswith(".pth") or "last_checkpoint" in name

    def finish(folder):
        assert not killed(lambda: sys.exit(train(config, folder, "--resume")), is_saved, 0)
        assert list(folder.glob("best_*.pth"))
        return weights(folder / "epoch_2.pth")

    expected, had_one = finish(tmp_path / "whole"), False
    # Every third, of four operations to a file, comes to each of them in turn.
    for moment in count(1, int(os.environ.get("KILL_STRIDE", 3))):
        folder = tmp_path / str(moment)
        if not killed(lambda folder=folder: train(config, folder), is_saved, moment):
            break
        assert all(map(weights, folder.glob("[!.]*.pth")))
        assert (folder / "last_checkpoint").exists() >= had_one
        had_one = (folder / "last_checkpoint").exists()
        torch.testing.assert_close(finish(folder), expected, rtol=0, atol=0)
    assert moment > 20


def test_a_moving_average_takes_on_the_vocabulary(rooms, tmp_path):
    build_runner(tiny_config(rooms, tmp_path, custom_hooks=[dict(type="EMAHook")])).train()
    assert b"chair" in bytes(weights(tmp_path / "epoch_2.pth")["text_encoder.vectors.vocabulary"])


def test_resuming_before_any_checkpoint_starts_from_load_from(checkpoint, tmp_path):
    options = [f"load_from={checkpoint}", "optim_wrapper.optimizer.lr=0"]
    config = str(checkpoint.with_name("config.py"))
    assert train(config, tmp_path, "--resume", "--cfg-options", *options) == 0
    key = "proposer.sampler.0.weight"
    assert weights(tmp_path / "epoch_2.pth")[key].equal(weights(checkpoint)[key])


def test_a_full_disk_leaves_the_earlier_checkpoint(config, tmp_path, capsys):
    assert train(config, tmp_path / "first", "--cfg-options", "train_cfg.max_epochs=1") == 0
    folder = (tmp_path / "first").rename(tmp_path / "moved")
    before = {file: file.read_bytes() for file in folder.glob("*.pth")}
    with full_disk(200_000):
        assert train(config, folder, "--resume") == 1
    assert f"cannot write {folder / 'epoch_2.pth'}" in capsys.readouterr().err
    assert {file: file.read_bytes() for file in folder.glob("*.pth")} == before
    assert train(config, folder, "--resume") == 0
    assert sorted(file.name for file in folder.glob("epoch*")) == ["epoch_2.pth"]


def test_a_full_disk_leaves_the_earlier_scene(tmp_path):
    store = SceneStore(tmp_path)
    store.save(generate_room("room", num_points=500)[0])
    with full_disk(10_000), pytest.raises(OSError, match=r"cannot write .*room"):
        store.save(generate_room("room", num_points=5000)[0])
    assert len(store.load("room").points) == 500
    assert [path.name for path in tmp_path.iterdir()] == ["room"]


@pytest.mark.parametrize("moment", [2, 5, 7, 8, 20, 33])
def test_an_interrupted_preparation_is_not_taken_for_a_finished_one(rooms, tmp_path, moment):
    folder = shutil.copytree(rooms, tmp_path / "rooms")

    def prepare():
        write_rooms(folder, {"train": 4, "val": 3}, seed=7, num_points=512)

    def is_written(name):
        return str(folder) in name and any(part in name for part in ("7_000", ".unfinished"))

    assert killed(prepare, is_written, moment)
    with pytest.raises(InputError, match="did not finish"):
        build_runner(tiny_config(folder, tmp_path)).train()
    prepare()
    assert len(build_runner(tiny_config(folder, tmp_path)).train_dataloader.dataset) == 4


def test_a_scene_killed_at_any_step_of_its_replacement_is_never_mixed(tmp_path):
    old, new = (generate_room("room", seed, num_points=500)[0] for seed in (0, 1))
    for moment in count(1):
        store = SceneStore(tmp_path / str(moment))
        store.save(old)
        (notes := store.root / "room/notes.txt").write_text("mine")
        was_killed = killed(lambda store=store: store.save(new), lambda name: True, moment)
        if "room" in store:
            scene = store.load("room")
            source = new if np.array_equal(scene.objects.boxes, new.objects.boxes) else old
            np.testing.assert_equal(scene.points.arrays(), source.points.arrays())
        with store.preparing():
            store.save(new)
        assert notes.read_text() == "mine" and not list(store.root.rglob("*partial*"))
        if not was_killed:
            break
    assert moment > 10


def test_a_loss_that_is_not_finite_stops_the_run_and_names_the_scene(checkpoint, rooms, tmp_path):
    folder = shutil.copytree(rooms, tmp_path / "rooms")
    store, saved = SceneStore(folder / "scenes"), shutil.copy(checkpoint, tmp_path)
    scene = store.load("train7_00002")
    normals = np.full_like(scene.points.normals, np.nan)
    store.save(replace(scene, points=replace(scene.points, normals=normals)))
    config = tiny_config(folder, tmp_path, load_from=saved, train_dataloader__batch_size=1)
    with pytest.raises(InputError, match=r"loss.* is not finite after scenes train7_00002\."):
        build_runner(config).train()
    assert [Path(saved)] == list(tmp_path.glob("*.pth"))
    assert Path(saved).read_bytes() == checkpoint.read_bytes()


def test_weights_that_a_gradient_spoiled_are_not_saved(rooms, tmp_path):
    runner = build_runner(tiny_config(rooms, tmp_path))
    runner.model.sentence_head.linear.bias.register_hook(lambda gradient: gradient * torch.nan)
    with pytest.raises(InputError, match="is not finite after scenes train7"):
        runner.train()
    assert not list(tmp_path.glob("*.pth"))
