"""Phrases from the `++` files, from Sr3D's columns, and by rule."""

import csv
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import room_sample
from visual_grounding.datasets import ParseTargetPhrase, ReferIt3DReader
from visual_grounding.datasets.readers.phrase_file import attach_phrases
from visual_grounding.datasets.readers.sr3d_phrases import template_phrases
from visual_grounding.errors import InputError
from visual_grounding.structures import Description, Phrase
from visual_grounding.text.phrases import find_phrases

TEXT = "In the bedroom, the chair (red) by the bed and the chair legs."


def marked(text, phrases):
    return [(text[slice(*phrase.span)], phrase.span[0], *phrase.object_ids) for phrase in phrases]


def record(phrase, start, id_, **fields):
    end = int(start) + len(phrase or "")
    sentence = dict(scene_id="a", object_id="3", ann_id="0", description=TEXT)
    place = dict(position_start=str(start), position_end=str(end))
    return sentence | place | dict(labeled_id=str(id_), labeled_phrase=phrase, is_sure=1) | fields


def attach(tmp_path, records, text=TEXT, by_key=False, dump=json.dumps):
    (tmp_path / "set++.json").write_text(dump(records))
    sentences = [Description("a", text, (3,), "0"), Description("a", "No record.", (3,), "1")]
    first, second = attach_phrases(sentences, tmp_path / "set++.json", by_key)
    assert second.phrases is None
    return marked(text, first.phrases)


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([record("the chair", 16, 3)], [("the chair", 16, 3)]),
        ([record("the chair", 16, 3, position_end="24")], [("the chair", 16, 3)]),
        ([record("the chair", 47, 5, is_sure="0")], [("the chair", 47, 5)]),
        ([record(" the chair ", 15, 3, position_start=15, labeled_id=3)], [("the chair", 16, 3)]),
        ([record("the bed", 3, 4)], [("the bed", 35, 4)]),
        ([record("chair (red", -1, 3)], [("chair (red", 20, 3)]),
        ([record("legs", 57, id_) for id_ in (8, 7, 8)], [("legs", 57, 7, 8)]),
        ([record("legs", 57, 7), record("bed", 39, 4)], [("bed", 39, 4), ("legs", 57, 7)]),
    ],
    ids=["exclusive", "inclusive", "unsure", "spaces", "in a word", "no match", "plural", "order"],
)
def test_records_as_the_tool_wrote_them(tmp_path, records, expected):
    assert attach(tmp_path, records) == expected
    assert (
        attach(tmp_path, records, dump=lambda x: "\r\n".join(map(json.dumps, x)) + "\n") == expected
    )


def test_unusable_records_are_dropped_and_counted(tmp_path, log):
    unusable = [
        record("bed", 39, -1),
        record(None, 0, 4),
        record("None", 0, 4),
        record("sofa", 0, 4),
    ]
    other_split = record("bed", 39, 4, scene_id="b")
    assert attach(tmp_path, [*unusable, other_split, record("legs", 57, 7)]) == [("legs", 57, 7)]
    assert "1 of 2 sentences have phrases. Dropped 1 records without an object and 3 without" in (
        log.getvalue()
    )


def test_spans_follow_our_copy_of_the_text(tmp_path):
    text = "in the bedroom ,  THE CHAIR ( red ) by the bed and the chair legs"
    records = [record("the chair", 16, 3, ann_id="77"), record("the chair", 47, 5, ann_id="77")]
    assert attach(tmp_path, records, text) == [("THE CHAIR", 18, 3), ("the chair", 51, 5)]


def test_accents_may_be_composed_or_not(tmp_path):
    records = [record("cafe\u0301 chair", 4, 3, description="the cafe\u0301 chair")]
    assert attach(tmp_path, records, "the caf\u00e9 chair") == [("caf\u00e9 chair", 4, 3)]


def test_only_scanrefer_joins_an_edited_text_by_key(tmp_path):
    edited, records = TEXT.replace("red", "dark red"), [record("legs", 57, 7)]
    assert attach(tmp_path, records, edited, by_key=True) == [("legs", 62, 7)]
    with pytest.raises(InputError, match="a phrase for none of the 2 sentences"):
        attach(tmp_path, records, edited)


def test_a_malformed_record_is_named(tmp_path):
    with pytest.raises(InputError, match=r"set\+\+.json, record 2: 'x' is not an id"):
        attach(tmp_path, [record("legs", 57, 7), record("legs", 57, "x")])
    with pytest.raises(InputError, match=r"set\+\+.json, line 2"):
        attach(tmp_path, [record("legs", 57, 7)], dump=lambda x: json.dumps(x[0]) + "\n{")


