"""PLACM and SMGM against equations 1 to 7 of the HAM paper, one sentence and cell at a time."""

import math
from dataclasses import replace

import pytest
import torch

from visual_grounding.models import PLACM, SMGM
from visual_grounding.models.necks.placm import cell_indices
from visual_grounding.structures import Candidates, KeyPoints, Sentences

WIDTH, HEADS = 24, 3
LENGTHS, ROWS = [5, 1, 9, 3], [0, 1, 1, 0]


def _inputs():
    points = KeyPoints(torch.rand(2, 40, 3), torch.randn(2, 40, WIDTH), torch.zeros(2, 40))
    boxes = torch.rand(2, 30, 6) * 1.4 - 0.2  # some lie outside the grid
    gate = torch.ones(2, 30).bool()
    candidates = Candidates(boxes, torch.randn(2, 30, WIDTH), torch.zeros(2, 30, 1), gate, points)
    mask = torch.arange(9) < torch.tensor(LENGTHS)[:, None]
    words, summary = torch.randn(4, 9, WIDTH), torch.randn(4, WIDTH)
    return candidates, Sentences(words, summary, mask, torch.zeros(4, 9, 2), torch.tensor(ROWS))


def _randomized(module):
    for name, tensor in module.state_dict().items():
        if tensor.is_floating_point() and tensor.ndim == 1:
            tensor.uniform_(*((0.5, 1.5) if name.endswith(("weight", "var")) else (-0.3, 0.3)))
    return module.eval()


def attention(module, x, y):
    """Equations 1 and 2, with several heads."""
    weights, biases = module.in_proj_weight.chunk(3), module.in_proj_bias.chunk(3)
    query, key, value = (z @ w.T + b for z, w, b in zip((x, y, y), weights, biases, strict=True))
    heads = [
        torch.softmax(q @ k.T / math.sqrt(WIDTH / HEADS), -1) @ v
        for q, k, v in zip(*(z.chunk(HEADS, -1) for z in (query, key, value)), strict=True)
    ]
    return module.out_proj(torch.cat(heads, -1))


def layer(module, x, position, memory):
    """FFN(MHCA(MHSA(x), memory)): equations 3 and 4."""
    x = module.norms[0](x + attention(module.self_attention, x + position, x + position))
    x = module.norms[1](x + attention(module.cross_attention, x + position, memory))
    return module.norms[2](x + module.ffn[3](module.ffn[0](x).relu()))


def cell(position, xyz, resolution):
    low, high = xyz.min(0).values, xyz.max(0).values
    return [
        min(max(int(v), 0), resolution - 1) for v in (position - low) / (high - low) * resolution
    ]


def plain_placm(module, candidates, sentences, index):
    """Equation 7: each cell's proposals and key points go through PLACM on their own."""
    row, length, resolution = ROWS[index], LENGTHS[index], module.resolution
    boxes, xyz = candidates.boxes[row], candidates.context.xyz[row]
    angles = [2 * math.pi * p / 200 for p in range(length)]
    codes = torch.tensor(
        [[math.sin(a), math.cos(a), math.sin(a / 10000 ** (2 / 3))] for a in angles]
    )
    words = sentences.words[index, :length] + module.key_position(codes)
    sentence = sentences.summary[index] + module.key_position(codes[:1])
    keys = candidates.context.features[row] + module.key_position(xyz)

    box_cells, point_cells = ([cell(p[:3], xyz, resolution) for p in ps] for ps in (boxes, xyz))
    result = torch.zeros_like(candidates.features[row])
    for region in box_cells:
        inside, near = (torch.tensor([c == region for c in cs]) for cs in (box_cells, point_cells))
        x, position = candidates.features[row, inside], module.query_position(boxes[inside])
        x = layer(module.layers[0], x, position, torch.cat([keys[near], words]))
        result[inside] = layer(module.layers[1], x, position, torch.cat([keys[near], sentence]))
    return result


