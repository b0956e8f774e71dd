"""Boxes as tools and spreadsheets write them give the clean list's room, or name the cause."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from tests.scan_writers import write_usdz
from visual_grounding.apis.objects import load_objects
from visual_grounding.datasets import SceneStore
from visual_grounding.datasets.sources import prepare_layouts
from visual_grounding.errors import InputError
from visual_grounding.io.objects import fit_layout, plain_label
from visual_grounding.io.scans import FrameOptions

ROWS = [
    ("desk", 1, 0.5, 0.375, 1.5, 0.75, 0.75),
    ("box", 1.25, 0.5, 0.875, 0.25, 0.25, 0.25),
    ("box", 0.75, 0.5, 0.125, 0.25, 0.25, 0.25),
    ("office chair", 1, -0.25, 0.45, 0.5, 0.6, 0.9),
    ("door", -1.5, 2, 1, 0.9, 0.1, 2),
    ("sofa", -1, -1.5, 0.4, 2, 0.9, 0.8),
    ("window", 2.5, 0, 1.5, 0.1, 1.4, 1.2),
]
OBJECTS = [dict(label=label, center=v[:3], size=v[3:]) for label, *v in ROWS]
Y_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])
SIGNS = np.array(list(np.ndindex(2, 2, 2))) - 0.5


def placed(source, box_origin=None, **options):
    """Return what the model sees, and each box as an answer gives it back."""
    own = load_objects(source, True, None, None)
    own, frame = fit_layout(own, FrameOptions.of(**options), box_origin)
    return own.in_frame(frame), [own.describe(row, frame) for row in range(len(own.ids))]


CLEAN = placed(OBJECTS)[0]


def assert_clean(source, **options):
    objects, answers = placed(source, **options)
    np.testing.assert_allclose(objects.boxes, CLEAN.boxes, atol=1e-6)
    assert objects.labels == CLEAN.labels
    return answers


def changed(change):
    return [o | change(np.array(o["center"]), np.array(o["size"])) for o in OBJECTS]


def assert_same_corners(first, second):
    distances = np.linalg.norm(np.array(first)[:, None] - np.array(second), axis=2)
    assert max(distances.min(0).max(), distances.min(1).max()) < 1e-4


def test_y_up_boxes_are_stood_up_and_come_back_as_they_were():
    objects = changed(lambda c, s: dict(center=Y_UP @ c, size=abs(Y_UP) @ s))
    for answer, own in zip(assert_clean(objects), objects, strict=True):
        assert answer["center"] == own["center"].tolist() and answer["yaw"] == 0


@pytest.mark.parametrize("axes", [np.eye(3), Y_UP])
def test_bottom_centred_boxes_are_raised(axes):
    objects = changed(lambda c, s: dict(center=axes @ (c - s * [0, 0, 0.5]), size=abs(axes) @ s))
    assert assert_clean(objects)[0]["center"] == pytest.approx(axes @ OBJECTS[0]["center"])
    assert_clean(objects, box_origin="bottom")
    assert placed(objects, "center")[1][0]["center"] == objects[0]["center"].tolist()


@pytest.mark.parametrize(("unit", "metres"), [("ft", 0.3048), ("in", 0.0254), ("mm", 0.001)])
def test_another_unit_is_named(unit, metres):
    objects = changed(lambda c, s: dict(center=c / metres, size=s / metres))
    with pytest.raises(InputError, match=rf"--unit (\w+ or )?{unit}"):
        placed(objects)
    for options in (dict(unit=unit), dict(unit=metres), dict(room_height=2.1)):
        assert_clean(objects, **options)


def turned_room(degrees, form):
    turn = Rotation.from_euler("z", degrees, True)
    forms = {
        "radians": lambda c, s: dict(yaw=np.radians(degrees)),
        "degrees": lambda c, s: dict(yaw=degrees),
        "heading": lambda c, s: dict(heading=np.radians(degrees)),
        "one number": lambda c, s: dict(rotation=degrees),
        "matrix": lambda c, s: dict(rotation=turn.as_matrix().tolist()),
        "euler": lambda c, s: dict(rotation=[0, 0, degrees]),
        "quaternion": lambda c, s: dict(rotation=dict(zip("xyzw", turn.as_quat(), strict=True))),
        "corners too": lambda c, s: dict(corners=turn.apply(c + SIGNS * s)),
        "corners alone": lambda c, s: dict(
            center=None, size=None, corners=turn.apply(c + SIGNS[[3, 6, 0, 5, 1, 7, 4, 2]] * s)
        ),
    }
    return changed(lambda c, s: dict(center=turn.apply(c)) | forms[form](c, s)), turn


FORMS = ["radians", "degrees", "heading", "matrix", "euler", "quaternion"]


@pytest.mark.parametrize("form", [*FORMS, "one number", "corners too", "corners alone"])
def test_a_turned_room_is_turned_back_however_its_turn_is_written(form):
    objects, turn = turned_room(30, form)
    for answer, own in zip(assert_clean(objects), OBJECTS, strict=True):
        assert_same_corners(answer["corners"], turn.apply(own["center"] + SIGNS * own["size"]))
    assert answer["yaw"] == pytest.approx(np.radians(30))
    np.testing.assert_allclose(answer["rotation"], turn.as_matrix(), atol=1e-9)


@pytest.mark.parametrize("degrees", [90, -135, 200])
@pytest.mark.parametrize("form", FORMS)
def test_a_turn_of_any_size(degrees, form):
    assert_clean(turned_room(degrees, form)[0])


def test_a_users_own_notes_are_no_turn():
    assert_clean([o | dict(orientation="north", pose="open", aliases=["x"]) for o in OBJECTS])


def test_one_box_with_a_yaw_of_90():
    sofa = OBJECTS[5] | dict(size=[0.9, 2, 0.8], yaw=90)
    assert assert_clean([*OBJECTS[:5], sofa, OBJECTS[6]])[5]["yaw"] == pytest.approx(np.pi / 2)


@given(st.integers(0, 1000))
def test_a_room_in_any_orientation_is_levelled(seed):
    turn = Rotation.random(random_state=seed)
    objects = changed(lambda c, s: dict(center=turn.apply(c), rotation=turn.as_matrix()))
    seen, answers = placed(objects)
    np.testing.assert_allclose(seen.boxes[:, [2, 5]], CLEAN.boxes[:, [2, 5]], atol=1e-6)
    np.testing.assert_allclose(seen.boxes[:, 3:].prod(1), CLEAN.boxes[:, 3:].prod(1), atol=1e-6)
    for answer, own in zip(answers, OBJECTS, strict=True):
        expected = turn.apply(own["center"] + SIGNS * own["size"])
        assert_same_corners(answer["corners"], expected)
        rebuilt = answer["center"] + (SIGNS * answer["size"]) @ np.transpose(answer["rotation"])
        assert_same_corners(rebuilt, expected)


@pytest.mark.parametrize("size", [[2, 0, 1], [1, 1, 1], [3, 0.02, 2]])
def test_flat_and_square_boxes_from_rounded_corners(size):
    corners = Rotation.from_euler("z", 0.4).apply(SIGNS * size).round(3) + np.array([0, 0, 1])
    answer = placed([*OBJECTS, dict(label="screen", corners=corners)])[1][-1]
    assert answer["size"] == pytest.approx(size, abs=2e-3)
    assert answer["yaw"] == pytest.approx(0.4, abs=2e-3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (dict(rotation=[0, 0, 0, 1]), "w first or last"),
        (dict(rotation=[10, 0, 20]), "Euler angles in different orders"),
        (dict(rotation=2 * np.eye(3)), "unit length"),
        (dict(rotation_y=1.2), "rotation_y is not read"),
        (dict(corners=SIGNS[:4]), "8x3 finite numbers"),
        (dict(corners=np.random.default_rng(0).random((8, 3))), "not those of a box"),
        (dict(corners=SIGNS), "differ from its center and size"),
        (dict(yaw=7.3), "may be in degrees"),
        (dict(id=1.5), "a whole number or a name"),
    ],
)
def test_what_is_ambiguous_is_named(change, message):
    with pytest.raises(InputError, match=message):
        placed([OBJECTS[0] | change, *OBJECTS[1:]])


@pytest.mark.parametrize(
    "name",
    [
        *("office_chair_12", "Office Chair 3", "OfficeChair0", "office_chair.001", "OFFICE CHAIR"),
        *("office chair (2)", "office chair #4", "07_office_chair", "office chair-1-2"),
    ],
)
def test_instance_numbers_are_no_part_of_a_label(name):
    objects = [*OBJECTS[:3], OBJECTS[3] | dict(label=name), *OBJECTS[4:]]
    assert assert_clean(objects)[3]["label"] == name


@pytest.mark.parametrize("name", ["ps4", "3d printer", "l-shaped sofa", "mp3 player", "küche"])
def test_other_digits_stay(name):
    assert plain_label(name) == name


def table(header, row, delimiter=",", decimal="."):
    lines = [header, *(map(str, row(label, *values)) for label, *values in ROWS)]
    text = "".join(delimiter.join(cells) + "\r\n" for cells in lines)
    return "\ufeff" + text.replace(".", decimal)


def as_is(*cells):
    return cells


NAMES = ["Label", "X", "Y", "Z", "Size X", "Size Y", "Size Z"]
TABLES = {
    "plain": table(NAMES, as_is),
    "german": table(NAMES, as_is, ";", ","),
    "totals": table(NAMES, as_is) + "Total,5,3,5,6,4,6\r\n",
    "spaced thousands": table(
        [f"{name} (mm)" if name != "Label" else name for name in NAMES],
        lambda label, *v: (label, *(f"{1000 * x:,.0f}".replace(",", "\xa0") for x in v)),
    ),
    "tabs": table(["name", "cx", "cy", "cz", "dx", "dy", "dz"], as_is, "\t"),
    "pandas": table(["", *NAMES, "Note"], lambda *cells: (0, *cells, "")),
    "sides": table(
        ["class", "center_x", "center_y", "center_z", "Width", "Depth", "Height"], as_is
    ),
    "y up, with a height": table(
        ["Type", "x", "y", "z", "length", "width", "height"],
        lambda label, x, y, z, *size: (label, x, z, -y, *size),
    ),
    "ends": table(
        ["label", "xmin", "ymin", "zmin", "xmax", "ymax", "zmax"],
        lambda label, *v: (label, *(v[a] + k * v[a + 3] for k in (-0.5, 0.5) for a in range(3))),
    ),
    "units": table(
        ["Label", "X (m)", "Y (m)", "Z (m)", "Size X [cm]", "size_y_cm", "Size Z (mm)"],
        lambda label, x, y, z, a, b, c: (label, x, y, z, a * 100, b * 100, c * 1000),
    ),
    "small degrees": table(
        [*NAMES, "Yaw (°)"],
        lambda label, *v: (label, *Rotation.from_euler("z", 3, True).apply(v[:3]), *v[3:], 3),
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_tables(tmp_path, name):
    (tmp_path / "a.csv").write_text(TABLES[name], "utf-8", newline="")
    assert_clean(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLES["plain"].replace("Size Z", "Tall"), "first line must name the columns"),
        (TABLES["plain"].replace("1.5,0.75", "n/a,0.75"), "line 2: column 'size x' .* not 'n/a'"),
        (table([*NAMES, "x"], lambda *cells: (*cells, 1)), "names x more than once"),
        (table([*NAMES, "Pitch"], lambda *cells: (*cells, 1)), "'pitch' may be a rotation"),
        (";".join(NAMES) + "\ndesk;0;0;375;1.500;750;750\n", "line 2: .* thousands separator"),
        (",".join(NAMES) + "\n", "a row for each object"),
    ],
)
def test_a_table_that_would_be_misread_is_named(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text, "utf-8", newline="")
    with pytest.raises(InputError, match=rf"a\.csv.*{message}"):
        placed(tmp_path / "a.csv")


def labelcloud(objects, angle):
    return dict(
        filename="room.ply",
        objects=[
            dict(
                name=o["label"],
                centroid=dict(zip("xyz", o["center"], strict=True)),
                dimensions=dict(zip(("length", "width", "height"), o["size"], strict=True)),
                rotations=dict(x=0, y=0, z=angle),
            )
            for o in objects
        ],
    )


@pytest.mark.parametrize(("degrees", "written"), [(90, 90), (2.5, 2.5), (330, -np.pi / 6)])
def test_labelclouds_centroids_in_degrees_and_radians(degrees, written):
    assert_clean(labelcloud(turned_room(degrees, "degrees")[0], written))


def test_labelclouds_vertices():
    objects = turned_room(30, "corners alone")[0]
    assert_clean(dict(objects=[dict(name=o["label"], vertices=o["corners"]) for o in objects]))


def roomplan_matrix(center, turn):
    """Row by row, as USD has it. That is also Swift's order, which is column by column."""
    return np.r_[np.c_[turn.T, [0] * 3], [[*center, 1]]]


