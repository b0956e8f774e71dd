"""The examples of `docs/extending.md`, as they are written."""

import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from visual_grounding.datasets import SentenceReader
from visual_grounding.datasets.checks import check_sample
from visual_grounding.errors import InputError
from visual_grounding.registry import DATASETS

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


def test_own_scenes_go_inside_wrappers_and_are_checked(tool, monkeypatch):
    register()
    scenes = DATASETS.get("MyScenes")
    monkeypatch.setattr(scenes, "metainfo", {}, raising=False)
    monkeypatch.setattr(scenes, "full_init", lambda _: None, raising=False)
    parts = "[dict(type='MyScenes'), _base_.train_dataloader.dataset]"
    both = f"dict(_delete_=True, type='ConcatDataset', datasets={parts})"
    lines = f"train_dataloader = dict(dataset={both})"
    assert "[3/3]" in tool("train", lines)

    good = scenes()[0]
    scene, item = good.scene, good.descriptions[0]
    with_yaw = replace(scene, objects=replace(scene.objects, boxes=np.ones((2, 7))))
    dim = replace(scene, points=replace(scene.points, colors=np.full((2000, 3), 0.5)))
    for message, change in {
        "has no object 5": dict(descriptions=[replace(item, target_ids=(5,))]),
        "tuple of integers": dict(descriptions=[replace(item, target_ids=("1",))]),
        r"boxes must be \(K, 6\)": dict(scene=with_yaw),
        "from 0 to 255": dict(scene=dim),
    }.items():
        with pytest.raises(InputError, match=message):
            check_sample(replace(good, **change), "MyScenes")
    monkeypatch.setattr(scenes, "__getitem__", lambda *_: {})
    assert "MyScenes: it must return a Sample" in tool("train", lines, fails=True)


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