@pytest.fixture(params=["as in the paper", "cached"])
def run(request):
    """Call a neck in one of its two forms."""

    def call(neck, candidates, sentences):
        shared = neck.share(candidates, None) if request.param == "cached" else None
        return neck(candidates, sentences, shared)

    return call


@pytest.mark.parametrize("resolution", [1, 2, 4])
@torch.no_grad()
def test_placm(run, resolution):
    neck, inputs = _randomized(PLACM(WIDTH, HEADS, 32, resolution=resolution)), _inputs()
    expected = torch.stack([plain_placm(neck, *inputs, index) for index in range(4)])
    torch.testing.assert_close(run(neck, *inputs).branches, (expected,), atol=1e-5, rtol=1e-4)


@torch.no_grad()
def test_smgm_adds_a_global_and_a_local_branch(run):
    neck, inputs = _randomized(SMGM(WIDTH, num_heads=HEADS, ffn_dims=32)), _inputs()
    assert [branch.resolution for branch in neck.branches] == [1, 4]
    whole, local = (
        torch.stack([plain_placm(b, *inputs, i) for i in range(4)]) for b in neck.branches
    )
    expected = whole + local, whole, local
    torch.testing.assert_close(run(neck, *inputs).branches, expected, atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize("training", [False, True])
def test_padding_changes_nothing(run, training):
    neck, (candidates, sentences) = (
        SMGM(WIDTH, num_heads=HEADS, ffn_dims=32, dropout=0).train(training),
        _inputs(),
    )
    mask = torch.nn.functional.pad(sentences.mask, (0, 50))
    words = (100 * torch.randn(4, 59, WIDTH)).masked_scatter(
        mask[..., None], sentences.words[sentences.mask]
    )
    padded = replace(sentences, words=words, mask=mask)
    torch.testing.assert_close(
        run(neck, candidates, padded).branches, run(neck, candidates, sentences).branches
    )


@pytest.mark.parametrize(
    ("options", "unread"),
    [
        ({}, []),
        ({"fuse_with_key_points": False}, ["key points"]),
        ({"fuse_with": ["words"]}, ["sentence"]),
        ({"fuse_with": ["sentence"]}, ["words"]),
    ],
)
def test_the_fuse_options_choose_what_is_read(run, options, unread):
    candidates, sentences = _inputs()
    inputs = {
        "key points": candidates.context.features,
        "words": sentences.words,
        "sentence": sentences.summary,
    }
    for tensor in inputs.values():
        tensor.requires_grad_()
    output = run(PLACM(WIDTH, HEADS, 32, **options), candidates, sentences).branches[0]
    gradients = torch.autograd.grad(
        output[..., 0].sum(), list(inputs.values()), materialize_grads=True
    )
    assert [
        name for name, gradient in zip(inputs, gradients, strict=True) if not gradient.any()
    ] == unread


def test_masked_candidates_are_as_good_as_absent(run):
    neck, (candidates, sentences) = SMGM(WIDTH, num_heads=HEADS, ffn_dims=32).eval(), _inputs()
    masked = replace(candidates, mask=(torch.arange(30) < 20).expand(2, -1))
    fewer = replace(
        candidates, boxes=candidates.boxes[:, :20], features=candidates.features[:, :20]
    )
    got = run(neck, masked, sentences).branches[0]
    assert got.isfinite().all()
    torch.testing.assert_close(got[:, :20], run(neck, fewer, sentences).branches[0])


def test_boundaries_go_to_the_lower_cell_and_outsiders_to_the_nearest():
    corners = torch.tensor([[[0.0, 0, 0], [4, 4, 4]]])
    heights = torch.tensor([-1, 0, 1, 1.001, 3, 4, 9])
    positions = torch.stack([heights * 0, heights * 0, heights], -1)[None]
    assert cell_indices(positions, corners, 4).tolist() == [[0, 0, 0, 1, 2, 3, 3]]
