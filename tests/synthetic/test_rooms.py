"""Reads generated sentences as a listener would: from their words and the stored objects alone."""

import re

import numpy as np
import pytest

from visual_grounding.synthetic import DEMO, generate_room
from visual_grounding.synthetic.catalogue import PLAIN_COLORS as COLORS
from visual_grounding.synthetic.sentences.lexicon import OTHER_NAMES


def label_of(noun):
    return next(x for x in DEMO.kinds if noun in (x, x.split()[-1], *OTHER_NAMES.get(x, ())))


@pytest.fixture(scope="module")
def generated():
    return [generate_room(f"r{index}", seed=5, num_points=1024) for index in range(150)]


def fitting(phrase, objects):
    _, *words = phrase.split()
    adjective = words.pop(0) if words[0] in (*COLORS, "largest", "biggest", "smallest") else None
    noun = label_of(" ".join(words))
    rows = [row for row, label in enumerate(objects.labels) if label == noun]
    if adjective in COLORS:
        names = list(COLORS)
        errors = np.abs(objects.colors[:, None] - list(COLORS.values())).sum(2)
        return [row for row in rows if names[errors[row].argmin()] == adjective]
    if adjective:
        choose = min if adjective == "smallest" else max
        return [choose(rows, key=lambda row: objects.boxes[row, 3:].prod())]
    return rows


def listen(text, rows, anchors, boxes):
    """Return the rows of which the sentence's relation holds."""
    places = boxes[:, :2]
    if not anchors:
        return rows
    offsets = places[rows] - places[anchors[0]]
    if re.search(r"near|close|farth|furth|^[^,]*away from[^,]*$", text):
        sign = 1 if re.search("near|close", text) else -1
        return [rows[np.argmin(sign * np.linalg.norm(offsets, axis=1))]]
    if "between" in text:
        # Inside the circle that has the two anchors at the ends of its diameter.
        holds = (offsets * (places[rows] - places[anchors[1]])).sum(1) < 0
    elif side := re.search("left|right", text):
        axis = boxes[anchors[0], 3:5].argmin()  # a door or window is thin across its wall
        ahead = np.eye(3)[axis] * np.sign(places[anchors[0], axis])
        ahead *= -1 if re.search("your back|away from", text) else 1
        leftwards = offsets @ np.cross([0, 0, 1], ahead)[:2]
        return [rows[np.argmax(leftwards if side[0] == "left" else -leftwards)]]
    else:
        support = boxes[anchors[0]]
        rests = np.isclose(boxes[rows, 2] - boxes[rows, 5] / 2, support[2] + support[5] / 2)
        holds = rests & (np.abs(offsets) < support[3:5] / 2).all(1)
    return list(np.array(rows)[holds])


def test_each_sentence_is_true_of_exactly_its_target(generated):
    for scene, descriptions in generated:
        for item in descriptions:
            names = {
                p.object_ids: fitting(item.text[slice(*p.span)], scene.objects)
                for p in item.phrases
            }
            rows = names.pop(item.target_ids)
            assert all(found == list(ids) for ids, found in names.items()), item
            assert sorted(rows) == sorted(item.target_ids + item.distractor_ids), item
            assert ("relation-only" in item.subsets) == (len(rows) > 1), item
            answer = listen(item.text, rows, [ids[0] for ids in names], scene.objects.boxes)
            assert answer == list(item.target_ids), item


def test_rooms_are_full_varied_and_hard(generated):
    sentences = [(scene.objects, item) for scene, items in generated for item in items]
    assert (
        min(sum(name is not None for name in scene.objects.classes) for scene, _ in generated) >= 8
    )
    assert np.mean([o.labels.count(o.labels[d.target_ids[0]]) > 1 for o, d in sentences]) >= 0.6
    assert np.mean([bool(d.distractor_ids) for _, d in sentences]) >= 0.4
    kinds = {"color", "size", "nearest", "farthest", "between", "on", "left", "right"}
    assert kinds <= {name for _, d in sentences for name in d.subsets}


def test_points_lie_noisily_on_their_objects(generated):
    for scene, _ in generated[:20]:
        boxes = scene.objects.boxes[scene.points.object_ids]
        outside = (np.abs(scene.points.xyz - boxes[:, :3]) - boxes[:, 3:] / 2).max()
        assert 0.005 < outside < 0.05
        walls = np.array(scene.objects.labels)[scene.points.object_ids] == "wall"
        assert ((scene.points.normals * scene.points.xyz)[walls].sum(1) < 0).all()


def test_rooms_depend_on_seed_and_id_alone(generated):
    scene, descriptions = generate_room("r3", seed=5, num_points=1024)
    assert descriptions == generated[3][1] != generate_room("r3", seed=6)[1]
    np.testing.assert_array_equal(scene.points.xyz, generated[3][0].points.xyz)
