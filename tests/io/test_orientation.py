from contextlib import suppress

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from visual_grounding.errors import InputError
from visual_grounding.io.scans import load_scan, read_alignment, read_ply
from visual_grounding.synthetic import generate_room
from visual_grounding.units import UNITS, UP_AXES

ROOM = generate_room("a", num_points=6000)[0].points.xyz.astype(float)


def turned(xyz, degrees, axis="z"):
    return Rotation.from_euler(axis, degrees, True).apply(xyz)


def miss(frame, degrees):
    return abs((np.degrees(frame.yaw) - degrees + 45) % 90 - 45)


def test_the_turn_of_the_raw_scan_is_scannets(data):
    folder = data / "scannet/scans/scene0000_00"
    alignment = read_alignment(folder / "scene0000_00.txt")
    _, frame = load_scan(read_ply(folder / "scene0000_00_vh_clean_2.ply").xyz)
    assert miss(frame, np.degrees(np.arctan2(alignment[0, 1], alignment[0, 0]))) < 2


def test_real_scans_turned_at_random_are_turned_back_and_never_read_on_their_side(data):
    files = sorted((data / "scannet/processed").glob("*_vert.npy"))
    assert len(files) == 18
    for file, degrees in zip(files, np.random.default_rng(0).uniform(0, 360, 18), strict=True):
        xyz = turned(np.load(file)[:, :3], degrees)
        _, frame = load_scan(xyz)
        assert frame.upright[2, 2] == 1 and miss(frame, degrees) < 2, file.name
        with suppress(InputError):
            assert load_scan(turned(xyz, -90, "x"))[1].upright[2, 1] == 1, file.name


@pytest.mark.parametrize("count", [500, 6000])
def test_a_turned_room_comes_out_as_the_straight_one(count):
    points, frame = load_scan(turned(ROOM[:count], 31) + 100)
    assert miss(frame, 31) < 2 and abs(points.xyz - load_scan(ROOM[:count])[0].xyz).max() < 0.15


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("axis", UP_AXES)
def test_an_up_axis_is_found_or_given(axis):
    assert np.linalg.det(UP_AXES[axis]) == pytest.approx(1)
    scan, expected = ROOM @ UP_AXES[axis], load_scan(ROOM)[0].xyz
    np.testing.assert_allclose(load_scan(scan, axis)[0].xyz, expected, atol=1e-9)
    np.testing.assert_allclose(load_scan(scan)[0].xyz, expected, atol=1e-9)


@pytest.mark.parametrize("unit", sorted(set(UNITS) - {"m"}))
def test_a_unit_is_named(unit):
    scan = ROOM / UNITS[unit]
    np.testing.assert_allclose(load_scan(scan, unit=unit)[0].xyz, load_scan(ROOM)[0].xyz, atol=1e-6)
    with pytest.raises(InputError, match=rf"--unit (\w+ or )?{unit}"):
        load_scan(scan)


def test_strays_near_and_far_are_dropped():
    strays = np.random.default_rng(0).normal(size=(30, 3))
    strays *= np.geomspace(8, 1e6, 30)[:, None] / abs(strays).max(1, keepdims=True)
    points, _ = load_scan(np.r_[strays, [[np.nan] * 3], ROOM])
    np.testing.assert_allclose(points.xyz, load_scan(ROOM)[0].xyz, atol=1e-3)
    assert points.source_rows.tolist() == list(range(31, 6031))


def test_a_dense_patch_does_not_crowd_out_the_room():
    patch = np.random.default_rng(0).uniform([0, 0, 0], [1, 1, 0.01], (400_000, 3))
    room = generate_room("a", num_points=30_000)[0].points.xyz
    points, _ = load_scan(np.r_[room, patch], "z")
    assert 29_000 < len(points) < 40_000
