"""A run never overwrites another, nor a file of the user's."""

import multiprocessing
import os
import shutil
import signal
import time
from types import SimpleNamespace

import pytest

from tests.helpers import tiny_config
from visual_grounding.cli import main
from visual_grounding.engine.runners import build_runner
from visual_grounding.io.torch_files import load_checkpoint
from visual_grounding.models import Grounder


@pytest.fixture(scope="module")
def finished(rooms, tmp_path_factory):
    """The folder of a config, and of its finished run."""
    folder = tmp_path_factory.mktemp("finished")
    options = dict(train_cfg__val_interval=1, val_dataloader__dataset__only_scenes=["val7_00000"])
    tiny_config(rooms, folder / "run", **options).dump(folder / "tiny.py")
    assert main(["train", str(folder / "tiny.py")]) == 0
    return folder


@pytest.fixture
def run(finished, tmp_path):
    return shutil.copytree(finished / "run", tmp_path / "run")


@pytest.fixture
def train(finished, run):
    def command(*flags, config=finished / "tiny.py", **options):
        options = [f"{key.replace('__', '.')}={value}" for key, value in options.items()]
        flags = [*map(str, flags), *["--cfg-options"] * bool(options), *options]
        return main(["train", str(config), f"--work-dir={run}", *flags])

    return command


def files(folder, pattern="[!.]*"):
    return {path.name: path.read_bytes() for path in folder.glob(pattern) if path.is_file()}


def before_step(monkeypatch, number, action):
    """Do something in the middle of training. An epoch is one step."""
    step, calls = Grounder.train_step, []

    def wrapped(*arguments, **options):
        calls.append(1)
        if len(calls) == number:
            action()
        return step(*arguments, **options)

    monkeypatch.setattr(Grounder, "train_step", wrapped)


def fail():
    raise OSError("the power failed")


def test_training_again_keeps_each_earlier_run_and_says_where(train, run, capsys):
    (run / "notes.txt").write_text("mine")
    (run / "best_so_far.pth").write_text("mine too")
    for number in (1, 2):
        before = files(run)
        assert train(randomness__seed=number) == 0
        kept = run / "earlier" / str(number)
        assert str(kept) in capsys.readouterr().err
        mine = {name: before.pop(name) for name in ("notes.txt", "best_so_far.pth")}
        assert files(kept) == before and {"epoch_2.pth", "tiny.py"} < set(before)
        assert mine.items() < files(run).items()
    assert main(["publish", str(run / "earlier/1"), str(run / "first.pth")]) == 0
    first, original = (
        load_checkpoint(str(run / name))["state_dict"]["proposer.sampler.0.weight"]
        for name in ("first.pth", "earlier/1/epoch_2.pth")
    )
    assert first.equal(original)


def test_an_interrupted_run_is_not_published_as_a_finished_one(train, run, monkeypatch, capsys):
    before_step(monkeypatch, 2, fail)
    assert train() == 1 and not (run / "epoch_2.pth").exists()
    assert main(["publish", str(run), str(run / "model.pth")]) == 1
    assert "only 1 of its 2 steps" in capsys.readouterr().err
    assert main(["publish", str(run / "epoch_1.pth"), str(run / "model.pth")]) == 0
    assert train("--resume") == main(["publish", str(run), str(run / "model.pth")]) == 0
    assert [path.name for path in (run / "earlier").iterdir()] == ["1"]


def test_resuming_a_finished_run_changes_nothing(train, run, monkeypatch):
    before = files(run, "*.pth")
    before_step(monkeypatch, 1, fail)
    assert train("--resume") == train(resume=True) == 0
    assert files(run, "*.pth") == before and not (run / "earlier").exists()


def test_a_run_that_cannot_start_moves_nothing(train, run):
    before = files(run)
    assert train(train_dataloader__dataset__scenes=run / "absent") == 1
    assert train(load_from=run / "absent.pth") == 1
    assert files(run) == before


def test_resuming_another_checkpoint_keeps_the_run_that_was_here(train, run, monkeypatch):
    before = files(run, "*.pth")
    before_step(monkeypatch, 1, fail)
    assert train("--resume", run / "epoch_1.pth") == 1
    assert files(run / "earlier/1", "*.pth") == before
    assert list(files(run, "*.pth")) == ["epoch_1.pth"]
    before_step(monkeypatch, 2, fail)  # only the second epoch is left
    assert train("--resume") == 0


