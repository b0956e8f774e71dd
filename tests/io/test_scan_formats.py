import warnings

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.helpers import room_sample
from tests.scan_writers import PRECISE, SURVEY, WRITERS
from visual_grounding.errors import InputError
from visual_grounding.io.scans import (
    columns,
    formats,
    load_scan,
    points_from_columns,
    read_scan,
)

POINTS = room_sample().scene.points
XYZ, RGB = POINTS.xyz.astype(float), POINTS.colors


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats")
    for name, write in WRITERS.items():
        write(folder / name, XYZ, RGB)
    return folder


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_points(files, name):
    points = read_scan(files / name)
    np.testing.assert_allclose(points.xyz, XYZ, atol=6e-4)
    assert (points.colors == RGB).all()
    assert len(read_scan(files / name, keep=200)) == 200


@pytest.mark.parametrize("name", PRECISE)
def test_survey_coordinates_lose_nothing(tmp_path, name):
    WRITERS[name](tmp_path / name, XYZ + SURVEY, RGB)
    np.testing.assert_allclose(load_scan(tmp_path / name)[0].xyz, load_scan(XYZ)[0].xyz, atol=0.01)


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("share", [0, 0.001, 0.6])
def test_an_empty_or_truncated_file_gets_one_line(files, tmp_path, name, share):
    content = (files / name).read_bytes()
    content = content[: int(share * len(content))]
    if share > 0.5 and name.endswith(("obj", "xyz", "txt", "csv")):
        # These do not say how long they are, so only a cut within a row shows.
        content = content[: content.rindex(b"\n") + 9]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=name) as error:
        load_scan(tmp_path / name)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    "name", ["float.ply", "ascii.PLY", "binary.pcd", "room.pts", "excel.csv", "room.npy"]
)
@given(place=st.integers(0, 400), junk=st.binary(max_size=4))
def test_a_damaged_header_is_read_or_named(files, name, place, junk):
    content, path = (files / name).read_bytes(), files / f"damaged-{name}"
    path.write_bytes(content[:place] + junk + content[place + 1 :])
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            assert len(read_scan(path)) > 0
    except InputError as error:
        assert name in str(error)


@pytest.mark.parametrize("name", WRITERS)
def test_the_limits(files, name, monkeypatch):
    monkeypatch.setattr(columns, "MAX_POINTS", 1000)
    with pytest.raises(InputError, match="over the limit of 1,000"):
        read_scan(files / name)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.xyz").open("wb") as file:
        file.truncate(formats.MAX_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 4 GB"):
        read_scan(tmp_path / "huge.xyz")


def test_columns_that_could_mean_several_things_are_refused(tmp_path):
    np.savetxt(tmp_path / "room.txt", np.c_[XYZ, RGB, RGB[:, 0]])
    with pytest.raises(InputError, match="7 columns could mean several things"):
        read_scan(tmp_path / "room.txt")


def test_normals_are_not_taken_for_colours():
    assert points_from_columns(np.c_[XYZ, POINTS.normals]).colors is None
    points = points_from_columns(np.c_[XYZ, POINTS.normals, RGB])
    assert (points.colors == RGB).all() and np.allclose(points.normals, POINTS.normals, atol=1e-5)


def test_a_pickle_is_not_loaded(tmp_path):
    np.save(tmp_path / "room.npy", np.array([{"x": 1}]))
    with pytest.raises(InputError, match=r"room\.npy"):
        read_scan(tmp_path / "room.npy")


@pytest.mark.parametrize("suffix", [".obj", ".glb"])
def test_a_textured_mesh_gives_coloured_points_on_its_surface(tmp_path, suffix):
    """Two squares of four vertices. The texture is red at its bottom, and blue at its top."""
    image = Image.fromarray(np.repeat(np.uint8([[[0, 0, 255]], [[255, 0, 0]]]), 32, 0).repeat(8, 1))
    corners, scene = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]), trimesh.Scene()
    for height in (0, 2):
        visual = trimesh.visual.TextureVisuals(corners, image=image)
        square = trimesh.Trimesh(np.c_[4 * corners, [0] * 4], [[0, 1, 2], [0, 2, 3]], visual=visual)
        scene.add_geometry(
            square, transform=trimesh.transformations.translation_matrix([0, 0, height])
        )
    scene.export(tmp_path / f"room{suffix}")
    points = read_scan(tmp_path / f"room{suffix}")
    assert len(points) > 100_000 and points.xyz.mean(0) == pytest.approx([2, 2, 1], abs=0.02)
    assert (points.colors[points.xyz[:, 1] < 1.9] == [255, 0, 0]).all()
    assert (points.colors[points.xyz[:, 1] > 2.1] == [0, 0, 255]).all()
    if suffix == ".obj":
        for image_file in tmp_path.glob("*.png"):
            image_file.unlink()
        with pytest.warns(UserWarning, match="texture is missing"):
            assert read_scan(tmp_path / "room.obj").colors is None


