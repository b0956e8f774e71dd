from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import room_sample
from visual_grounding.datasets import RandomAffine3D, RandomMirror3D, ShuffleSentences
from visual_grounding.structures import Description, Objects, Points, Sample, Scene


def _sample(text, seed):
    """A tilted plane, with its exact normals and box."""
    xy = np.random.default_rng(0).uniform(-1, 1, (200, 2))
    xyz, normal = np.c_[xy, xy @ [0.3, 0.5]], np.array([-0.3, -0.5, 1]) / np.sqrt(1.34)
    points = Points(xyz, np.full((200, 3), 9, np.uint8), np.tile(normal, (200, 1))).with_heights()
    objects = Objects(np.array([0]), ("a",), ("a",), np.array([[0, 0, 0, 2, 2, 1.6]]))
    return Sample(
        Scene("s", points, objects), (Description("s", text),), np.random.default_rng(seed)
    )


def _maps(transform, text):
    return [transform(_sample(text, seed)).scene.alignment[:3, :3] for seed in range(60)]


@given(st.integers(0, 1000))
def test_normals_boxes_and_heights_move_with_the_points(seed):
    before = _sample("the chair", seed)
    after = RandomAffine3D((30, 30, 30), 0.5)(RandomMirror3D(swap_axes=True)(before)).scene
    points, box, linear = after.points, after.objects.boxes[0], after.alignment[:3, :3]
    np.testing.assert_allclose((points.xyz - points.xyz[0]) @ points.normals[0], 0, atol=1e-9)
    np.testing.assert_allclose(np.linalg.norm(points.normals, axis=1), 1)
    assert points.normals[0] @ linear @ before.scene.points.normals[0] > 0
    assert (np.abs(points.xyz - box[:3]) <= box[3:] / 2).all()
    np.testing.assert_allclose(
        points.heights, before.scene.points.heights * np.linalg.norm(linear[2])
    )
    assert (points.colors == 9).all()


@pytest.mark.parametrize(
    ("text", "mirrored", "count"),
    [
        ("the chair", True, 8),
        ("the chair on the LEFT", False, 4),
        ("the rightmost chair", False, 4),
        ("second going counter-clockwise", False, 4),
        ("the chair in the northeast corner", False, 1),
    ],
)
def test_mirroring_never_makes_a_sentence_false(text, mirrored, count):
    maps = _maps(RandomMirror3D(swap_axes=True), text)
    assert any(np.linalg.det(linear) < 0 for linear in maps) == mirrored
    assert len({tuple(linear.flat) for linear in maps}) == count


@pytest.mark.parametrize(
    ("text", "stretched"),
    [("the red chair", True), ("the chair closest to the bed", False), ("the wider desk", False)],
)
def test_stretching_never_changes_a_comparison(text, stretched):
    scales = np.linalg.svd(_maps(RandomAffine3D(), text), compute_uv=False)
    assert (np.ptp(scales, axis=1).max() > 1e-9) == stretched
    assert np.ptp(scales) > 0.1


def test_shuffling_moves_texts_and_not_targets():
    before = room_sample()
    pairs = list(
        zip(before.descriptions, ShuffleSentences()(replace(before)).descriptions, strict=True)
    )
    assert all(old.target_ids == new.target_ids for old, new in pairs)
    assert sorted(old.text for old, _ in pairs) == sorted(new.text for _, new in pairs)
    assert np.mean([old.text == new.text for old, new in pairs]) < 0.3
