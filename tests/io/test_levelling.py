"""A scan's frame is found in any orientation, among stray points, and at any scale."""

import re

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from visual_grounding.benchmark.frames import STRAYS, try_copies
from visual_grounding.cli import main
from visual_grounding.errors import InputError
from visual_grounding.io.scans import load_scan
from visual_grounding.io.scans.rotations import nearest_axis

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
RNG = np.random.default_rng(0)


def sheet(low, high, density=350):
    sides = np.sort(np.subtract(high, low))
    return RNG.uniform(low, high, (int(density * sides[1] * sides[2]), 3))


def block(low, high, top=True):
    """The four sides of a box, and its top."""
    (x0, y0, z0), (x1, y1, z1) = low, high
    sides = [sheet((x, y0, z0), (x, y1, z1)) for x in (x0, x1)]
    sides += [sheet((x0, y, z0), (x1, y, z1)) for y in (y0, y1)]
    return np.vstack([*sides, sheet((x0, y0, z1), high)] if top else sides)


def room(ceiling=False):
    """5 x 4 x 2.6 m about the origin, with a table, a bed and a cupboard."""
    parts = [
        sheet((-2.5, -2, 0), (2.5, 2, 0)),
        block((-2.5, -2, 0), (2.5, 2, 2.6), ceiling),
        block((-1.2, -0.9, 0.7), (0.2, 0, 0.75)),
        block((0.8, 0.2, 0), (2.4, 1.9, 0.5)),
        block((-2.4, 1, 0), (-1.9, 1.9, 1.2)),
    ]
    xyz = RNG.permutation(np.vstack(parts))
    return xyz + RNG.normal(0, 0.003, xyz.shape)


ROOM, CLOSED = room(), room(ceiling=True)


def assert_true_frame(frame, rotation=None, shift=0.0, scale=1.0):
    """The truth is the generator's, and not another result of the loader."""
    change = frame.rotation @ (np.eye(3) if rotation is None else rotation)
    assert change[2, 2] > np.cos(np.radians(0.5))
    assert abs(change[0, :2]).max() > np.cos(np.radians(0.5))
    assert frame.metres_per_unit == pytest.approx(1 / scale, rel=0.01)
    assert np.linalg.norm(frame.origin - shift) < 0.02 * scale


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("xyz", [ROOM, CLOSED], ids=["open", "with a ceiling"])
def test_any_orientation_is_levelled(xyz, seed):
    rotation, shift = Rotation.random(random_state=seed).as_matrix(), np.array([30, -8, 4])
    assert_true_frame(load_scan(xyz @ rotation.T + shift)[1], rotation, shift)


@pytest.mark.parametrize("degrees", [1, 7, 35])
@pytest.mark.parametrize("up_axis", [None, "z"])
def test_a_tilt_is_levelled_with_the_flag_too(degrees, up_axis):
    rotation = Rotation.from_euler("x", degrees, True).as_matrix()
    points, frame = load_scan(ROOM @ rotation.T, up_axis)
    assert_true_frame(frame, rotation)
    assert np.ptp(points.xyz, axis=0) == pytest.approx([5, 4, 2.6], abs=0.04)


def test_a_reflection_is_dropped_where_the_floor_was_not_scanned():
    floorless = ROOM[ROOM[:, 2] > 0.015]
    mirrored = STRAYS["a solid reflection"](floorless, 700, np.random.default_rng(1))
    points, frame = load_scan(np.vstack([floorless, mirrored]))
    assert abs(frame.origin[2]) < 0.05 and points.xyz[:, 2].min() > -0.16


def test_a_level_scan_is_not_tilted_by_noise():
    assert (load_scan(ROOM)[1].rotation == np.eye(3)).all()


