import json

import pytest
import torch

from tests.helpers import predict
from visual_grounding.benchmark import brute_force, clock, rows, voxel, workload
from visual_grounding.benchmark.plain import make_plain
from visual_grounding.benchmark.stock import stock_operators
from visual_grounding.cli import main
from visual_grounding.cli.demo import CONFIG
from visual_grounding.engine.stock_weights import convert_stock

QUICK = ["benchmark", "--no-plain", "--repeats", "1", "--device", "cpu"]


@pytest.fixture
def small(monkeypatch):
    """The demo's model in place of the paper's, and no second process."""
    monkeypatch.setattr(workload, "CONFIG", CONFIG)
    monkeypatch.setattr(rows, "_in_subprocess", lambda function, settings: function(settings))
    monkeypatch.setattr(
        clock, "matmul_rates", lambda device: {"float32": 50.0, "float32 too": 100.0}
    )


def test_the_command_prints_every_row(small, capsys):
    assert main([*QUICK, "--only", "ham", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert main([*QUICK, "--only", "ham"]) == 0
    printed = capsys.readouterr().out
    assert len(result) >= 7 and all(f"| {name} " in printed for name in result)
    first, further = result["New scan and one sentence"], result["Each further sentence"]
    assert first["gigaflop"] > 3 * further["gigaflop"] > 0


def test_the_default_model_is_timed_against_the_fastest_product(small, default_grounder, capsys):
    assert main([*QUICK, "--only", "default", "--json"]) == 0
    first, further, forward, both = json.loads(capsys.readouterr().out).values()
    assert first["gigaflop"] > 10 * further["gigaflop"] > 0 and first["rate"] == 100
    assert both["gigaflop"] == pytest.approx(3 * forward["gigaflop"])


def test_a_precision_that_the_device_lacks_is_refused(small, capsys):
    assert main([*QUICK, "--dtype", "bfloat16"]) == 1
    assert "has no bfloat16" in capsys.readouterr().err


def test_the_peers_sparse_convolution_is_the_same_operation():
    pytest.importorskip("ocnn")
    cells = torch.randint(12, (600, 3)).unique(dim=0)
    features, weight = torch.randn(len(cells), 32), torch.randn(32, 27 * 32) / 30
    results = [
        convolve(features[rows.argsort()], weight)[rows]
        for convolve, rows in (voxel.our_convolution(cells), voxel.octree_convolution(cells))
    ]
    torch.testing.assert_close(*results)


def test_a_missing_scan_is_named(small, capsys):
    assert main(["benchmark", "absent.ply"]) == 1
    assert "absent.ply: No such file" in capsys.readouterr().err


def test_the_gate_passes_the_share_asked_for(small, tmp_path):
    work = workload.Workload(workload.Settings(workload.write_room(tmp_path)))
    work.settle_norms()
    for share in (0.25, 1):
        work.set_gate(share, work.new_scan)
        work.new_scan()
        assert work.grounder._last.encoding.candidates.is_object.float().mean() == share
    assert len(workload.TEXT.split()) == 20


@torch.no_grad()
def test_the_plain_form_is_the_same_model_at_the_papers_size(tmp_path):
    settings = workload.Settings(workload.write_room(tmp_path))
    ours, plain = workload.Workload(settings), workload.Workload(settings)
    stock = make_plain(plain.model, brute_force).proposer.stock
    ours.model.load_state_dict(convert_stock(stock.state_dict(), 7), strict=False)
    ours.model.proposer.mean_sizes = torch.tensor(stock.bbox_head.bbox_coder.mean_sizes)
    with stock_operators(brute_force):
        (expected,) = predict(plain.model, plain.samples(1, 1))
    (got,) = predict(ours.model, ours.samples(1, 1))
    # Rounding may order the proposals differently.
    distances, nearest = torch.cdist(got.boxes.double(), expected.boxes.double()).min(1)
    assert (distances < 1e-3).float().mean() > 0.95
    torch.testing.assert_close(got.scores.median(), expected.scores[:, nearest].median())


def test_arithmetic_is_counted_in_fused_attention_too():
    parts = torch.rand(3, 1, 2, 50, 8)
    counted = clock.gigaflop(lambda: torch.nn.functional.scaled_dot_product_attention(*parts))
    assert counted == pytest.approx(4 * 2 * 50 * 50 * 8 / 1e9)
