"""The examples of `docs/extending.md`, as they are written."""

import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from visual_grounding.datasets import SentenceReader

PAGE = (Path(__file__).parents[2] / "docs/extending.md").read_text("utf-8")
BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
OWN_SCENES = """
own = dict(sampler=dict(type="DefaultSampler"), dataset=dict(_delete_=True, type="MyScenes"))
train_dataloader = val_dataloader = test_dataloader = own
"""


def block(word):
    (found,) = (text for text in BLOCKS if word in text)
    return found


@cache
def register():
    exec("".join(text for text in BLOCKS if "register_module" in text), {"__name__": "mine"})


def test_a_sharing_neck_trains_on_scenes_from_elsewhere(tool):
    register()
    neck = "model = dict(neck=dict(_delete_=True, type='SharingNeck'))"
    assert re.search(r"\| overall +\| +8 ", tool("train", neck + OWN_SCENES))


def test_a_reader_of_another_format(tool, rooms, checkpoint):
    register()
    items = SentenceReader(rooms / "val.json").read()[:5]
    rows = (f'{item.scene_id},"{item.text}",{item.target_ids[0]}' for item in items)
    Path("mine.csv").write_text("\n".join(["scan,text,object", *rows]))
    setting = re.search(r"`(annotations=dict.*?)`", PAGE)[1]
    output = tool("test", f"test_dataloader = dict(dataset=dict({setting}))", checkpoint)
    assert re.search(r"\| overall +\| +5 ", output)


@pytest.mark.parametrize("word", ["RandomFlip3D", "PointNet2SASSG"])
def test_stock_parts_train(tool, word):
    options = "train_dataloader.dataset.indices=1", "val_dataloader.dataset.indices=1"
    assert "| overall" in tool("train", block(word), "--cfg-options", *options)


def test_a_dump_is_scored_in_another_process(tool, checkpoint):
    tool("test", block("DumpResults"), checkpoint)
    command = [sys.executable, "-c", block("offline_evaluate")]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "'grounding/overall/acc@0.75'" in done.stdout, done.stderr[-2000:]
