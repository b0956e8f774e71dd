"""Annotation files as people save them give the clean file's result, or name the cause."""

import csv
import io
import json
import re
from dataclasses import fields
from unicodedata import normalize

import numpy as np
import pytest

from visual_grounding.apis.sentences import read_sentence_file
from visual_grounding.datasets import (
    ReferIt3DReader,
    ScanListReader,
    ScanReferReader,
    SentenceReader,
)
from visual_grounding.datasets.scannet_classes import read_label_map
from visual_grounding.errors import InputError, reading
from visual_grounding.evaluation.submission import read_submission
from visual_grounding.io.objects import read_layouts
from visual_grounding.io.scans import read_scan

TEXT = "the café chair, by the door"
NR3D = f"""\
stimulus_id,utterance,correct_guess,scan_id,target_id,tokens,mentions_target_class
room_a-chair-3-3-1-2,"{TEXT}",True,room_a,3,"['the', 'café', 'chair']",True
room_a-lamp-2-5-6,The lamp on the left,False,room_a,5,"['the', 'lamp', 'left']",True
room_b-bed-2-10-4,Facing the beds; the near one,True,room_b,10,"['facing', 'beds']",True
room_b-bed-2-4-10,That one,True,room_b,4,"['that', 'one']",False
"""
SR3D = """\
scan_id,target_id,utterance,stimulus_id,instance_type,anchors_types,anchor_ids,tokens,\
mentions_target_class
room_a,3,the chair near the café door,room_a-chair-2-3-1,chair,['café door'],[7],"['a', 'b']",True
room_b,4,the bed between the tv and the box,room_b-bed-2-4-10,bed,"['tv', 'box']","[1, 2]",[],True
"""
LABELS = "id\traw_category\tnyu40id\tnote\n1\tcafé chair\t5\tseat\n2\tbed\t4\t\n3\tlamp\t35\t\n"
SCANREFER = [
    dict(scene_id="room_a", object_id="3", object_name="café_chair", ann_id="0", description=TEXT),
    dict(scene_id="room_b", object_id="4", object_name="bed", ann_id="1", description="a bed"),
]
PHRASES = [
    SCANREFER[0] | dict(labeled_phrase="the café chair", labeled_id="3", position_start=0),
    SCANREFER[0] | dict(labeled_phrase="the", labeled_id="7", position_start=19),
    SCANREFER[0] | dict(labeled_phrase="door", labeled_id="-1", position_start=23),
    SCANREFER[1] | dict(description="beds", labeled_phrase="bed", labeled_id=4, position_start=0),
]
SENTENCES = [
    dict(
        scene_id="room_a", text=TEXT, target_ids=[3], distractor_ids=[1], subsets=["hard"], key="7"
    )
    | dict(phrases=[dict(span=[0, 14], object_ids=[3]), dict(span=[19, 27], object_ids=[7])]),
    dict(scene_id="room_b", text="a bed", target_ids=[4]),
]
OBJECTS = [
    dict(id=3, label="café chair", center=[1.5, -2, 0.4], size=[0.5, 0.5, 0.8], color=[9, 8, 7])
    | {"class": "chair", "score": 0.9, "yaw": 0.3},
    dict(id=7, label="door", center=[0, 1, 1], size=[0.9, 0.1, 2], color=[1, 2, 3], score=0.5),
]
DETECTIONS = dict(
    bboxes_3d=[[1, 2, 0, 0.5, 0.5, 0.8, 0], [3, 2, 0, 2, 1, 0.5, 0.2]],
    labels_3d=[2, 1],
    scores_3d=[0.9, 0.4],
    box_type_3d="Depth",
)
CORNERS = [[x, y, z] for x in (0, 1.5) for y in (-1, 2) for z in (0, 0.5)]
ANSWERS = [dict(scene_id="room_a", object_id="3", ann_id=key, bbox=CORNERS) for key in "01"]
POINTS = "x,y,z,red,green,blue\n0.5,-1.25,2.5,10,20,30\n1.5,0.75,0.25,200,0,9\n3,1234.5,1,7,8,255\n"


def dump(content):
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"


def plain(item):
    """Make a dataclass of arrays comparable."""
    return [np.array(getattr(item, field.name)).tolist() for field in fields(item)]


def beside(path, name):
    """Return a clean copy of another file that a reader needs."""
    if not (other := path.with_name(f"clean-{name}")).exists():
        other.write_text(FILES[name][0], "utf-8")
    return other


def nr3d(path):
    scans = beside(path, "scans.txt")
    return [ReferIt3DReader(path, scans, True, name).read() for name in ("official", "butd")]


