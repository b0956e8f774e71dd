import importlib
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tests.ops import plain
from visual_grounding import ops
from visual_grounding.benchmark import brute_force
from visual_grounding.errors import InputError
from visual_grounding.ops import dispatch
from visual_grounding.ops.dispatch import gpu_operators


@st.composite
def clouds(draw, min_points=1):
    """Scattered, flat, far from the origin, or on a lattice, where ties and duplicates abound."""
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    xyz = rng.uniform(-2, 2, (2, max(min_points, draw(st.sampled_from([1, 5, 64, 700, 5000]))), 3))
    shape = draw(st.sampled_from(["scattered", "lattice", "flat", "far", "outlier", "one place"]))
    if shape == "lattice":
        xyz = np.round(xyz * 2) / 2
    elif shape == "flat":
        xyz[..., 2] = 0
    elif shape == "far":
        xyz += 3000
    elif shape == "outlier":
        xyz[:, -1] = 1e6
    elif shape == "one place":
        xyz[:] = 1
    return torch.from_numpy(xyz).float()


@given(clouds(), st.integers(1, 90))
def test_sampling_equals_the_cuda_kernel_ties_included(xyz, count):
    expected = plain.furthest_point_sample(xyz, count)
    assert ops.furthest_point_sample(xyz, count).tolist() == expected.tolist()


@given(clouds(), st.integers(1, 60), st.integers(0, 9) | st.just(70))
def test_sampling_on_features(xyz, count, channels):
    features = torch.randn(*xyz.shape[:2], channels).round()
    expected = plain.furthest_point_sample(torch.cat([xyz, features], -1), count)
    assert ops.furthest_point_sample(xyz, count, features).tolist() == expected.tolist()


@pytest.mark.parametrize("spread", [1, 1e-3])
def test_sampling_on_wide_features_in_far_apart_clusters(spread):
    """Here dot products lose most or all of the distances to rounding."""
    features = 300 * torch.randn(2, 3, 256).repeat(1, 100, 1) + spread * torch.randn(2, 300, 256)
    xyz = spread * torch.rand(2, 300, 3)
    expected = plain.furthest_point_sample(torch.cat([xyz, features], -1), 100)
    assert ops.furthest_point_sample(xyz, 100, features).tolist() == expected.tolist()


@given(
    clouds(), st.sampled_from([0.05, 0.5, 1.0, 50.0]), st.sampled_from([0, 0.5]), st.integers(1, 20)
)
def test_ball_query(xyz, radius, inner_share, count):
    centers = torch.cat([xyz[:, :20], xyz[:, :20] + 0.3, xyz[:, :1] - 1e4], 1)
    expected = plain.ball_query(radius * inner_share, radius, count, xyz, centers)
    assert ops.ball_query(xyz, centers, radius, count, radius * inner_share).equal(expected.long())


def test_a_ball_without_a_bound():
    xyz = torch.rand(1, 9, 3)
    assert ops.ball_query(xyz, xyz[:, 5:6], torch.inf, 4).tolist() == [[[0, 1, 2, 3]]]


@given(clouds(min_points=3))
def test_three_nn(source):
    target = torch.cat([source[:, :30], source[:, :30] + 0.25], 1)
    (distances, indices), expected = ops.three_nn(target, source), plain.three_nn(target, source)
    assert indices.equal(expected[1].long())
    torch.testing.assert_close(distances, expected[0])


def test_on_a_real_scan(data):
    xyz = torch.from_numpy(np.load(data / "scannet/processed/scene0002_00_vert.npy")[None, :, :3])
    picks = ops.furthest_point_sample(xyz, 2048)
    assert picks.equal(plain.furthest_point_sample(xyz, 2048).long())
    centers = ops.group(xyz, picks)
    assert ops.ball_query(xyz, centers, 0.2, 64).equal(
        plain.ball_query(0, 0.2, 64, xyz, centers).long()
    )


def test_grouping_and_interpolation_with_their_gradients():
    features = torch.randn(2, 9, 4, dtype=torch.float64, requires_grad=True)
    indices, weights = torch.randint(9, (2, 5, 3)), torch.rand(2, 5, 3, dtype=torch.float64)
    grouped = plain.gather_points(features.mT, indices).permute(0, 2, 3, 1)
    assert ops.group(features, indices).equal(grouped)
    mixed = plain.three_interpolate(features.mT, indices, weights).mT
    torch.testing.assert_close(ops.three_interpolate(features, indices, weights), mixed)
    assert torch.autograd.gradcheck(ops.three_interpolate, (features, indices, weights))


