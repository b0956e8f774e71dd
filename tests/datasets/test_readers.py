import json
from collections import Counter

import pytest

from tests.helpers import room_sample
from visual_grounding.datasets import ReferIt3DReader, ScanReferReader, SentenceReader
from visual_grounding.datasets.readers import write_sentences
from visual_grounding.errors import InputError

HEADER = "scan_id,target_id,utterance,tokens,stimulus_id,mentions_target_class\n"
ROWS = [
    "a,3,The café chair on the left,\"['the', 'left']\",a-chair-3-3-1-2,True\n",
    "a,5,The only lamp,\"['the', 'lamp']\",a-desk_lamp-1-5,True\n",
    "a,3,That one,\"['that', 'one']\",a-chair-3-3-1-2,False\n",
    f'a,3,Too long,"{["word"] * 25}",a-chair-3-3-1-2,True\n',
    "b,3,Another split,\"['x']\",b-chair-2-3-1,True\n",
]
CLEAN = HEADER + "".join(ROWS)


def counts(descriptions):
    return Counter(name for description in descriptions for name in description.subsets)


def read_csv(tmp_path, text, test_mode=False):
    (tmp_path / "set.csv").write_bytes(text.encode())
    (tmp_path / "scans.txt").write_text("a\n")
    return ReferIt3DReader(tmp_path / "set.csv", tmp_path / "scans.txt", test_mode).read()


def read_scanrefer(tmp_path, records):
    (tmp_path / "map.tsv").write_text(
        "raw_category\tnyu40id\nchair\t5\noffice chair\t5\nbed\t4\nlamp\t35\n"
    )
    (tmp_path / "set.json").write_text(json.dumps(records))
    return ScanReferReader(tmp_path / "set.json", tmp_path / "map.tsv").read()


def record(scene, object_id, name):
    return dict(scene_id=scene, object_id=object_id, object_name=name, ann_id="0", description="it")


def test_unique_counts_described_objects_by_class(tmp_path):
    targets = [
        ("a", "1", "chair"), ("b", "1", "chair"), ("a", "2", "office_chair"), ("a", "3", "bed"),
        ("a", 3, "bed"), ("a", "4", "lamp"), ("a", "5", "not_in_the_map"),
    ]  # fmt: skip
    descriptions = read_scanrefer(tmp_path, [record(*target) for target in targets])
    assert ["unique" in d.subsets for d in descriptions] == [0, 1, 0, 1, 1, 0, 0]
    assert ["others" in d.subsets for d in descriptions] == [0, 0, 0, 0, 0, 1, 1]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (record("a", "x", "bed"), "object_id: 'x' is not an id"),
        (record("a", "1", "bed") | {"description": " "}, "description must be text"),
        ({"scene_id": "a"}, "'object_id' is missing"),
        (7, "expected a JSON object"),
    ],
)
def test_a_malformed_record_is_named(tmp_path, bad, message):
    with pytest.raises(InputError, match=f"set.json, record 2: {message}"):
        read_scanrefer(tmp_path, [record("a", "1", "bed"), bad])


def test_referit3ds_filters_and_subsets(tmp_path):
    chair, lamp = read_csv(tmp_path, CLEAN)
    assert (chair.text, chair.target_ids, chair.distractor_ids) == (
        "The café chair on the left",
        (3,),
        (1, 2),
    )
    assert chair.subsets == {"multiple", "hard", "view-dependent"}
    assert lamp.subsets == {"unique", "easy", "view-independent"}
    assert read_csv(tmp_path, CLEAN, test_mode=True) == [chair]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("True", "TRUE"),
        CLEAN.replace("', '", "'|'").replace(",", ";").replace("|", ", "),
        HEADER + "\n,,,,,\n".join(ROWS),
        "," + HEADER + "".join(f"{index},{row}" for index, row in enumerate(ROWS)),
    ],
    ids=["Windows", "TRUE", "semicolons", "blank rows", "index column"],
)
def test_csv_as_people_save_it(tmp_path, text):
    assert read_csv(tmp_path, text) == read_csv(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a,5,", "a,five,", "line 3: 'five'"),
        ("a-desk_lamp-1-5", "a-desk_lamp-2-5", "line 3: stimulus_id"),
        ("['the', 'lamp']", "the lamp", "line 3: tokens"),
        ("The only lamp", "The lamp, alone", "line 3 has 7 cells"),
        ("utterance", "text", "lacks utterance"),
    ],
)
def test_a_malformed_row_is_named(tmp_path, old, new, message):
    with pytest.raises(InputError, match=f"set.csv.*{message}"):
        read_csv(tmp_path, CLEAN.replace(old, new))


def test_our_own_format_round_trips(tmp_path):
    descriptions = list(room_sample().descriptions)
    write_sentences(descriptions, tmp_path / "set.json")
    assert SentenceReader(tmp_path / "set.json").read() == descriptions


@pytest.mark.parametrize(
    ("name", "total", "easy", "view_dependent"),
    [("nr3d", 3255, 1619, 1085), ("sr3d", 6428, 4436, 270)],
)
def test_official_referit3d_counts(data, name, total, easy, view_dependent):
    scans = data / "scannet/meta_data/scannetv2_val.txt"
    descriptions = ReferIt3DReader(data / f"referit3d/{name}.csv", scans, test_mode=True).read()
    found = counts(descriptions)
    assert (len(descriptions), found["easy"], found["view-dependent"]) == (
        total,
        easy,
        view_dependent,
    )
