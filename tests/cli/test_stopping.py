"""Commands stop cleanly, and leave nothing running."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.helpers import room_sample
from visual_grounding import GroundingInferencer
from visual_grounding.cli import main, train

# `prepare`, with scans that take a while, and that say which worker has them.
SLOW_PREPARE = """
import os, sys, time
from visual_grounding.cli import main
from visual_grounding.datasets.sources import raw

def read_ply(path, read=raw.read_ply):
    open(f"worker{os.getpid()}", "w").close()
    time.sleep(2)
    return read(path)

raw.read_ply = read_ply
sys.exit(main(sys.argv[1:]))
"""


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


@pytest.fixture
def preparing(scannet, tmp_path):
    """The command's process and the ids of its two workers, once both are at work."""
    shutil.copytree(scannet / "scannet", tmp_path / "scannet")
    arguments = ["prepare", "scannet", "--root-path=scannet", "--out-dir=out", "--workers=2"]
    with (tmp_path / "log").open("w") as log:
        process = subprocess.Popen(
            [sys.executable, "-c", SLOW_PREPARE, *arguments],
            cwd=tmp_path,
            stderr=log,
            start_new_session=True,
            # A shell's background jobs inherit an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        wait_for(lambda: len(list(tmp_path.glob("worker*"))) == 2)
        yield process, [int(path.name[6:]) for path in tmp_path.glob("worker*")]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.mark.parametrize(
    ("victim", "status", "message"),
    [("group", 130, "Interrupted"), ("parent", -9, ""), ("worker", 1, "a worker was killed")],
)
def test_a_stopped_preparation_leaves_no_worker(preparing, tmp_path, victim, status, message):
    process, workers = preparing
    if victim == "group":
        os.killpg(process.pid, signal.SIGINT)  # as Ctrl-C does
    else:
        os.kill(process.pid if victim == "parent" else workers[0], signal.SIGKILL)
    assert process.wait(60) == status
    wait_for(lambda: not any(map(is_running, workers)), 20)
    log = (tmp_path / "log").read_text()
    assert message in log and "Traceback" not in log
    flags = [f"--root-path={tmp_path}/scannet", f"--out-dir={tmp_path}/out", "--workers=1"]
    assert main(["prepare", "scannet", *flags]) == 0


def test_ctrl_c_is_recognised_inside_another_error(monkeypatch, capsys):
    def run(_):
        raise SystemError("returned a result with an exception set") from KeyboardInterrupt()

    monkeypatch.setattr(train, "run", run)
    assert main(["train", "config.py"]) == 130
    assert capsys.readouterr().err.strip() == "Interrupted"


def test_a_port_that_does_not_exist_is_refused_at_once(capsys):
    with pytest.raises(SystemExit):
        main(["view", "room.ply", "--weights=model.pth", "--port=99999"])
    assert "from 1 to 65535" in capsys.readouterr().err


def test_the_viewer_does_not_wait_for_a_port_after_the_last(checkpoint):
    pytest.importorskip("werkzeug")
    from visual_grounding.web.viewer import Viewer

    grounder = GroundingInferencer(weights=checkpoint, draws=1)
    inputs = dict(points=room_sample().scene.points.xyz)
    with socket.create_server(("127.0.0.1", 65535)), pytest.raises(ValueError, match="no port"):
        Viewer(grounder, inputs, 65535)