def test_the_weights_that_a_run_starts_from_survive_it(train, run):
    start = (run / "epoch_2.pth").read_bytes()
    assert train(load_from=run / "epoch_2.pth") == 0
    assert (run / "earlier/1/epoch_2.pth").read_bytes() == start
    assert (run / "epoch_2.pth").read_bytes() != start


def test_resuming_keeps_later_and_read_only_checkpoints(train, run):
    (run / "epoch_3.pth").write_text("of a run that an older one half replaced")
    (run / "epoch_1.pth").chmod(0o444)
    assert train("--resume", train_cfg__max_epochs=3) == 0
    assert (run / "earlier/1/epoch_3.pth").read_text().startswith("of a run")
    assert (run / "epoch_1.pth").exists()


def test_checkpoints_in_another_folder_are_kept_too(train, tmp_path):
    options = dict(default_hooks__checkpoint__out_dir=tmp_path / "disk", train_cfg__max_epochs=1)
    assert train(**options) == 0
    before = files(tmp_path / "disk/run")
    assert train(**options) == 0
    assert before and files(tmp_path / "disk/run/earlier/2", "*.pth") == before


def test_resuming_with_another_model_is_refused(train, capsys):
    assert train("--resume", model__neck__ffn_dims=7) == 1
    assert "epoch_2.pth does not fit the model" in capsys.readouterr().err


def test_a_live_run_holds_its_folder_until_it_is_killed(train, run, monkeypatch, capsys):
    fork = multiprocessing.get_context("fork")
    training, worker = fork.Event(), fork.Value("i", 0)

    def wait():
        # A data loader's workers are forked so, and outlive a killed run by some seconds.
        if not (pid := os.fork()):
            time.sleep(120)
            os._exit(0)
        worker.value = pid
        training.set()
        time.sleep(120)

    with monkeypatch.context() as patch:
        before_step(patch, 2, wait)
        (live := fork.Process(target=train)).start()
    try:
        assert training.wait(120)
        before = sorted(run.iterdir()), files(run)
        assert train() == train("--resume") == 1
        assert capsys.readouterr().err.count(f"{run} is in use") == 2
        assert (sorted(run.iterdir()), files(run)) == before
        live.kill()
        live.join()
        assert train("--resume") == 0
    finally:
        live.kill()
        if worker.value:
            os.kill(worker.value, signal.SIGKILL)


@pytest.mark.parametrize("from_outside", [False, True])
def test_a_config_in_the_work_directory_is_left_alone(train, run, finished, from_outside):
    own = f"# Mine.\n_base_ = [{str(finished / 'tiny.py')!r}]\n"
    (config := run / "config.py").write_text(own)
    if from_outside:
        config = shutil.copy(config, run.parent)
    assert train(config=config) == 0
    assert main(["test", str(config), str(run / "epoch_2.pth"), f"--work-dir={run}"]) == 0
    assert (run / "config.py").read_text() == own


def test_a_saved_config_survives_a_test_and_a_run_that_inherits_it(train, run, finished):
    saved = (run / "tiny.py").read_text()
    flags = [str(run / "epoch_2.pth"), f"--work-dir={run}"]
    assert main(["test", str(finished / "tiny.py"), *flags]) == 0
    (run.parent / "tiny.py").write_text('_base_ = ["run/tiny.py"]\n')
    assert train(config=run.parent / "tiny.py", randomness__seed=1) == 0
    assert (run / "tiny.py").read_text() == saved


def test_runs_of_one_second_share_no_log_and_no_best_score(rooms, tmp_path, monkeypatch):
    clock = SimpleNamespace(time=lambda: 1.7e9, strftime=time.strftime, localtime=time.localtime)
    monkeypatch.setattr("mmengine.runner.runner.time", clock)
    first, second = (build_runner(tiny_config(rooms, tmp_path / name)) for name in "ab")
    first.message_hub.update_info("best_score", 1.0)
    second.logger.warning("from the second")
    assert second.message_hub.get_info("best_score") is None
    assert ["second" in log.read_text() for log in sorted(tmp_path.glob("*/*/*.log"))] == [0, 1]
    assert len(list(tmp_path.glob("*/*/vis_data/config.py"))) == 2