@pytest.mark.parametrize("suffix", [".ply", ".obj", ".glb"])
def test_a_coarse_mesh_is_filled_in_with_its_vertex_colours(tmp_path, suffix):
    box = trimesh.creation.box([4, 3, 2])
    box.visual.vertex_colors = np.uint8((box.vertices > 0) * 255)
    box.export(tmp_path / f"box{suffix}")
    points = read_scan(tmp_path / f"box{suffix}")
    np.testing.assert_allclose(points.colors, (points.xyz / [4, 3, 2] + 0.5) * 255, atol=1)
    assert len(points) > 100_000


def rows(*columns, start="", between=" "):
    return "".join(
        start + between.join(map(repr, row)) + "\n" for row in np.column_stack(columns).tolist()
    )


PCD = "VERSION .7\nFIELDS x y z rgb\nSIZE 4 4 4 4\nTYPE F F F F\nCOUNT 1 1 1 1\n"
PCD += "WIDTH 1024\nHEIGHT 1\nPOINTS 1024\nDATA ascii\n"
PACKED = (RGB @ [2**16, 2**8, 1]).astype("u4")
PLY = "ply\nformat ascii 1.0\ncomment Küche\nelement vertex 1024\n{}end_header\n"
QUIRKS = {
    "float-colour.pcd": PCD + rows(XYZ, PACKED.view("f4")),
    "integer-colour.pcd": PCD + rows(XYZ, PACKED | 0xFF000000),
    "bytes.obj": "mtllib a.mtl\nusemtl plain\n" + rows(XYZ, RGB, start="v "),
    "count.txt": "//X Y Z Intensity R G B\n1024\n" + rows(XYZ, RGB[:, 0], RGB),
    "tabs.txt": "X\tY\tZ\tScalar field\tR\tG\tB\n" + rows(XYZ, RGB[:, 0], RGB, between="\t"),
    "backwards.csv": "pos_x,pos_y,pos_z,blue,green,red\n" + rows(XYZ, RGB[:, ::-1], between=","),
    "blocks.pts": "".join("512\n" + rows(XYZ[s], RGB[s]) for s in (slice(512), slice(512, None))),
    "splats.ply": PLY.format(
        "".join(f"property float {n}\n" for n in ("x", "y", "z", "f_dc_0", "f_dc_1", "f_dc_2"))
    )
    + rows(XYZ, (RGB / 255 - 0.5) / 0.28209479),
}


@pytest.mark.parametrize("name", QUIRKS)
def test_the_quirks_of_real_tools(tmp_path, name):
    (tmp_path / name).write_text(QUIRKS[name], "utf-8")
    points = read_scan(tmp_path / name)
    assert np.allclose(points.xyz, XYZ) and (points.colors == RGB).all()


def test_what_would_be_misread_is_refused(tmp_path):
    np.tile(XYZ, (10, 1))[np.random.default_rng(0).permutation(10240)].astype("f4").tofile(
        tmp_path / "xyz.bin"
    )
    WRITERS["float.ply"](tmp_path / "far.ply", XYZ + SURVEY, RGB)
    (tmp_path / "named.csv").write_text("a,b,c,d,e,f\n" + rows(XYZ, RGB, between=","))
    for name, message in [
        ("xyz.bin", "must have RGB"),
        ("far.ply", "double precision"),
        ("named.csv", "named x, y"),
    ]:
        with pytest.raises(InputError, match=message):
            load_scan(tmp_path / name)


def test_missed_points_and_another_copys_alignment_change_nothing(tmp_path):
    expected = load_scan(XYZ)[0].xyz
    np.save(tmp_path / "room.npy", np.r_[XYZ + 20, np.zeros((200, 3))])
    (tmp_path / "room.txt").write_text(f"axisAlignment = {' '.join(map(str, np.eye(4).flat))}")
    np.testing.assert_allclose(load_scan(tmp_path / "room.npy")[0].xyz, expected, atol=1e-6)