def test_roomplans_json_and_usdz(tmp_path):
    turn, room, prims = Rotation.from_euler("y", 0.5).as_matrix(), dict(version=2), []
    for row, (label, *values) in enumerate(ROWS):
        matrix, size = roomplan_matrix(turn @ Y_UP @ values[:3], turn), abs(Y_UP) @ values[3:]
        name = label.title().replace(" ", "")
        item = dict(identifier=f"A-{row}", dimensions=list(size), transform=list(matrix.flat))
        group = label + "s" if label in ("door", "window") else "objects"
        room.setdefault(group, []).append(item | dict(category={name: {}}, confidence={"low": {}}))
        scaled = tuple(map(tuple, (np.diag([*size, 1]) @ matrix).tolist()))
        prims.append(
            f'def Cube "{name}{row}" {{\ndouble size = 1\nmatrix4d xformOp:transform = {scaled}\n'
            'uniform token[] xformOpOrder = ["xformOp:transform"]\n}'
        )
    write_usdz(tmp_path / "a.usdz", "\n".join(prims), 'metersPerUnit = 1\nupAxis = "Y"')
    assert assert_clean(tmp_path / "a.usdz")[0]["yaw"] == pytest.approx(0.5)
    (tmp_path / "a.json").write_text(json.dumps(room))
    objects, answers = placed(tmp_path / "a.json")
    order = np.argsort([answer["id"] for answer in answers])
    np.testing.assert_allclose(objects.boxes[order], CLEAN.boxes, atol=1e-6)
    assert objects.take(order).labels == CLEAN.labels and objects.scores is None


