"""`make test-gpu` runs these, and then times the models."""

import copy
import importlib

import pytest
import torch

from tests.helpers import POOL, predict
from tests.models import test_voxel as voxel
from tests.models.test_fast_paths import MODELS, assert_same_step, build, rooms, step
from tests.ops.triton_checks import check_operators
from visual_grounding import compat, ops
from visual_grounding.ops.dispatch import VARIABLE
from visual_grounding.synthetic import generate_room

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.fixture(params=["triton", "mmcv"])
def operators(request, monkeypatch):
    if request.param == "mmcv" and not compat.HAS_COMPILED_MMCV:
        pytest.skip("needs full mmcv")
    monkeypatch.setenv(VARIABLE, request.param)
    names = {"triton": "visual_grounding.ops.triton_kernels", "mmcv": "mmcv.ops"}
    return importlib.import_module(names[request.param])


def test_the_operators_equal_the_plain_twins(operators):
    check_operators(operators, "cuda")


def test_a_whole_scan_gives_the_cpus_indices(operators):
    # On a fine lattice every distance is exact, whether or not adds are fused.
    xyz = (
        torch.tensor(generate_room("a", num_points=50_000)[0].points.xyz)[None] * 128
    ).round() / 128

    def run(xyz):
        centers = ops.group(xyz, ops.furthest_point_sample(xyz, 2048))
        return centers, ops.ball_query(xyz, centers, 0.2, 64), ops.three_nn(xyz, centers)[1]

    torch.testing.assert_close(run(xyz.float().cuda()), run(xyz.float()), check_device=False)


@pytest.mark.parametrize("name", MODELS)
def test_a_step_equals_the_cpus(encoder, name, monkeypatch):
    monkeypatch.setattr(torch.backends.cudnn, "allow_tf32", False)
    model = build(name, encoder).eval()
    if name in [*MODELS[:2], POOL]:
        # Sampling on features rounds differently, and cuDNN's GRU needs training mode.
        model.backbone.samplers = ["D-FPS"] * 3
        model.text_encoder.gru.train()
    on_gpu = step(copy.deepcopy(model).cuda(), rooms())
    assert_same_step(
        [{k: v.cpu() for k, v in part.items()} for part in on_gpu], step(model, rooms())
    )


@pytest.mark.parametrize("name", MODELS)
def test_a_step_in_bfloat16_does_not_synchronise(encoder, name):
    model = build(name, encoder).train().cuda()
    with torch.autocast("cuda", torch.bfloat16):
        step(model, rooms())
        torch.cuda.set_sync_debug_mode("error")
        try:
            _, gradients = step(model, rooms())
        finally:
            torch.cuda.set_sync_debug_mode("default")
    assert all(gradient.isfinite().all() for gradient in gradients.values())


def test_the_voxel_model_gives_the_cpus_answers(encoder):
    model, samples = voxel.joint_model(encoder), rooms()
    on_gpu = predict(copy.deepcopy(model).cuda(), samples)
    for got, expected in zip(on_gpu, predict(model, samples), strict=True):
        for name in ("boxes", "scores"):
            pair = getattr(got, name).cpu(), getattr(expected, name)
            torch.testing.assert_close(*pair, atol=1e-3, rtol=0)


def test_the_voxel_model_trains_in_bfloat16(encoder):
    with torch.autocast("cuda", torch.bfloat16):
        _, gradients = step(voxel.joint_model(encoder).train().cuda(), rooms())
    assert all(gradient.isfinite().all() for gradient in gradients.values())
