"""Dumps, visualisation hooks, `mim`, `analyze_logs.py` and the count of FLOPs."""

import os
import pickle
import re
import runpy
import subprocess
import sys
from pathlib import Path

import mmdet3d
import numpy as np
import pytest
from matplotlib import pyplot
from mmdet3d.registry import VISUALIZERS
from mmdet3d.structures import DepthInstance3DBoxes, Det3DDataSample
from mmengine.evaluator import Evaluator
from mmengine.visualization import Visualizer

from visual_grounding.cli import main
from visual_grounding.cli.demo import CONFIG
from visual_grounding.datasets import SceneStore

DETECTOR = """
model = dict(text_encoder=None, neck=None, matching_head=None, sentence_head=None, alignment=None,
             poa_head=None)
"""


@VISUALIZERS.register_module()
class RecordingVisualizer(Visualizer):
    """MMDetection3D's own needs Open3D and a display."""

    def add_datasample(self, name, data_input, data_sample, **options):
        self.calls = [*vars(self).get("calls", ()), (data_input["points"], data_sample, options)]


@pytest.mark.parametrize(
    ("lines", "metrics"),
    [("", ["GroundingMetric", "ScoreMetric"]), (DETECTOR, ["DetectionMetric", "RecallMetric"])],
)
def test_a_dump_scores_as_the_test_did(tool, checkpoint, lines, metrics):
    metrics = [dict(type=name) for name in metrics]
    evaluators = [*metrics, dict(type="DumpResults", out_file_path="dump.pkl")]
    settings = f"test_evaluator = dict(_delete_=True, type='Evaluator', metrics={evaluators})"
    log = tool("test", f"{lines}\n{settings}", checkpoint)
    dump = pickle.loads(Path("dump.pkl").read_bytes())
    assert dump[0]["scene_id"] == "val7_00000" and "the" in dump[0]["sentences"][0]["text"]
    scores = Evaluator(metrics).offline_evaluate(dump)
    logged = dict(re.findall(r"([a-z]+/[^:]+): (\S+)", log.rpartition("Epoch(test)")[2]))
    assert len(scores) > 10
    assert scores == pytest.approx({key: float(x) for key, x in logged.items()}, abs=1e-4)


def test_the_stock_visualisation_hook_draws(tool, checkpoint, rooms):
    lines = """
default_hooks = dict(visualization=dict(type="Det3DVisualizationHook"))
visualizer = dict(type="RecordingVisualizer", name="recording")
"""
    flags = "--show-dir=shown", "--task=lidar_det", "--score-thr=0.2", "--wait-time=3"
    tool("test", lines, checkpoint, *flags)
    calls = Visualizer.get_instance("recording").calls
    assert len(calls) == 3
    for points, sample, options in calls:
        scene = SceneStore(rooms / "scenes").load(sample.scene_id)
        assert isinstance(sample, Det3DDataSample)
        assert isinstance(sample.pred_instances_3d.bboxes_3d, DepthInstance3DBoxes)
        assert len(sample.pred_instances_3d) == len(sample.sentences) == 24
        np.testing.assert_array_equal(points, np.c_[scene.points.xyz, scene.points.colors])
        centers = sample.gt_instances_3d.bboxes_3d.gravity_center
        np.testing.assert_allclose(centers, scene.objects.boxes[:, :3], atol=1e-5)
        assert (options["pred_score_thr"], options["wait_time"]) == (0.2, 3)


def test_no_flag_of_the_test_tool_is_ignored(tool, checkpoint):
    for flag in ("--task=lidar_det", "--score-thr=0.2", "--wait-time=1", "--show"):
        assert flag.partition("=")[0] in tool("test", "", checkpoint, flag, fails=True)
    tool("test", "", checkpoint, "--show-dir=shown", "--score-thr=1.1")
    assert [path.name for path in Path("shown").rglob("[!.]*")] == ["index.html"]


def test_analyze_logs_plots_each_subset(tool, monkeypatch):
    log = tool("train", "", "--cfg-options", "train_cfg.max_epochs=2", "train_cfg.val_interval=1")
    (scalars,) = Path("work_dirs/own").glob("*/vis_data/2*.json")
    keys, curves = ["overall_acc@0.25", "unique_acc@0.25"], []
    arguments = ["plot_curve", str(scalars), "--eval", "--keys", *keys, "--out=curve.png"]
    monkeypatch.setattr(sys, "argv", ["analyze_logs.py", *arguments])
    monkeypatch.setattr(pyplot, "plot", lambda x, y, **_: curves.append((x, y)))
    script = Path(mmdet3d.__file__).parent / ".mim/tools/analysis_tools/analyze_logs.py"
    with pyplot.rc_context():
        runpy.run_path(str(script), run_name="__main__")
    for key, (epochs, values) in zip(keys, curves, strict=True):
        logged = re.findall(rf"grounding/{key.replace('_', '/')}: (\S+)", log)
        assert epochs == [1, 2] and [f"{value:.4f}" for value in values] == logged


def test_mim_lists_trains_and_tests(rooms, tmp_path):
    # The `dev` extra leaves it out, as its dependencies pin old versions of ours.
    pytest.importorskip("mim")

    def mim(*arguments):
        environment = os.environ | dict(VISUAL_GROUNDING_ROOMS=str(rooms))
        command = [sys.executable, "-m", "mim", *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr[-2000:]
        return done.stdout

    assert "visual-grounding" in mim("list")
    config = "visual-grounding", Path(CONFIG).name
    mim("train", *config, "--work-dir=run", "--cfg-options", "train_cfg.max_epochs=1")
    assert "| overall" in mim("test", *config, "--checkpoint=run/epoch_1.pth")


def test_flops_are_counted(capsys):
    assert not main(["analyze", "models", "ham/ham-concat-tiny_1xb4-6e_rooms.py", "--repeats=1"])
    *_, first, further, _ = capsys.readouterr().out.splitlines()[-1].split("|")
    assert float(first) > 5 * float(further) > 0
