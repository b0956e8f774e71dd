import json

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from mmdet3d.structures import AxisAlignedBboxOverlaps3D

from visual_grounding.io.scans import read_ply
from visual_grounding.ops.normals import estimate_normals, mesh_normals
from visual_grounding.structures import Objects, Points, box_iou, to_depth_boxes
from visual_grounding.text import tokenize


def test_iou_equals_mmdetection3ds():
    first, second = torch.rand(2, 50, 6) + 0.1

    def corners(boxes):
        return torch.cat(to_depth_boxes(boxes).corners.aminmax(dim=1), 1)

    expected = AxisAlignedBboxOverlaps3D()(corners(first), corners(second))
    torch.testing.assert_close(box_iou(first[:, None], second), expected)
    first[:, 4] *= -1
    torch.testing.assert_close(box_iou(first[:, None], second), expected)


def test_depth_boxes_keep_the_bottom_centre():
    assert to_depth_boxes(torch.tensor([[1.0, 2, 3, 4, 5, 6]])).tensor.tolist() == [
        [1, 2, 0, 4, 5, 6, 0]
    ]


def test_rows_of_ids():
    objects = Objects(np.array([7, 0, 3]), ("",) * 3, (None,) * 3, np.zeros((3, 6)))
    assert objects.rows((3, 7, -1, 0, 5, 99)).tolist() == [2, 0, -1, 1, -1, -1]


@given(st.text())
def test_token_spans_index_the_text_as_typed(text):
    tokens = tokenize(text)
    assert "".join(text[token.start : token.end] for token in tokens) == "".join(text.split())


def test_contractions_and_punctuation():
    words = [
        token.word for token in tokenize("It\N{RIGHT SINGLE QUOTATION MARK}s L-shaped, isn't it?")
    ]
    assert words == ["it", "'s", "l", "-", "shaped", ",", "is", "n't", "it", "?"]


def test_tokenising_twice_changes_nothing():
    words = [token.word for token in tokenize("it's where we're not, isn't it")]
    assert [token.word for token in tokenize(" ".join(words))] == words


def test_tokens_are_scanrefers_own(data):
    records = json.loads((data / "scanrefer/ScanRefer_filtered_train.json").read_text())
    same = [
        [t.word for t in tokenize(record["description"])] == record["token"] for record in records
    ]
    assert np.mean(same) > 0.99


def test_a_vertex_sums_all_its_faces():
    angles = np.arange(8) * np.pi / 4
    cone = np.r_[[[0, 0, 1]], np.c_[np.cos(angles), np.sin(angles), 0 * angles]]
    faces = np.array([[0, 1 + i, 1 + (i + 1) % 8] for i in range(8)])
    assert mesh_normals(cone, faces)[0] == pytest.approx([0, 0, 1], abs=1e-6)


def test_estimated_normals_of_a_shell_point_inwards():
    directions = np.random.default_rng(0).normal(size=(5000, 3))
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    normals = estimate_normals(Points(2 * directions), 2 * directions)
    assert (normals * directions).sum(1).max() < -0.98


def test_estimated_normals_mostly_agree_with_a_real_meshs(data):
    points = read_ply(data / "scannet/scans/scene0000_00/scene0000_00_vh_clean_2.ply")
    cosines = (estimate_normals(points, points.xyz) * points.normals).sum(1)
    assert np.median(cosines) > 0.95
    assert (cosines > 0).mean() > 0.8
