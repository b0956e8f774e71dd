"""Scans as scanners, phones and modelling tools write them."""

import json
import shutil
import struct
import zipfile

import numpy as np
import pytest
import trimesh
from PIL import Image
from plyfile import PlyData, PlyElement
from scipy.spatial.transform import Rotation

from tests.scan_writers import WRITERS, write_usdz
from visual_grounding.errors import InputError
from visual_grounding.io.scans import load_scan, read_scan, scan_files

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
CLOUD = np.random.default_rng(0).uniform(0, [4, 3, 2.5], (300, 3))
RED, GREEN, BLUE = [200, 0, 0], [0, 200, 0], [0, 0, 200]
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl a\nf 1/1 2/2 3/3\n"


@pytest.fixture(autouse=True)
def _fewer_points(monkeypatch):
    monkeypatch.setattr("visual_grounding.io.scans.meshes._SURFACE_POINTS", 20_000)


def colors(path):
    return np.unique(read_scan(path).colors, axis=0).tolist()


def image(path, color=RED):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", (2, 2), tuple(color)).save(path, "PNG")
    return path


def square(visual=None, side=0.2):
    corners = np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]) * side
    return trimesh.Trimesh(corners, [[0, 1, 2], [0, 2, 3]], visual=visual)


def textured(color=RED):
    picture = Image.new("RGB", (4, 4), tuple(color))
    return trimesh.visual.TextureVisuals([[0, 0], [1, 0], [1, 1], [0, 1]], image=picture)


@pytest.mark.parametrize("marker", [trimesh.creation.box([0.1] * 3), square(textured())])
def test_camera_markers_beside_a_cloud_are_left_out(tmp_path, marker):
    trimesh.Scene([trimesh.PointCloud(CLOUD, [GREEN] * 300), marker]).export(tmp_path / "a.glb")
    np.testing.assert_allclose(read_scan(tmp_path / "a.glb").xyz, CLOUD, atol=1e-6)
    assert colors(tmp_path / "a.glb") == [GREEN]


def test_a_large_mesh_beside_a_cloud_stays(tmp_path):
    scene = trimesh.Scene([trimesh.PointCloud(CLOUD, [GREEN] * 300), square(textured(), 4)])
    scene.export(tmp_path / "a.glb")
    assert colors(tmp_path / "a.glb") == [GREEN, RED]