@pytest.mark.parametrize("kind", STRAYS)
def test_strays_neither_move_the_frame_nor_stay_under_the_floor(kind):
    strays = STRAYS[kind](ROOM, len(ROOM) * 3 // 100, np.random.default_rng(1))
    points, frame = load_scan(np.r_[ROOM, strays])
    assert_true_frame(frame)
    assert (points.source_rows < len(ROOM)).sum() == len(ROOM)
    assert points.xyz[:, 2].min() > -0.15


def test_floating_noise_is_dropped():
    noise = np.random.default_rng(0).uniform([-2, -1.5, 1.5], [2, 1.5, 2.3], (60, 3))
    assert len(load_scan(np.r_[ROOM, noise])[0]) == len(ROOM)


def test_the_far_end_of_a_laser_scan_is_no_stray():
    rng = np.random.default_rng(0)
    chances = np.linalg.norm(ROOM - [-2, -1.5, 1], axis=1) ** -3.0
    rows = rng.choice(len(ROOM), 100_000, p=chances / chances.sum())
    points, frame = load_scan(ROOM[rows] + rng.normal(0, 0.004, (100_000, 3)))
    assert len(points) > 99_950 and frame.rotation[2, 2] == 1 and abs(frame.origin[2]) < 0.02


def test_a_room_that_is_a_step_lower_keeps_its_floor():
    annex = np.r_[sheet((2.5, -1, -0.25), (4, 0.5, -0.25)), sheet((4, -1, -0.25), (4, 0.5, 2))]
    points, frame = load_scan(np.r_[ROOM, annex])
    assert len(points) > len(ROOM) + 0.95 * len(annex) and abs(frame.origin[2]) < 0.02


def test_a_flat_of_several_rooms_is_not_two_storeys_on_their_side():
    flat = np.vstack([CLOSED + np.array([x, y, 0]) for x in (-2.55, 2.55) for y in (-2.05, 2.05)])
    rotation = Rotation.random(random_state=3).as_matrix()
    assert_true_frame(load_scan(flat @ rotation.T)[1], rotation)


@pytest.mark.parametrize("rotation", [Rotation.identity(), Rotation.random(random_state=1)])
@pytest.mark.parametrize("options", [{}, dict(unit="m"), dict(room_height=2.6)])
def test_two_storeys_are_named(rotation, options):
    if "room_height" in options:
        options = options | dict(up_axis=nearest_axis(rotation.apply([0, 0, 1])))
    with pytest.raises(InputError, match="two storeys"):
        load_scan(rotation.apply(np.r_[CLOSED, CLOSED + np.array([0, 0, 2.9])]), **options)


def test_two_storeys_are_read_when_both_flags_insist():
    with pytest.warns(UserWarning, match="two storeys"):
        assert_true_frame(load_scan(np.r_[ROOM, ROOM + np.array([0, 0, 2.9])], "z", "m")[1])


@pytest.mark.parametrize("scale", [0.02, 0.3, 3.1, 1000])
@pytest.mark.parametrize("xyz", [ROOM, CLOSED], ids=["open", "with a ceiling"])
def test_an_unknown_scale_is_named_and_can_be_given(xyz, scale):
    rotation = Rotation.random(random_state=2).as_matrix()
    scan = xyz @ rotation.T * scale
    with pytest.raises(InputError, match=r"scale is unknown, set --room-height"):
        load_scan(scan)
    for options in (dict(room_height=2.6), dict(unit=1 / scale), dict(unit=str(1 / scale))):
        assert_true_frame(load_scan(scan, **options)[1], rotation, scale=scale)


def test_a_high_room_is_told_from_a_low_one_in_feet():
    hall = np.r_[ROOM * [2, 2, 1], block((-5, -4, 2.6), (5, 4, 5), top=False)[::2]]
    assert_true_frame(load_scan(hall)[1])
    with pytest.raises(InputError, match="--unit ft"):
        load_scan(ROOM[ROOM[:, 2] < 1.6] / 0.3048)


def test_a_shape_that_does_not_tell_is_refused_with_advice_that_works():
    empty = np.r_[sheet((-2.5, -2, 0), (2.5, 2, 0)), block((-2.5, -2, 0), (2.5, 2, 2.6))]
    rotation = Rotation.from_euler("xy", [-70, 15], True).as_matrix()
    with pytest.raises(InputError, match=r"perhaps (y or -y|-y or y)\. .*--up-axis"):
        load_scan(empty @ rotation.T)
    assert_true_frame(load_scan(empty @ rotation.T, "y")[1], rotation)


def test_one_wall_with_its_cupboards_is_not_laid_on_its_back():
    wall = np.r_[sheet((0, 0, 0), (4, 0, 2.5)), block((0.5, 0, 0), (3.5, 0.6, 0.9))]
    try:
        assert load_scan(wall)[1].rotation[2, 2] == 1
    except InputError as error:
        assert "--up-axis=z" in str(error)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (dict(unit="yard"), "unit must be one of"),
        (dict(unit=0), "or a number of metres, not 0"),
        (dict(unit=float("nan")), "or a number of metres, not nan"),
        (dict(room_height=-1), "room_height must be a number of metres"),
        (dict(room_height=260), "no room is 260 m high"),
        (dict(room_height=2.6, unit="m"), "Give one of them"),
        (dict(up_axis=[0, 0, 1]), "up_axis must be one of"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        load_scan(ROOM, **options)


@pytest.mark.parametrize(
    "xyz",
    [
        np.ones((500, 3)),
        np.linspace([0, 0, 0], [5, 4, 3], 500),
        sheet((0, 0, 0), (5, 4, 0)),
        np.repeat(RNG.uniform(0, 4, (5, 3)), 100, 0),
        RNG.uniform(0, 3, (100, 3)),
        RNG.normal(size=(30_000, 3)),
    ],
    ids=["a point", "a line", "a plane", "five points", "the fewest", "a blob"],
)
@pytest.mark.parametrize("options", [{}, dict(up_axis="y", unit="m"), dict(room_height=2.5)])
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_cloud_that_is_no_room_is_read_or_refused(xyz, options):
    try:
        points, frame = load_scan(xyz, **options)
    except InputError as error:
        assert str(error).startswith("points: ") and not re.search("index|empty|nan", str(error))
    else:
        assert len(points) > 0.9 * len(xyz) and np.isfinite(frame.matrix).all()


def test_each_point_knows_its_row_through_thinning_and_cleaning(monkeypatch):
    monkeypatch.setattr("visual_grounding.io.scans.loading._KEPT_POINTS", 20_000)
    monkeypatch.setattr("visual_grounding.io.scans.cleaning._DENSE", 10_000)
    scan = np.r_[np.full((50, 3), np.nan), np.zeros((50, 3)), ROOM, ROOM[:200] * 40] + 0.0
    points, frame = load_scan(scan)
    assert 15_000 < len(points) < 20_000
    np.testing.assert_allclose(frame.enter(scan[points.source_rows]), points.xyz, atol=1e-9)


def test_the_command_counts_the_copies(tmp_path, capsys):
    np.save(tmp_path / "room.npy", ROOM)
    assert main(["analyze", "frames", str(tmp_path / "room.npy"), "--copies", "5"]) == 0
    assert re.search(r"all +\| +5 \| +5 \| +0 \| +0 \| +0 \|", capsys.readouterr().out)


def test_real_scans_come_back_from_any_orientation_with_strays(data):
    trials, rng = [], np.random.default_rng(0)
    for file in sorted((data / "scannet/whole").glob("*.npz")):
        xyz = np.load(file)["xyz_mm"] / 1000
        trials += try_copies(xyz, clean := load_scan(xyz)[1], 5, 0.03, rng)
        assert clean.rotation[2, 2] > 0.99 and abs(clean.origin[2]) < 0.1  # ScanNet's alignment
    assert len(trials) == 20 and all(trial.is_level for trial in trials)
    assert sum(trial.is_close and not trial.refused for trial in trials) >= 19
