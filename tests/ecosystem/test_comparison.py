"""A row for each sentence, and the comparison of two such files."""

import csv
import re
from pathlib import Path

import numpy as np
import pytest

from visual_grounding.cli import main
from visual_grounding.evaluation.comparison import differences
from visual_grounding.evaluation.rows import SentenceRow, read_rows, write_rows


def row(scene, key, iou, text="it", subsets=()):
    return SentenceRow(f"s{scene}", str(key), "3", text, subsets, 0, [0.0] * 6, 0.5, float(iou))


def test_the_rows_add_up_to_the_table(tool, checkpoint, capsys):
    log = tool("test", "", checkpoint, "--per-sentence=b.csv")
    with Path("b.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 72 and all("the" in item["text"] for item in rows)
    accuracy = np.mean([int(item["right"]) for item in rows])
    assert f"overall/acc@0.25: {accuracy:.4f}" in log

    tool("test", "", checkpoint.with_name("epoch_1.pth"), "--per-sentence=a.csv")
    assert not main(["analyze", "compare", "a.csv", "b.csv"])
    assert re.search(
        rf"overall +\| +72 \|[ \d.]+\| +{100 * accuracy:.2f} ", capsys.readouterr().out
    )


def test_the_rows_do_not_replace_an_input(tool, checkpoint):
    Path("nr3d.csv").write_text("mine")
    error = tool(
        "test", "annotations = 'nr3d.csv'", checkpoint, "--per-sentence=nr3d.csv", fails=True
    )
    assert "is an input" in error and Path("nr3d.csv").read_text() == "mine"


@pytest.mark.parametrize("text", ["=1+1", "@sum", "-x", "'tis", 'a, "b"\nc', "café"])
def test_text_stays_text(tmp_path, text):
    write_rows([written := row(0, 0, 0.3, text, ("easy", "on"))], tmp_path / "a.csv", 0.25)
    with (tmp_path / "a.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["text"][0] not in "=+-@"
    assert read_rows(tmp_path / "a.csv") == [written]


def test_a_comparison_worked_by_hand(tmp_path, capsys):
    ious = [(0.1, 0.3), (0.2, 0.6), (0.9, 0.0), (0.3, 0.3)]
    for side, name in enumerate("ab"):
        rows = [
            row(i // 2, i, pair[side], f"text {i}", ("hard",) * (i < 2))
            for i, pair in enumerate(ious)
        ]
        write_rows(rows[:: 1 - 2 * side], tmp_path / f"{name}.csv", 0.25)
    command = ["analyze", "compare", str(tmp_path / "a.csv"), str(tmp_path / "b.csv")]
    assert not main(command)
    output = re.sub(" +", " ", capsys.readouterr().out)
    assert "| hard | 2 | 0.00 | 100.00 | +100.00 | - | 2 | 0 |" in output
    assert "| overall | 4 | 50.00 | 75.00 | +25.00 | -50.00 to +100.00 | 2 | 1 |" in output
    assert output.endswith("Right only in A, 1 of 1:\n s1, 2, IoU 0.90 to 0.00: text 2\n")

    write_rows(rows[1:], tmp_path / "b.csv", 0.25)
    assert main(command) and "b.csv lacks 1 of" in capsys.readouterr().err


def test_the_interval_counts_scenes_and_not_sentences():
    gains = np.random.default_rng(0).random(200) < 0.3
    pairs = [(row(s, k, 0), row(s, k, gain)) for s, gain in enumerate(gains) for k in range(10)]
    low, high = differences(pairs, 0.25)["overall"].interval
    assert (high - low) / 2 == pytest.approx(1.96 * gains.std() / 200**0.5, rel=0.1)
