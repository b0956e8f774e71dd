from dataclasses import replace
from random import Random
from zipfile import ZipFile

import numpy as np
import pytest
import trimesh
from matplotlib.path import Path as Polygon

from visual_grounding.cli import main
from visual_grounding.datasets import SceneStore
from visual_grounding.synthetic import INTERIORS, generate_room
from visual_grounding.synthetic.arrange import arrange
from visual_grounding.synthetic.catalogue import KINDS, PALETTES
from visual_grounding.synthetic.floor_plan import FloorPlan
from visual_grounding.synthetic.meshes import load_meshes
from visual_grounding.synthetic.occupancy import rasterize, visible
from visual_grounding.synthetic.room_types import COMPANIONS, ROOMS
from visual_grounding.synthetic.shapes import SHAPES
from visual_grounding.synthetic.shapes.solids import box
from visual_grounding.synthetic.surfaces import build_surfaces


def test_over_a_hundred_labels_each_have_a_place_in_some_room():
    tables = [*COMPANIONS.values(), *(room.contents for room in ROOMS.values())]
    assert {name for table in tables for entry in table for name in entry.kinds} == set(KINDS)
    assert set(COMPANIONS) <= set(KINDS)
    assert len({kind.label for kind in KINDS.values()}) > 100
    for kind in KINDS.values():
        assert set(kind.shapes) <= set(SHAPES) and kind.palette in PALETTES


@pytest.mark.parametrize("name", SHAPES)
def test_a_shape_about_fills_the_unit_cube(name):
    for seed in range(5):
        corners = np.concatenate(SHAPES[name](Random(seed))).reshape(-1, 3)
        assert corners.min() > -0.46 and corners.max() < 1.31
        assert np.ptp(corners, axis=0)[[0, 2]].min() > 0.5


def test_furniture_stands_inside_irregular_rooms():
    shapes = set()
    for seed in range(20):
        room = arrange(INTERIORS, Random(seed))
        outline = Polygon([(corner.real, corner.imag) for corner in room.plan.corners])
        probes = np.random.default_rng(seed).uniform(-4, 4, (50, 2))
        inside = [room.plan.contains(complex(*probe)) for probe in probes]
        assert inside == outline.contains_points(probes).tolist()
        for piece in (piece for piece in room.pieces if piece.kind.place != "inset"):
            assert outline.contains_point((piece.place.real, piece.place.imag)), piece.name
        shapes.add(len(room.plan.corners))
    assert len(shapes) > 3


def test_a_piece_with_its_back_to_a_wall_faces_the_room():
    plan = FloorPlan.rectangle(5, 4).roughened(Random(1))
    for wall in plan.walls:
        assert plan.contains(wall.middle - 0.02j * wall.turn)
        assert not plan.contains(wall.middle + 0.02j * wall.turn)


def test_a_camera_sees_through_a_hole_and_not_through_a_wall():
    near, far = (box((2, 38), (y, y), (2, 38))[1:2] for y in (20.5, 35.5))
    hole = np.array([[20, 20, 20, 5, 2, 5, 1, 0, 0, 1]], float)
    grid = np.full((40, 40, 40), -1, np.int32)
    xyz, sources = rasterize(np.concatenate([near, far]), np.arange(2), hole, grid, 0)
    normals, camera = np.tile([0.0, 1, 0], (len(xyz), 1)), np.array([[20, 5.5, 20, 0, 1, 1.0]])
    seen = visible(xyz, normals, grid, camera, 100.0)
    assert seen[sources == 0].all() and (sources == 0).sum() == 36**2 - 10**2
    # The far wall is twice as far, so the patch on it is twice the size of the hole.
    off_axis = abs(xyz[:, [0, 2]] - 20).max(1)[sources == 1]
    assert seen[sources == 1][off_axis < 8].all() and not seen[sources == 1][off_axis > 12].any()


def test_interiors_repeat_and_their_boxes_hold_their_points():
    for index in range(6):
        scene, descriptions = generate_room(f"room{index}", 0, 3000, INTERIORS)
        points, objects = scene.points, scene.objects
        assert {item.target_ids[0] for item in descriptions} <= set(objects.ids.tolist())
        for id_, bounds in zip(objects.ids, objects.boxes, strict=True):
            assert set(np.flatnonzero(points.object_ids == id_)) <= set(points.within(bounds))
        assert abs(points.floor()) < 0.2
    again, sentences = generate_room("room5", 0, 3000, INTERIORS)
    assert np.array_equal(again.points.xyz, points.xyz) and sentences == descriptions


@pytest.fixture
def library(tmp_path):
    """A chair that is Y-up with its back towards -z, and one of the wrong size."""
    seat, back = [(0, 0, 0), (5, 4, 5)], [(0, 4, 0), (5, 9, 1)]
    chair = trimesh.util.concatenate([trimesh.creation.box(bounds=x) for x in (seat, back)])
    entry = "name#{0}=Chair\nmodel#{0}=/a.obj\nwidth#{0}={1}\ndepth#{0}=50\nheight#{0}=90\n"
    with ZipFile(tmp_path / "chairs.sh3f", "w") as archive:
        archive.writestr(
            "PluginFurnitureCatalog.properties", entry.format(1, 50) + entry.format(2, 200)
        )
        archive.writestr("a.obj", chair.export(file_type="obj"))
    return tmp_path


def test_a_mesh_is_stood_upright_with_its_back_to_the_wall(library):
    (quads,) = load_meshes(library)["chair"]
    corners = quads.reshape(-1, 3)
    assert corners.min(0).tolist() == [0, 0, 0] and corners.max(0).tolist() == [1, 1, 1]
    assert corners[corners[:, 2] > 0.5, 1].min() == pytest.approx(0.8)
    presets = INTERIORS, replace(INTERIORS, meshes=dict.fromkeys(KINDS, [quads] * 9))
    plain, mixed = (build_surfaces(arrange(preset, Random(0))) for preset in presets)
    assert plain.labels == mixed.labels and len(plain.quads) != len(mixed.quads)


def test_workers_generate_the_same_rooms(library, capsys):
    command = ["prepare", "interiors", "--train-rooms=2", "--val-rooms=1", "--max-points=500"]
    for workers in "12":
        folders = f"--meshes={library}", f"--out-dir={library / workers}"
        assert not main([*command, *folders, f"--workers={workers}"])
    one, two = (SceneStore(library / name / "scenes").load("train0_00001") for name in "12")
    assert np.array_equal(one.points.xyz, two.points.xyz)
    assert (library / "1/train.json").read_text() == (library / "2/train.json").read_text()
    assert main([*command, f"--meshes={library / '1'}", f"--out-dir={library / '3'}"])
    assert "has no .sh3f files" in capsys.readouterr().err
