"""Reads generated requests back, and checks their answers against the boxes."""

import re

import numpy as np
import pytest

from visual_grounding.datasets.transforms import RenameObjects
from visual_grounding.structures import Objects, Sample, Scene
from visual_grounding.synthetic.sentences import write_requests
from visual_grounding.synthetic.sentences.everyday import PURPOSES, is_called

THINGS = [
    ("chair", [11, 1, 0.45, 0.5, 0.5, 0.9]),
    ("chair", [12, 4, 0.45, 0.5, 0.5, 0.9]),
    ("chair", [15, 2, 0.45, 0.5, 0.5, 0.9]),
    ("desk", [15, 1.2, 0.38, 1.4, 0.7, 0.76]),
    ("laptop", [15, 1.2, 0.86, 0.3, 0.3, 0.2]),
    ("bed", [14, 6, 0.3, 2, 1.5, 0.6]),
    ("window", [10, 3, 1.5, 0.1, 1.2, 1.2]),
]
LABELS, BOXES = zip(*THINGS, strict=True)
OBJECTS = Objects(np.arange(len(THINGS)), LABELS, LABELS, np.array(BOXES, float))


@pytest.fixture(scope="module")
def requests():
    return write_requests("room", OBJECTS, 3000, np.random.default_rng(0))


def having(requests, pattern):
    found = [item for item in requests if re.search(pattern, item.text)]
    assert len(found) > 2, pattern
    return found


def test_requests_are_plain_text_with_consistent_answers(requests):
    assert len(requests) == 3000
    for item in requests:
        assert not re.search(r"[()|<>A-Z\0]", item.text.replace("NOT", "")), item.text
        assert (
            item.matching_ids == item.target_ids and len({LABELS[i] for i in item.target_ids}) < 2
        )
        assert item.count < 2 or len(item.target_ids) in (0, item.count)
    assert requests[:50] == write_requests("room", OBJECTS, 50, np.random.default_rng(0))


@pytest.mark.parametrize(("words", "side"), [("my left", 1j), ("my right", -1j), ("behind me", -1)])
def test_sides_are_the_speakers(requests, words, side):
    for item in having(requests, words):
        x, y, ahead_x, ahead_y = item.viewpoint
        for row in item.target_ids:
            offset = complex(*BOXES[row][:2]) - complex(x, y)
            assert (offset / (side * complex(ahead_x, ahead_y))).real > 0


def test_missing_things_and_false_relations_fit_nothing(requests):
    assert not any(item.target_ids for item in having(requests, r"\b(toilet|piano|fridge)\b"))
    for item in having(requests, r"\ball (the )?chairs[.,?!]?$"):
        assert item.count == 0 and item.target_ids == (0, 1, 2)
    for item in having(requests, r"(chair|window) (sitting |resting |lying )?on (the|a) bed"):
        # "Put the chair on the bed" says where it is to go.
        assert not item.target_ids or re.search("put|place|set|leave|drop", item.text)


def test_names():
    assert is_called("couch", "sofa") and is_called("office chair", "chair")
    assert is_called("chair", "office chair") is None and is_called("desk", "table") is None
    assert is_called("bed", "chair") is False
    assert all(len(parts) in (2, 3) for parts in PURPOSES)


def test_renaming_keeps_objects_of_one_label_together():
    sample = Sample(Scene("room", objects=OBJECTS), (), np.random.default_rng(0))
    labels = RenameObjects(other=1)(sample).scene.objects.labels
    assert labels[0] == labels[1] == labels[2] and not set(labels) & set(LABELS)
