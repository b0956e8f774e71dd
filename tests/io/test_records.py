import json

import numpy as np
import pytest

from visual_grounding.datasets import SentenceReader
from visual_grounding.errors import InputError
from visual_grounding.io.layouts import objects_from_records

BED = dict(id=7, label="bed", center=[1, 2, 3], size=[1, 1, 1])
SENTENCE = dict(scene_id="a", text="the bed", target_ids=[7])


@pytest.mark.parametrize(
    "center", [(1, 2, 3), ["1", " 2.0", 3], np.float32([1, 2, 3]), np.array([[1], [2], [3]])]
)
def test_numbers_as_python_callers_give_them(center):
    objects = objects_from_records([BED | dict(id="7.0", center=center, score=np.float32(0.5))])
    assert (objects.ids.tolist(), objects.scores.tolist()) == ([7], [0.5])
    assert objects.boxes.tolist() == [[1, 2, 3, 1, 1, 1]]


def test_a_colour_that_only_some_objects_have_is_ignored():
    assert objects_from_records([BED | dict(color="red"), BED | dict(id=8)]).colors is None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (dict(size=[1, 2]), "size must have at least 3 items, not [1.0, 2.0]"),
        (dict(size=[1, 2, np.inf]), "size[2] must be a finite number, not inf"),
        (dict(size={1, 2, 3}), "size must be a valid list, not {1, 2, 3}"),
        (dict(size=np.eye(2)), "size must be a valid list, not array([[1., 0.], [0., 1.]])"),
        ({"class": ["bed"]}, "class must be a name, not ['bed']"),
    ],
)
def test_a_faulty_object_is_named_in_one_line(change, message):
    with pytest.raises(InputError) as error:
        objects_from_records([BED | change])
    assert str(error.value) == f"object 7: {message}"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (dict(target_ids=None), "target_ids must be a valid list, not None"),
        (dict(matching_ids=[8]), "matching_ids must include every target, and lacks 7"),
        (
            dict(target_ids=[], matching_ids=[8]),
            "matching_ids must be empty, as target_ids says that nothing fits",
        ),
        (dict(count=2), "count must be 0, 1 or the number of target_ids, not 2"),
        (dict(count=-1), "count must be 0, 1 or the number of target_ids, not -1"),
        (dict(target_ids=[None]), "target_ids[0]: None is not an id"),
        (dict(phrases=["bed"]), "phrases[0] must be a JSON object, not 'bed'"),
        (dict(phrases=[dict(span=[0, 3])]), "'phrases[0].object_ids' is missing"),
    ],
)
def test_a_faulty_sentence_is_named_in_one_line(tmp_path, change, message):
    (path := tmp_path / "set.json").write_text(json.dumps([SENTENCE, SENTENCE | change]))
    with pytest.raises(InputError) as error:
        SentenceReader(path).read()
    assert str(error.value) == f"{path}, record 2: {message}"
