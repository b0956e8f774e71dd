import re

import torch

from tests.helpers import POOL, named_model
from visual_grounding.benchmark.samplers import quality
from visual_grounding.cli import main
from visual_grounding.structures import SceneBatch


def test_a_samplers_quality_worked_by_hand():
    # Object 0 is a wall. Point 4 has no label, and no point is on object 3.
    owners, classes = torch.tensor([[0, 1, 1, 2, -1]]), torch.tensor([[-1, 5, 5, 2]])
    scenes = SceneBatch(None, None, None, owners, None, classes)
    assert quality(torch.tensor([[0, 1, 1, 2, 4]]), scenes) == (1 - 4 / 5, 2 / 5, 1 / 3)


def test_only_fusion_sampling_overlaps(rooms, checkpoint, capsys):
    assert main(["analyze", "samplers", str(rooms / "scenes"), "--weights", str(checkpoint)]) == 0
    overlaps = dict(re.findall(r"\| (\S+) +\| +([\d.]+) ±", capsys.readouterr().out))
    assert [name for name, value in overlaps.items() if float(value)] == ["FS"]
    assert len(overlaps) == 4


def test_models_are_counted_and_timed(capsys):
    assert main(["analyze", "models", POOL, "--repeats", "1"]) == 0
    count = sum(parameter.numel() for parameter in named_model(POOL).parameters())
    assert re.search(rf"{count:,} \| +[\d.]+ m?s \| +[\d.]+ m?s", capsys.readouterr().out)