@pytest.mark.parametrize("suffix", [".glb", ".ply", ".obj"])
def test_coarse_walls_are_filled_in_beside_a_fine_object(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr("visual_grounding.io.scans.meshes._FINE_VERTICES", 2000)
    parts = [trimesh.creation.box([4, 2.5, 3]), trimesh.creation.icosphere(4, 0.2)]
    (trimesh.Scene(parts) if suffix == ".glb" else sum(parts)).export(tmp_path / f"a{suffix}")
    xyz = read_scan(tmp_path / f"a{suffix}").xyz
    on_wall = xyz[xyz[:, 0] > 1.999, 1:]
    assert np.histogram2d(*on_wall.T, 5)[0].min() > 50
    assert (np.linalg.norm(xyz, axis=1) < 0.21).sum() >= 2562


@pytest.mark.parametrize("size", [[4, 2.5, 3], [3, 1, 2], [2, 2.5, 1.5]])
def test_y_is_up_in_gltf(tmp_path, size):
    trimesh.creation.box(size).export(tmp_path / "a.glb")
    points, frame = load_scan(tmp_path / "a.glb")
    assert frame.rotation[2].tolist() == [0, 1, 0]
    assert np.ptp(points.xyz[:, 2]) == pytest.approx(size[1])


def write_gltf(path, stored, generator="Blender", mode=4, material=False, uri="a%20b.bin"):
    """One triangle, written from the specification."""
    xyz, values = np.eye(3, dtype="f4"), np.tile(stored, (3, 1))
    (path.parent / "a b.bin").write_bytes(xyz.tobytes() + values.tobytes())
    kind = {"u1": 5121, "u2": 5123, "f4": 5126}[values.dtype.str[1:]]
    primitive = dict(attributes=dict(POSITION=0, COLOR_0=1), mode=mode)
    content = dict(
        asset=dict(version="2.0", generator=generator),
        scenes=[dict(nodes=[0])],
        nodes=[dict(mesh=0, translation=[10, 0, 0])],
        meshes=[dict(primitives=[primitive | dict(material=0) if material else primitive])],
        materials=[dict(name="plain")],
        buffers=[dict(uri=uri, byteLength=36 + values.nbytes)],
        bufferViews=[
            dict(buffer=0, byteLength=36),
            dict(buffer=0, byteOffset=36, byteLength=values.nbytes),
        ],
        accessors=[
            dict(bufferView=0, componentType=5126, count=3, type="VEC3"),
            dict(bufferView=1, componentType=kind, count=3, type="VEC4"),
        ],
    )
    path.write_text(json.dumps(content))
    return path


@pytest.mark.parametrize(("mode", "material"), [(0, False), (4, False), (4, True)])
@pytest.mark.parametrize(("dtype", "full"), [("u1", 255), ("u2", 65535), ("f4", 1)])
def test_gltfs_vertex_colours_are_linear(tmp_path, dtype, full, mode, material):
    # In sRGB, a fifth of the light is 124 of 255.
    stored = (np.array([0.2, 0, 1, 1]) * full).astype(dtype)
    path = write_gltf(tmp_path / "a.gltf", stored, mode=mode, material=material)
    assert colors(path) == [[124, 0, 255]] and read_scan(path).xyz[:, 0].min() >= 10
    write_gltf(path, stored, "https://github.com/mikedh/trimesh", mode, material)
    assert colors(path) == [[51, 0, 255]]
    assert scan_files(path) == [path, tmp_path / "a b.bin"]


def test_a_gltf_reads_nothing_outside_its_folder(tmp_path):
    (tmp_path / "scan").mkdir()
    path = write_gltf(tmp_path / "scan/a.gltf", np.ones(4, "f4"), uri="../other.bin")
    (tmp_path / "scan/a b.bin").rename(tmp_path / "other.bin")
    with pytest.raises(InputError, match=r"a\.gltf: it needs \.\./other\.bin"):
        read_scan(path)
    assert scan_files(path) == [path]


def test_a_plain_colour_counts_beside_texture_coordinates(tmp_path):
    material = trimesh.visual.material.PBRMaterial(baseColorFactor=[255, 0, 0, 255])
    square(trimesh.visual.TextureVisuals(np.eye(4, 2), material)).export(tmp_path / "a.glb")
    (tmp_path / "a.obj").write_text("mtllib a.mtl\n" + TRIANGLE)
    (tmp_path / "a.mtl").write_text("newmtl a\nKd 1 0 0\n")
    assert colors(tmp_path / "a.glb") == colors(tmp_path / "a.obj") == [[255, 0, 0]]


@pytest.mark.parametrize(
    ("name", "file"),
    [
        (r".\red.png", "red.png"),
        (r"maps\my red.png", "maps/my red.png"),
        (r"C:\Users\me\scan\maps\red.png", "maps/red.png"),
        ("Maps/RED.PNG", "maps/red.png"),
        ("-s 1 1 1 red.png", "red.png"),
    ],
)
def test_a_texture_is_found_as_exporters_name_it(tmp_path, name, file):
    (tmp_path / "a.obj").write_text("mtllib .\\a.mtl\n" + TRIANGLE, newline="\r\n")
    (tmp_path / "a.mtl").write_text(f"newmtl a\nKd 1 1 1\nmap_Kd {name}\n", newline="\r\n")
    texture = image(tmp_path / file)
    assert colors(tmp_path / "a.obj") == [RED]
    assert scan_files(tmp_path / "a.obj") == [tmp_path / "a.obj", tmp_path / "a.mtl", texture]


def test_a_point_on_a_face_has_the_row_of_its_nearest_vertex(tmp_path):
    xyz = np.array([[9, 9, 9], [0, 1, 0], [0, 0, 0], [1, 0, 0]])
    rows = "".join(f"v {x} {y} {z}\n" for x, y, z in xyz)
    (tmp_path / "a.obj").write_text(f"mtllib a.mtl\n{rows}vt 0 0\nusemtl a\nf 3/1 4/1 2/1\n")
    (tmp_path / "a.mtl").write_text("newmtl a\nKd 1 0 0\n")
    points = read_scan(tmp_path / "a.obj")
    nearest = np.linalg.norm(points.xyz[:, None] - xyz, axis=2).argmin(1)
    assert (points.source_rows == nearest).all()


def write_faces(path, text, polygons, comments=(), **columns):
    """Two unit squares side by side, in grey."""
    grid = [(x, y, 0) for x in range(3) for y in range(2)]
    grey = [] if "red" in columns else ["red", "green", "blue"]
    types = [(name, "f4") for name in "xyz"] + [(name, "u1") for name in grey]
    vertices = np.array([(*p, *[192] * len(grey)) for p in grid], types)
    lists = {"vertex_indices": "O", "texcoord": "O"}
    columns = dict(vertex_indices=polygons, **columns)
    faces = np.empty(len(polygons), [(name, lists.get(name, "u1")) for name in columns])
    for name, values in columns.items():
        for row, value in enumerate(values):
            faces[name][row] = value
    elements = [
        PlyElement.describe(vertices, "vertex"),
        PlyElement.describe(faces, "face", val_types=dict(texcoord="f4")),
    ]
    PlyData(elements, text, comments=comments).write(path)


@pytest.mark.parametrize("text", [False, True])
@pytest.mark.parametrize("polygons", [[[0, 2, 3], [2, 4, 5]], [[0, 2, 3, 1], [2, 4, 5]]])
@pytest.mark.parametrize("by_texture", [False, True])
def test_a_plys_textures_and_face_colours(tmp_path, text, polygons, by_texture):
    path = tmp_path / "a.ply"
    if by_texture:
        files = [image(tmp_path / "red.png"), image(tmp_path / "blue.png", BLUE)]
        uv = [[0.5] * 2 * len(polygon) for polygon in polygons]
        comments = [f"TextureFile {file.name}" for file in files]
        write_faces(path, text, polygons, comments, texcoord=uv, texnumber=[0, 1])
        assert scan_files(path) == [path, *files]
    else:
        write_faces(path, text, polygons, red=[200, 0], green=[0, 0], blue=[0, 200])
    points = read_scan(path)
    assert (points.colors == np.where(points.xyz[:, :1] < 1, RED, BLUE)).all()
    assert (points.xyz[:, 0] < 1).mean() == pytest.approx(1 - 1 / (len(polygons[0]) - 1), abs=0.02)


PLY = "ply\nformat binary_little_endian 1.0\nelement vertex 2\n{}end_header\n".format(
    "".join(f"property float {name}\n" for name in "xyz")
)
PCD = (
    "FIELDS x y z{}\nSIZE 4 4 4{}\nTYPE F F F{}\nCOUNT 1 1 1{}\nWIDTH 2\nHEIGHT 1\nPOINTS 2\nDATA "
)
BYTES = struct.pack("<6f", 1, 2, 3, 4, 5, 6)
HEADERS = {
    "last-line-crlf.ply": PLY.replace("end_header\n", "end_header\r\n").encode() + BYTES,
    "first-line-crlf.ply": PLY.replace("ply\n", "ply\r\n").encode() + BYTES,
    "cr.ply": PLY.replace("\n", "\r").encode() + BYTES,
    "no-padding.pcd": PCD.format(" _", " 1", " U", " 0").encode() + b"binary\n" + BYTES,
    "version-5.pcd": b"VERSION .5\n" + PCD.format(*[""] * 4).encode() + b"ascii\n1 2 3\n4 5 6\n",
    "oldest.pcd": b"# .PCD v.5\r\nCOLUMNS x y z\r\nPOINTS 2\r\nDATA ascii\r\n1 2 3\r\n4 5 6\r\n",
}


@pytest.mark.parametrize("name", HEADERS)
def test_headers_as_tools_write_them(tmp_path, name):
    (tmp_path / name).write_bytes(HEADERS[name])
    assert read_scan(tmp_path / name).xyz.tolist() == [[1, 2, 3], [4, 5, 6]]


def test_faint_splats_are_left_out(tmp_path):
    opacity = np.where(np.arange(300) % 3, 4, -9)
    names = "x,y,z,f_dc_0,f_dc_1,f_dc_2,opacity"
    splats = np.rec.fromarrays([*CLOUD.T, *np.zeros((3, 300)), opacity * 1.0], names=names)
    PlyData([PlyElement.describe(splats, "vertex")]).write(tmp_path / "a.ply")
    points = read_scan(tmp_path / "a.ply")
    assert points.source_rows.tolist() == np.flatnonzero(opacity > 0).tolist()
    assert (points.xyz == CLOUD[opacity > 0]).all()


COLMAP_POINT = struct.pack("<Q3d3BdQ", 1, 1, 2, 3, 9, 9, 9, 0.5, 0)
OTHERS = {
    "a.compressed.ply": (
        PLY.replace("float x", "uint packed_position").encode() + BYTES,
        "compressed Gaussian splats. Export",
    ),
    "a.spz": (b"\x1f\x8b", "compressed Gaussian splats. Export"),
    "points3D.bin": (struct.pack("<Q", 2) + COLMAP_POINT * 2, "COLMAP.*PLY"),
    "points3D.txt": (b"# 3D point list with one line of data\n1 1 2 3 9 9 9 0.5 1 0\n", "COLMAP"),
    "a.e57": (b"ASTM-E57" + bytes(2000), "cut short or damaged"),
    "a.usdz": (b"PK\3\4", "cut short"),
    "a.gltf": (b'{"extensionsRequired": ["KHR_draco_mesh_compression"]}', "Export it uncompressed"),
    "list.gltf": (b"[1]", "list"),
}


@pytest.mark.parametrize("name", OTHERS)
def test_what_cannot_be_read_is_named(tmp_path, name):
    content, message = OTHERS[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        read_scan(tmp_path / name)
    assert scan_files(tmp_path / name) == [tmp_path / name]


def test_the_stations_of_an_e57_are_put_at_their_poses(tmp_path):
    import pye57

    turn, shift = Rotation.from_euler("zx", [40, 5], True), np.array([512_345.5, 5_432_109.25, 3])
    invalid = np.arange(150) == 7
    with pye57.E57(str(tmp_path / "a.e57"), "w") as file:
        for part, rotation in ((CLOUD[:150], Rotation.identity()), (CLOUD[150:], turn)):
            x, y, z = rotation.inv().apply(part).T
            columns = dict(cartesianX=x, cartesianY=y, cartesianZ=z, cartesianInvalidState=invalid)
            file.write_scan_raw(columns, rotation=np.roll(rotation.as_quat(), 1), translation=shift)
    expected = np.where(np.tile(invalid, 2)[:, None], np.nan, CLOUD + shift)
    np.testing.assert_allclose(read_scan(tmp_path / "a.e57").xyz, expected, atol=1e-5, rtol=0)
    thinned = read_scan(tmp_path / "a.e57", 100)
    np.testing.assert_allclose(thinned.xyz, expected[thinned.source_rows], atol=1e-5, rtol=0)


USD_MESH = """
def Xform "Room" {
    double3 xformOp:translate = (0, 100, 0)
    uniform token[] xformOpOrder = ["xformOp:translate"]
    def Mesh "Floor" {
        point3f[] points = [(0,0,0), (0,0,300), (200,0,300), (200,0,0), (400,0,300), (400,0,0)]
        int[] faceVertexCounts = [4, 4]
        int[] faceVertexIndices = [0, 1, 2, 3, 3, 2, 4, 5]
        texCoord2f[] primvars:st = [(0.5, 0.25), (0.5, 0.75)] (interpolation = "faceVarying")
        int[] primvars:st:indices = [1, 1, 1, 1, 0, 0, 0, 0]
        rel material:binding = </Photo>
        def GeomSubset "Rug" {
            uniform token elementType = "face"
            uniform token familyName = "materialBind"
            int[] indices = [1]
            rel material:binding = </Paint>
        }
    }
    def Cube "Hidden" {
        token visibility = "invisible"
    }
}
def Material "Photo" {
    token outputs:surface.connect = </Photo/Surface.outputs:surface>
    def Shader "Surface" {
        uniform token info:id = "UsdPreviewSurface"
        color3f inputs:diffuseColor.connect = </Photo/Image.outputs:rgb>
        token outputs:surface
    }
    def Shader "Image" {
        uniform token info:id = "UsdUVTexture"
        asset inputs:file = @0/photo.png@
        float3 outputs:rgb
    }
}
def Material "Paint" {
    token outputs:surface.connect = </Paint/Surface.outputs:surface>
    def Shader "Surface" {
        uniform token info:id = "UsdPreviewSurface"
        color3f inputs:diffuseColor = (0, 0.2, 0)
        token outputs:surface
    }
}
"""


def test_a_usdz_gives_its_colours_unit_and_up_axis(tmp_path):
    path, photo = tmp_path / "a.usdz", tmp_path / "photo.png"
    Image.fromarray(np.uint8([[RED], [BLUE]])).save(photo)
    write_usdz(path, USD_MESH, 'metersPerUnit = 0.01\nupAxis = "Y"', {"0/photo.png": photo})
    points = read_scan(path)
    assert (points.colors == np.where(points.xyz[:, :1] < 200, RED, [0, 124, 0])).all()
    assert points.xyz[:, 1] == pytest.approx(100)
    points, frame = load_scan(path)
    assert frame.metres_per_unit == 0.01 and frame.rotation[2, 1] == 1
    assert np.ptp(points.xyz, axis=0) == pytest.approx([4, 3, 0], abs=0.01)


def test_a_usdz_must_hold_all_its_parts(tmp_path):
    other = tmp_path / "other.usda"
    other.write_text('#usda 1.0\ndef Cube "Part" {\n}\n')
    write_usdz(tmp_path / "a.usdz", f'def "Room" (references = @{other}@</Part>) {{\n}}')
    with pytest.raises(InputError, match="not in the package"):
        read_scan(tmp_path / "a.usdz")
    other.unlink()
    with pytest.raises(InputError, match="a part of it is missing"):
        read_scan(tmp_path / "a.usdz")
    with zipfile.ZipFile(tmp_path / "a.usdz", "w") as package:
        package.writestr("a.usda", "#usda 1.0\ndef {")
    with pytest.raises(InputError, match=r"a\.usdz: it is damaged"):
        read_scan(tmp_path / "a.usdz")


@pytest.mark.parametrize("name", WRITERS)
def test_thinned_points_know_their_rows(tmp_path, name):
    WRITERS[name](tmp_path / name, CLOUD, np.full((300, 3), 40, np.uint8))
    points = read_scan(tmp_path / name, keep=120)
    np.testing.assert_allclose(points.xyz, CLOUD[points.source_rows], atol=1e-3)


def test_an_alignment_is_among_a_scans_files(tmp_path):
    np.save(tmp_path / "a.npy", CLOUD)
    (tmp_path / "a.txt").write_text("axisAlignment = 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1")
    assert scan_files(tmp_path / "a.npy") == [tmp_path / "a.npy", tmp_path / "a.txt"]


def test_an_aligned_copy_is_not_turned_again_by_its_alignment(data, tmp_path):
    shutil.copy(data / "scannet/scans/scene0000_00/scene0000_00.txt", tmp_path / "a.txt")
    xyz = np.load(data / "scannet/processed/scene0000_00_vert.npy")[:, :3]
    np.save(tmp_path / "a.npy", xyz + np.array([4, 4, 0]))
    assert abs(load_scan(tmp_path / "a.npy")[1].yaw) < 0.03


def test_blenders_glb_has_the_colours_of_the_scan_that_it_was_made_from(data):
    points = read_scan(data / "users/scene0146_00.glb")
    rgb = np.load(data / "scannet/whole/scene0146_00.npz")["rgb"]
    # Before and after it in the file, there are shapes that mark things in it.
    own = points.colors[(points.source_rows >= 192) & (points.source_rows < 192 + 60_438)]
    assert own.mean(0) == pytest.approx(rgb.mean(0), abs=0.1)
    assert load_scan(data / "users/scene0146_00.glb")[1].rotation[2, 1] > 0.99


def test_real_e57_and_usdz_files(data):
    import pye57

    for name in ("translated.e57", "with_normals.e57"):
        with pye57.E57(str(data / "users" / name)) as file:
            theirs = file.read_scan(0, ignore_missing_fields=True)
        expected = np.stack([theirs[f"cartesian{axis}"] for axis in "XYZ"], 1)
        np.testing.assert_allclose(read_scan(data / "users" / name).xyz, expected)
    assert load_scan(data / "users/roomplan_flat.usdz")[1].rotation[2].tolist() == [0, 1, 0]


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        (dict(points=np.ones((9, 3))), "needs an array xyz or xyz_mm, and has points"),
        (dict(xyz=np.array([{}], object)), "allow_pickle"),
    ],
)
def test_a_wrong_archive_is_named(tmp_path, arrays, cause):
    np.savez(tmp_path / "room.npz", **arrays)
    with pytest.raises(InputError, match=rf"room\.npz: .*{cause}"):
        read_scan(tmp_path / "room.npz")