def scan_list(path):
    return ScanListReader(path).read(), ReferIt3DReader(beside(path, "nr3d.csv"), path).read()


def phrases(path):
    return ScanReferReader(beside(path, "scanrefer.json"), beside(path, "labels.tsv"), path).read()


def objects(path):
    """As `prepare_layouts` and `prepare_own` read a scene."""
    if not (layouts := read_layouts(path, "scannet", 0.3)):
        return None
    given = next(iter(layouts.values()))
    with reading(path):
        return plain(given.with_ids(given.objects)), given.yaws.tolist(), given.rotations.tobytes()


def points(path):
    return plain(read_scan(path))


FILES = {
    "nr3d.csv": (NR3D, nr3d),
    "sr3d.csv": (
        SR3D,
        lambda path: ReferIt3DReader(path, beside(path, "scans.txt"), rebuild_phrases=True).read(),
    ),
    "labels.tsv": (LABELS, read_label_map),
    "scans.txt": ("room_a\nroom_b\nküche\n", scan_list),
    "text.txt": (f"{TEXT}\nthe lamp's shade\n", read_sentence_file),
    "scanrefer.json": (
        dump(SCANREFER),
        lambda path: ScanReferReader(path, beside(path, "labels.tsv")).read(),
    ),
    "phrases.json": (dump(PHRASES), phrases),
    "phrases.jsonl": ("".join(json.dumps(record) + "\n" for record in PHRASES), phrases),
    "sentences.json": (dump(SENTENCES), lambda path: SentenceReader(path).read()),
    "objects.json": (dump(OBJECTS), objects),
    "detections.json": (dump(DETECTIONS), objects),
    "pred.json": (
        dump(ANSWERS),
        lambda path: {key: box.tolist() for key, box in read_submission(path).items()},
    ),
    "points.csv": (POINTS, points),
    "points.xyz": (POINTS.partition("\n")[2].replace(",", " "), points),
}
TABLES = ["nr3d.csv", "sr3d.csv", "labels.tsv", "points.csv"]
RECORDS = [name for name in FILES if name.endswith(".json") and name != "detections.json"]


@pytest.fixture
def read(tmp_path, log):
    def read(name, content=None):
        content = FILES[name][0] if content is None else content
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return FILES[name][1](tmp_path / name)

    return read


def cells(name):
    return list(csv.reader(io.StringIO(FILES[name][0]), delimiter="\t" if "tsv" in name else ","))


def table(rows, **options):
    csv.writer(file := io.StringIO(), **options).writerows(rows)
    return file.getvalue()


def retyped(value, convert):
    """Convert each number, and each id that is text."""
    if isinstance(value, dict):
        return {key: retyped(item, convert) for key, item in value.items()}
    if isinstance(value, list):
        return [retyped(item, convert) for item in value]
    return convert(value) if re.fullmatch(r"-?[\d.]+", str(value)) else value


@pytest.mark.parametrize("name", FILES)
def test_line_ends_and_marks(read, name):
    text, clean = FILES[name][0], read(name)
    assert read(name, "\ufeff" + text.replace("\n", "\r\n")) == clean
    assert read(name, text.replace("\n", "\r")) == clean
    assert read(name, "\n \n" + text.replace("\n", "\n\n")) == clean
    assert read(name, text.rstrip("\n")) == clean


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_another_encoding_is_named(read, name, encoding):
    text = FILES[name][0]
    if text.isascii() and encoding == "cp1252":
        assert read(name, text.encode(encoding)) == read(name)
        return
    line = re.split("[éü]", text)[0].count("\n") + 1 if encoding == "cp1252" else r"\d+"
    place = "" if name.startswith("points") else f"line {line} "
    with pytest.raises(InputError, match=f"{name}: {place}.*UTF-8"):
        read(name, text.encode(encoding))


@pytest.mark.parametrize("name", [name for name in FILES if "é" in FILES[name][0]])
def test_accents_saved_apart(read, name):
    text = normalize("NFD", FILES[name][0])
    if name == "sentences.json":
        text = text.replace("14", "15").replace("19", "20").replace("27", "28")
    assert read(name, text) == read(name)


