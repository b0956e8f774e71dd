import re
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import room_sample
from visual_grounding.datasets import (
    GenerateSentences,
    HideClass,
    HideTargetClass,
    RandomMirror3D,
    SimulateDetector,
    ThinObjects,
)
from visual_grounding.structures import Description, Objects, Phrase, box_iou
from visual_grounding.synthetic.sentences import write_natural_sentences

# A window in the north wall, with a row of chairs and a lamp on a table before it.
ROOM = [
    ("floor", 0, 0, 0, 6, 6, 0),
    ("window", 0, 2.95, 1.5, 1.2, 0.1, 1),
    ("door", 2.95, -2, 1, 0.1, 0.9, 2),
    ("chair", -1.5, 2.4, 0.45, 0.5, 0.5, 0.9),
    ("chair", 0, 2.4, 0.45, 0.5, 0.5, 0.9),
    ("chair", 1.5, 2.4, 0.45, 0.5, 0.5, 0.9),
    ("table", -2, -2, 0.35, 1, 1, 0.7),
    ("lamp", -2, -2, 0.95, 0.3, 0.3, 0.5),
    ("lamp", 1, -2.7, 0.25, 0.3, 0.3, 0.5),
]


def objects_of(rows):
    labels = tuple(row[0] for row in rows)
    return Objects(np.arange(len(rows)), labels, labels, np.array([row[1:] for row in rows], float))


@pytest.fixture(scope="module")
def sentences():
    return write_natural_sentences(
        "room", objects_of(ROOM), 6000, np.random.default_rng(0), describing=0
    )


@pytest.mark.parametrize(
    ("pattern", "target"),
    [
        (r"the chair (that is )?(closest to|nearest) the door", 5),
        (r"the chair [a-z' ]*(farthest|furthest|farther|far) (away )?from (the|a) door", 3),
        (r"the (left|leftmost) chair|the chair on the left", 3),
        (r".*(facing|look at) the window.* the (right chair|chair on the right)", 5),
        (r"the (middle|center) chair", 4),
        (r"the lamp (sitting )?on (top of )?(the|a) table", 7),
        (r"the lamp (standing )?on the floor", 8),
    ],
)
def test_sentences_are_true_of_a_room_worked_by_hand(sentences, pattern, target):
    found = [
        item for item in sentences if re.search(rf"(^|choose |pick )({pattern})\.?$", item.text)
    ]
    assert {item.target_ids for item in found} == {(target,)}


def test_sentences_vary_and_most_single_out_their_target(sentences):
    assert len({item.text for item in sentences}) > 4000
    assert np.mean([not item.distractor_ids for item in sentences]) > 0.9


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["chair", "a|b (c)", "<1:x>", "wall", "A"]), *[st.floats(0, 3)] * 6
        ),
        min_size=1,
        max_size=12,
    ),
    st.integers(0, 99),
)
def test_any_layout_gives_plain_sentences_that_mention_the_target(rows, seed):
    objects = replace(objects_of(rows), colors=np.full((len(rows), 3), 2.5 * seed))
    found = write_natural_sentences("room", objects, 8, np.random.default_rng(seed))
    assert found == write_natural_sentences("room", objects, 8, np.random.default_rng(seed))
    assert len(found) == 8 * (set(objects.labels) != {"wall"})
    for item in found:
        assert re.fullmatch(r"(?:[a-z0-9 ,.'-]|NOT)+", item.text)
        assert item.target_ids in {phrase.object_ids for phrase in item.phrases}
        assert all(item.text[slice(*phrase.span)].strip() for phrase in item.phrases)


def test_mirroring_swaps_the_sides_and_moves_the_spans():
    text = "the leftmost chair, right next to the lamp on the right of the bed"
    phrases = tuple(Phrase(m.span(), (0,)) for m in re.finditer("chair|lamp|bed", text))
    sample = replace(room_sample(), descriptions=(Description("room0", text, phrases=phrases),))
    seen = set()
    for _ in range(12):
        moved = RandomMirror3D(swap_words=True)(sample)
        (item,) = moved.descriptions
        seen.add((np.linalg.det(moved.scene.moves) < 0, item.text))
        assert [item.text[slice(*p.span)] for p in item.phrases] == ["chair", "lamp", "bed"]
    mirrored = "the rightmost chair, right next to the lamp on the left of the bed"
    assert seen == {(False, text), (True, mirrored)}


def test_generated_sentences_fill_a_sample():
    sample = room_sample(0, slice(3))
    filled = GenerateSentences(10)(sample).descriptions
    assert len(filled) == 10 and filled[:3] == sample.descriptions
    assert not set(GenerateSentences(10, keep=False)(sample).descriptions) & set(filled[:3])


def test_a_simulated_detector_misses_repeats_and_doubts():
    found, right, wrong, copies = [], [], [], 0
    for index in range(40):
        scene = SimulateDetector(1)(room_sample(index)).scene
        boxes, truth = torch.tensor(scene.detections.boxes), torch.tensor(scene.objects.boxes[:-5])
        hits = (box_iou(boxes[:, None], truth) > 0.25).numpy()
        fits = (hits & np.equal.outer(scene.detections.labels, scene.objects.labels[:-5])).any(1)
        found += hits.any(0).tolist()
        right += scene.detections.scores[fits].tolist()
        wrong += scene.detections.scores[~fits].tolist()
        copies += len(boxes) - len(boxes.unique(dim=0))
    assert 0.8 < np.mean(found) < 0.97 and copies > 100
    assert np.mean(right) > np.mean(wrong) + 0.2


def test_objects_are_thinned_and_hidden_by_label():
    item = Description("room", "the chair by the window", (4,))
    sample = room_sample()
    sample = replace(
        sample, scene=replace(sample.scene, objects=objects_of(ROOM)), descriptions=(item,)
    )
    assert ThinObjects(2)(sample).scene.objects.ids.tolist() == [1, 3, 4, 5]
    assert HideTargetClass()(sample) is sample
    for hidden in (HideClass(1)(sample), HideTargetClass()(replace(sample, repeat=1))):
        assert hidden.descriptions[0].context_ids == (0, 1, 2, 6, 7, 8)