@pytest.mark.parametrize("name", ["roomplan_flat.json", "roomplan_flat.usdz"])
def test_a_real_flat_from_roomplan(data, name):
    objects, answers = placed(data / "users" / name)
    labels, boxes = np.array(objects.labels), objects.boxes
    assert {"wall", "door", "window", "floor", "sofa", "cabinet", "refrigerator"} <= set(labels)
    assert abs(boxes[labels == "sofa", 2] - boxes[labels == "sofa", 5] / 2).max() < 0.2
    assert boxes[labels == "door", 5] == pytest.approx(2.1, abs=0.15)
    assert np.median(boxes[labels == "wall", 3:5].min(1)) < 0.25
    floor = answers[objects.labels.index("floor")]
    assert floor["size"][1] < 0.2 and floor["rotation"][1][1] == pytest.approx(1)


def test_a_data_set_of_layouts_is_read_one_way(tmp_path):
    objects = changed(lambda c, s: dict(center=list(Y_UP @ c), size=list(abs(Y_UP) @ s)))
    named = [o | dict(label=f"{o['label']}_{row}".title()) for row, o in enumerate(objects)]
    (tmp_path / "a.json").write_text(json.dumps(dict(a=named, b=named, lone=named[1:2])))
    prepare_layouts(tmp_path / "a.json", tmp_path / "out")
    store = SceneStore(tmp_path / "out")
    np.testing.assert_allclose(store.load("a").objects.boxes, [row[1:] for row in ROWS])
    np.testing.assert_allclose(store.load("lone").objects.boxes, [ROWS[1][1:]])
    assert store.load("b").objects.labels == CLEAN.labels