TABLE_VARIANTS = {
    "Excel's hint": lambda rows: "sep=;\r\n" + table(rows, delimiter=";"),
    "tabs": lambda rows: table(rows, delimiter="\t"),
    "all quoted": lambda rows: table(rows, quoting=csv.QUOTE_ALL),
    "reversed": lambda rows: table(row[::-1] for row in rows),
    "capitals": lambda rows: table([[name.upper() for name in rows[0]], *rows[1:]]),
    "index": lambda rows: table([n - 1 if n else "", *row] for n, row in enumerate(rows)),
    "index and two more": lambda rows: table(
        [n, *row, 1, 2] if n else ["", *row, "more", "more"] for n, row in enumerate(rows)
    ),
    "empty cells around": lambda rows: table(["", *row, "", ""] for row in rows),
    "empty rows": lambda rows: table(x for row in rows for x in ([""] * len(row), row)),
    "floats": lambda rows: table(retyped(rows, float)),
    "floats for flags": lambda rows: table(rows).replace("True", "1.0").replace("False", "0.0"),
}


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("variant", TABLE_VARIANTS)
def test_tables(read, name, variant):
    assert read(name, TABLE_VARIANTS[variant](cells(name))) == read(name)


@pytest.mark.parametrize("name", TABLES)
def test_a_column_that_is_read_must_not_repeat(read, name):
    rows = cells(name)
    with pytest.raises(InputError, match=f"{name}: .* names {rows[0][2]} more than once"):
        read(name, table([*row, row[2]] for row in rows))


def test_a_quoted_line_break_stays_in_its_cell(read):
    text = NR3D.replace("chair, by", "chair,\nby")
    assert read("nr3d.csv", text.replace("\n", "\r\n"))[0][0].text == TEXT.replace(", ", ",\n")
    with pytest.raises(InputError, match="line 4: 'x' is not an id"):
        read("nr3d.csv", text.replace("room_a,5", "room_a,x"))


@pytest.mark.parametrize("name", [*RECORDS, "detections.json"])
@pytest.mark.parametrize("convert", [float, str, lambda value: str(float(value))])
def test_numbers_as_floats_or_text(read, name, convert):
    assert read(name, dump(retyped(json.loads(FILES[name][0]), convert))) == read(name)


@pytest.mark.parametrize("name", RECORDS)
def test_records_that_went_through_a_table(read, name):
    records = json.loads(FILES[name][0])
    blank = dict.fromkeys(sorted({key for record in records for key in record} | {"note"}))
    assert read(name, dump([blank | record for record in records])) == read(name)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("scans.txt", "room_a\n", '"room_a";;\n;;\n'),
        ("scans.txt", "room_b", "\ufeffroom_b \nroom_a"),
        ("phrases.json", '"-1"', "NaN"),
        ("phrases.json", '"position_start": 0', '"position_start": NaN'),
        ("sentences.json", '"room_a"', '" room_a "'),
        ("objects.json", '"chair"', '"chair "'),
        ("scanrefer.json", "café_chair", "café\N{NO-BREAK SPACE}chair"),
        ("points.csv", "blue\n", "blue\nm,m,m,-,-,-\n"),
    ],
)
def test_harmless_edits(read, name, old, new):
    assert old in FILES[name][0]
    assert read(name, FILES[name][0].replace(old, new)) == read(name)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("nr3d.csv", "The lamp", '"The lamp', "line 3: a quote"),
        ("nr3d.csv", "False,room_a", "FALSCH,room_a", "line 3: correct_guess must be True or"),
        ("sr3d.csv", "'tv'", "''", "line 3: anchors_types must be a list of names"),
        ("scans.txt", "room_b", "1,room_b", "line 2: expected one scan id"),
        ("scans.txt", FILES["scans.txt"][0], "\n", "lists no scans"),
        (
            "scanrefer.json",
            '"ann_id": "1"',
            '"ann_id": null',
            "record 2: ann_id: None is not an id",
        ),
        (
            "sentences.json",
            "14",
            "13.5",
            r"record 1: phrases\[0\].span\[1\] must be a valid integer",
        ),
        ("sentences.json", '"hard"', "1", r"record 1: subsets\[\d\] must be a valid string"),
        ("objects.json", '"id": 7', '"id": 7, "id": 8', "the key 'id' more than once"),
        ("objects.json", '"id": 7', '"id": 7.5', "a whole number or a name"),
        ("objects.json", '"score": 0.5', '"score": NaN', "score of object 7"),
        ("points.csv", "1.5,", "\n\nn/a,", "line 5: .*'n/a'"),
        ("points.csv", "-1.25", "(1.25)", "line 2 is neither names nor numbers"),
        ("points.csv", "x,y,z,red,green,blue", "x,y,z,a,b", "line 1 names 5 columns, not 6"),
    ],
)
def test_what_would_be_misread_is_named(read, name, old, new, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(name, FILES[name][0].replace(old, new))


def test_an_index_column_is_not_taken_for_x(read):
    assert read("points.csv", ",x,y,z,a,b\n0,1,2,3,4,5\n")[0] == [[1, 2, 3]]
