"""The inferencer encodes a scene once, and never answers from a stale encoding."""

import os
from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.given import LAYOUT, shrunk
from tests.helpers import room_sample
from visual_grounding import GroundingInferencer
from visual_grounding.engine.configs import load_config
from visual_grounding.io.layouts import objects_to_records
from visual_grounding.io.scans import write_ply

SCENE = room_sample().scene


def counting(grounder):
    """Return a function that asks, checks against a fresh encoding, and says if it encoded."""
    calls = []
    grounder.model.backbone.register_forward_hook(lambda *_: calls.append(1))

    def encodes(text="the bed", **inputs):
        calls.clear()
        answer, encoded = grounder(dict(text=text, **inputs), 2), bool(calls)
        grounder.forget()
        assert answer == grounder(dict(text=text, **inputs), 2)
        return encoded

    return encodes


def test_an_array(checkpoint):
    grounder, cloud = (
        GroundingInferencer(weights=checkpoint, draws=2),
        np.c_[SCENE.points.xyz, SCENE.points.colors],
    )
    encodes = counting(grounder)
    assert encodes(points=cloud) and not encodes(["a chair", "the door"], points=cloud.copy())
    cloud[-1, 3] = 255 - cloud[-1, 3]
    assert encodes(points=cloud) and encodes(points=cloud, up_axis="y") and encodes(points=cloud)
    with torch.no_grad():
        grounder.model.backbone.abstractions[0].mlp[0].weight.mul_(2)
    assert encodes(points=cloud)
    grounder.model.load_state_dict(
        GroundingInferencer(weights=checkpoint, draws=2).model.state_dict()
    )
    assert encodes(points=cloud) and not encodes(points=cloud)


def test_changes_that_torch_does_not_count(checkpoint):
    grounder, cloud = (
        GroundingInferencer(weights=checkpoint, draws=2),
        np.c_[SCENE.points.xyz, SCENE.points.colors],
    )
    encodes, model = counting(grounder), grounder.model
    weight = model.backbone.abstractions[0].mlp[0].weight
    weight.grad = torch.ones_like(weight)
    changes = [
        torch.optim.AdamW([weight], fused=True).step,
        lambda: weight.data.mul_(2),
        lambda: setattr(model.proposer, "num_proposals", 8),
        lambda: model.backbone.samplers.__setitem__(0, "D-FPS"),
    ]
    encodes(points=cloud)
    for change in changes:
        change()
        assert encodes(points=cloud)
    with torch.autocast("cpu", torch.bfloat16):
        assert encodes(points=cloud)
    assert encodes(points=cloud)


def test_a_file_edited_within_one_tick_and_its_alignment(checkpoint, tmp_path):
    encodes, scan = (
        counting(GroundingInferencer(weights=checkpoint, draws=2)),
        tmp_path / "room.ply",
    )
    write_ply(SCENE.points, scan)
    assert encodes(points=scan) and not encodes("a chair", points=str(scan))
    before = scan.stat()
    write_ply(replace(SCENE.points, xyz=SCENE.points.xyz[::-1]), scan)
    os.utime(scan, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert scan.stat().st_size == before.st_size and encodes(points=scan)
    scan.with_suffix(".txt").write_text("axisAlignment = 0 1 0 0 -1 0 0 0 0 0 1 0 0 0 0 1")
    assert encodes(points=scan)


def test_objects(encoder):
    with pytest.warns(UserWarning, match="untrained"):
        encodes = counting(GroundingInferencer(load_config(LAYOUT, shrunk(LAYOUT, encoder))))
    objects = objects_to_records(SCENE.objects)
    assert encodes(objects=objects) and not encodes(["a chair", "it"], objects=objects)
    objects[0]["id"] = "renamed"
    assert not encodes(objects=objects)
    for change in (dict(label="harp"), dict(yaw=0.5), dict(center=[0, 0, 0])):
        objects[0] |= change
        assert encodes(objects=objects)
