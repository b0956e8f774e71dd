"""Arithmetic on points, and normals, against numpy's plainest form."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

from tests.helpers import room_sample
from visual_grounding.ops.normals import estimate_normals
from visual_grounding.structures import Points
from visual_grounding.structures.points import affine, unit_vectors


@given(st.integers(1, 300), st.sampled_from(["f4", "f8", ">f8", "i8"]), st.sampled_from("CF"))
def test_rows_of_any_type_and_order(count, dtype, order):
    rng = np.random.default_rng(count)
    rows, matrix = (rng.normal(0, 9, (count, 3))).astype(dtype, order), rng.normal(size=(3, 4))
    expected = rows @ matrix[:, :3].T + matrix[:, 3]
    np.testing.assert_allclose(affine(rows, matrix[:, :3], matrix[:, 3]), expected, atol=1e-4)
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    np.testing.assert_allclose(unit_vectors(rows) * lengths, rows, atol=1e-4)
    inside = (abs(rows - matrix[0, :3]) <= 9).all(1)
    assert (
        Points(rows).within(np.r_[matrix[0, :3], [17.998] * 3]).tolist()
        == inside.nonzero()[0].tolist()
    )


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e-3, 0), (1, 5e6)])
def test_normals_are_the_least_eigenvectors(scale, offset):
    xyz = room_sample().scene.points.xyz.astype(float) * scale + offset
    patches = xyz[KDTree(xyz).query(xyz, 16)[1]]
    patches -= patches.mean(1, keepdims=True)
    expected = np.linalg.eigh(patches.transpose(0, 2, 1) @ patches).eigenvectors[:, :, 0]
    assert abs((estimate_normals(Points(xyz), xyz) * expected).sum(1)).min() > 1 - 1e-6


@pytest.mark.parametrize("direction", [(0, 0, 0), (1, 0, 0), (0, 0, 1), (1, 2, 3), (2, 1, 0)])
def test_points_on_no_one_plane_still_get_unit_normals(direction):
    xyz = np.arange(20.0)[:, None] * direction
    normals = estimate_normals(Points(xyz), xyz)
    np.testing.assert_allclose(np.linalg.norm(normals, axis=1), 1, 1e-6)
    assert abs(normals @ direction).max() < 1e-5