@pytest.mark.parametrize(
    ("text", "anchors", "expected"),
    [
        (
            "the table under the table lamp",
            [("table lamp", 2)],
            [("table", 4, 1), ("table lamp", 20, 2)],
        ),
        (
            "facing the bed, pick the table left of this bed",
            [("bed", 2)],
            [("bed", 11, 2), ("table", 25, 1), ("bed", 44, 2)],
        ),
        ("facing the table, the table", [("table", 2)], [("table", 11, 2), ("table", 22, 1)]),
        (
            "the table between the box and the box",
            [("box", 2), ("box", 3)],
            [("table", 4, 1), ("box", 22, 2, 3), ("box", 34, 2, 3)],
        ),
    ],
)
def test_sr3ds_templates(text, anchors, expected):
    assert marked(text, template_phrases(text, ("table", 1), anchors)) == expected


@pytest.mark.parametrize(("split", "count"), [("train", 14991), ("val", 6428)])
def test_every_rebuilt_phrase_is_the_label_of_its_object(data, split, count):
    scans = data / f"scannet/meta_data/scannetv2_{split}.txt"
    descriptions = ReferIt3DReader(data / "referit3d/sr3d.csv", scans, rebuild_phrases=True).read()
    layouts = json.loads((data / "layouts/objects.json").read_text())
    assert len(descriptions) == count
    for item in descriptions:
        labels = {record["id"]: record["label"] for record in layouts[item.scene_id]}
        assert all(name == labels[id_] for name, _, id_, *_ in marked(item.text, item.phrases))
        assert sum(phrase.object_ids == item.target_ids for phrase in item.phrases) == 1


def test_nr3d_has_no_columns_to_rebuild_from(data):
    scans = data / "scannet/meta_data/scannetv2_val.txt"
    with pytest.raises(InputError, match=r"nr3d\.csv.*lacks anchors_types"):
        ReferIt3DReader(data / "referit3d/nr3d.csv", scans, rebuild_phrases=True).read()


@pytest.mark.parametrize(
    "example",
    [
        "[The  trash can] on the left side of [a TV stand], in the corner of the room.",
        "Facing [the window], you can pick [the one] farthest from [those two blue-grey chairs]",
        "[the café]'s [table] is round",
        "[chair] closest to [the hanging lamp] mounted above [the bed]",
        "🙂 there is [a light] next to [the light brown recycling bin].",
        "it is on the far left",
    ],
)
def test_phrases_of_free_text(example):
    text = example.replace("[", "").replace("]", "")
    for start, end in reversed(find_phrases(text)):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    assert text == example


@given(st.lists(st.sampled_from(["the", "bed", "-", "red", "on", "İ", " "]) | st.text(max_size=3)))
def test_spans_are_ordered_and_inside_any_text(parts):
    text = " ".join(parts)
    ends = [end for span in find_phrases(text) for end in span]
    assert ends == sorted(ends) and all(0 <= end <= len(text) for end in ends)


def test_the_rules_find_the_generated_rooms_phrases():
    for item in (item for index in range(20) for item in room_sample(index).descriptions):
        assert find_phrases(item.text) == [phrase.span for phrase in item.phrases]


def test_the_rules_find_the_target_in_real_training_sentences(data):
    scans = set((data / "scannet/meta_data/scannetv2_train.txt").read_text().split())
    with (data / "referit3d/nr3d.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["scan_id"] in scans]
    pairs = [(row["instance_type"], row["utterance"].lower()) for row in rows]
    found = [
        any(label in text[slice(*span)] for span in find_phrases(text))
        for label, text in pairs
        if label in text
    ]
    assert len(found) > 2500 and sum(found) / len(found) > 0.97


def test_weak_supervision_keeps_nothing_of_the_annotations():
    sample = room_sample()
    target, label = int(sample.scene.objects.ids[-1]), sample.scene.objects.labels[-1]
    texts = [f"by the {label} cover, take the big {label}s", "find that thing by the door", "left"]
    items = [Description("", text, (target,), phrases=(Phrase((0, 1), (0,)),)) for text in texts]
    named, first, none = ParseTargetPhrase()(replace(sample, descriptions=items)).descriptions
    assert marked(named.text, named.phrases) == [(f"{label}s", texts[0].rindex(label), target)]
    assert marked(first.text, first.phrases) == [("that thing", 5, target)]
    assert none.phrases is None