@given(clouds(), st.integers(1, 60), st.sampled_from([4, 64]))
def test_concentration_sampling_is_the_papers_queue(xyz, count, channels):
    features = torch.randn(*xyz.shape[:2], channels)
    by_distance = plain.furthest_point_sample(xyz, count).tolist()
    by_features = plain.furthest_point_sample(torch.cat([xyz, features], -1), count).tolist()
    picks = ops.SAMPLERS["CS"](xyz, features, count).tolist()
    for got, first, second in zip(picks, by_distance, by_features, strict=True):
        queue = list(dict.fromkeys(i for pair in zip(first, second, strict=True) for i in pair))
        assert len(got) == count
        assert got[: len(queue)] == queue[:count]


def test_fusion_sampling_takes_half_of_each():
    xyz, features = torch.rand(2, 100, 3), torch.randn(2, 100, 4)
    halves = [plain.furthest_point_sample(p, 10) for p in (torch.cat([xyz, features], -1), xyz)]
    assert ops.SAMPLERS["FS"](xyz, features, 20).equal(torch.cat(halves, 1).long())


@pytest.mark.parametrize(
    "call",
    [
        lambda: ops.furthest_point_sample(torch.rand(9, 3), 2),
        lambda: ops.furthest_point_sample(torch.rand(1, 0, 3), 2),
        lambda: ops.furthest_point_sample(torch.rand(1, 9, 3), 0),
        lambda: ops.furthest_point_sample(torch.rand(1, 9, 3), 2, torch.rand(1, 8, 2)),
        lambda: ops.furthest_point_sample(torch.full((1, 9, 3), torch.nan), 2),
        lambda: ops.ball_query(torch.rand(1, 9, 3), torch.rand(2, 2, 3), 1.0, 2),
        lambda: ops.ball_query(torch.rand(1, 9, 3), torch.rand(1, 2, 3), 0.0, 2),
        lambda: ops.three_nn(torch.rand(1, 9, 3), torch.rand(1, 2, 3)),
        lambda: ops.group(torch.rand(9, 3), torch.zeros(1, 2).long()),
    ],
)
def test_bad_arguments(call):
    with pytest.raises(ValueError):
        call()


def _run_all(xyz, features):
    picks = ops.furthest_point_sample(xyz, 16)
    centers = ops.group(xyz, picks)
    by_features = ops.furthest_point_sample(xyz, 16, features)
    return (
        picks,
        by_features,
        ops.ball_query(xyz, centers, 0.3, 8, 0.1),
        *ops.three_nn(xyz, centers),
    )


def test_mmcvs_operators_are_called_with_their_own_signatures(monkeypatch):
    inputs = torch.rand(2, 200, 3), torch.rand(2, 200, 4)
    assert gpu_operators(inputs[0]) is None
    expected = _run_all(*inputs)
    for name in ("furthest_point_sample", "ball_query", "three_nn"):
        module = importlib.import_module(f"visual_grounding.ops.{name}")
        monkeypatch.setattr(module, "gpu_operators", lambda points: plain)
        monkeypatch.delattr(module, "run_kernel")
    torch.testing.assert_close(_run_all(*inputs), expected)


@pytest.mark.parametrize(
    ("choice", "has_triton", "has_mmcv", "expected"),
    [
        ("", True, True, "visual_grounding.ops.triton_kernels"),
        ("", False, True, "mmcv.ops"),
        ("", False, False, None),
        ("mmcv", True, True, "mmcv.ops"),
        ("cpu", True, True, None),
        ("mmcv", True, False, InputError),
        ("other", True, True, InputError),
    ],
)
def test_the_choice_of_gpu_operators(monkeypatch, choice, has_triton, has_mmcv, expected):
    monkeypatch.setenv(dispatch.VARIABLE, choice)
    monkeypatch.setattr(dispatch, "has_triton", lambda: has_triton)
    monkeypatch.setattr(dispatch, "import_module", lambda name: name)
    monkeypatch.setattr(dispatch.compat, "HAS_COMPILED_MMCV", has_mmcv)
    if expected is InputError:
        with pytest.raises(InputError, match="this installation has: triton"):
            gpu_operators(SimpleNamespace(is_cuda=True))
    else:
        assert gpu_operators(SimpleNamespace(is_cuda=True)) == expected


def test_the_benchmarks_ports_are_the_same_operators():
    xyz, centers = torch.rand(2, 2, 300, 3)
    matrices = plain.squared_distances(xyz, xyz)
    for name, arguments in {
        "furthest_point_sample": (xyz, 40),
        "furthest_point_sample_with_dist": (matrices, 40),
        "ball_query": (0, 0.2, 8, xyz, centers),
        "three_nn": (xyz, centers),
    }.items():
        results = (getattr(module, name)(*arguments) for module in (brute_force, plain))
        torch.testing.assert_close(*results, check_dtype=False)
