import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import room_sample
from visual_grounding import GroundingInferencer, config_path
from visual_grounding.cli import main
from visual_grounding.cli.demo import CONFIG
from visual_grounding.io.scans import write_ply

TOOLS = Path(__file__).parents[2] / "tools"
COMMAND = Path(sys.executable).with_name("visual-grounding")


def run(*command, cwd=None, **variables):
    environment = os.environ | {f"VISUAL_GROUNDING_{k}": str(v) for k, v in variables.items()}
    result = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=environment, cwd=cwd
    )
    assert result.returncode == 0, result.stderr[-3000:]
    return result.stdout


def tool(name, *arguments, **variables):
    return run(sys.executable, TOOLS / name, *arguments, **variables)


def table(output):
    return re.findall(r"^\| .*", output, re.MULTILINE)


def test_the_demo_from_another_folder(tmp_path):
    output = run(COMMAND, "demo", "--train-rooms", 4, "--val-rooms", 2, cwd=tmp_path)
    assert any(re.match(r"\| overall +\| +48 ", line) for line in table(output))
    assert "shuffled" in output and "true center" in output
    tested = tool("test.py", CONFIG, "work_dirs/demo/model.pth", cwd=tmp_path)
    assert table(tested) == table(output.partition("[4/4]")[0])
    assert "[NoObj]" in (tmp_path / "work_dirs/demo/answer.html").read_text("utf-8")


def test_json_is_the_inferencers_result_and_nothing_else(checkpoint, tmp_path):
    scan, texts = tmp_path / "room.ply", ["the bed", "the café's chair"]
    write_ply(room_sample().scene.points, scan)
    options = ["--weights", checkpoint, "--json", "--out", tmp_path / "out.json", "--top-k", 2]
    printed = json.loads(
        run(COMMAND, "ground", scan, "--text", texts[0], "--text", texts[1], *options)
    )
    assert printed == GroundingInferencer(weights=checkpoint)(
        dict(points=scan, text=texts), top_k=2
    )
    assert printed == json.loads((tmp_path / "out.json").read_text())


def test_the_papers_config_trains_and_tests_on_real_scans(data, real_scenes, tmp_path):
    config, variables = (
        config_path("ham/ham_8xb4-150e_scanrefer.py"),
        dict(DATA=data, SCENES=real_scenes),
    )
    options = ["--work-dir", tmp_path, "--cfg-options", "model.text_encoder.glove=None"]
    for loader in ("train", "val", "test"):
        options += [
            f"{loader}_dataloader.dataset.annotations.ann_file={data}/scanrefer/ScanRefer_filtered_train.json",
            f"{loader}_dataloader.dataset.only_scenes=[scene0003_00,scene0004_00]",
        ]
    steps = [
        "train_cfg.max_epochs=1",
        "train_dataloader.batch_size=1",
        "default_hooks.logger.interval=1",
    ]
    trained = tool("train.py", config, "--auto-scale-lr", *options, *steps, **variables)
    assert len(re.findall(r"Epoch\(train\).* loss: \d", trained)) == 2
    tested = table(tool("test.py", config, tmp_path / "epoch_1.pth", *options, **variables))
    assert tested == table(trained) and re.match(r"\| overall +\| +4 ", tested[-1])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "absent.py"], "absent.py: no such file"),
        (["test", CONFIG, "x.pth", "--tta"], "not supported"),
        (["ground", "a.ply", "--text", "a", "--weights", "absent.pth"], "absent.pth: No such file"),
        (["ground", "a.ply", "--text", "a", "--weights", __file__], "not a checkpoint"),
        (
            ["prepare", "scannet", "--root-path", "absent", "--out-dir", "x"],
            "absent: no scannet scans",
        ),
    ],
)
def test_errors_are_one_line(arguments, message, capsys):
    assert main(arguments) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: ") and message in line


def test_the_command_line_starts_without_torch():
    code = "import sys, visual_grounding.cli; print('torch' in sys.modules)"
    assert run(sys.executable, "-c", code).strip() == "False"
