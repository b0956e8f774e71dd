"""Which boxes a prediction is drawn with, and what they are called."""

from itertools import islice

import numpy as np
import pytest

from visual_grounding.structures.boxes import box_corners
from visual_grounding.text.phrases import find_phrases
from visual_grounding.visualization.cloud import shows_an_answer, with_boxes
from visual_grounding.visualization.picture import GUESS, MUTED, TARGET, Backdrop, phrase_colors
from visual_grounding.visualization.prediction import prediction_answer


def item(x, score, label="chair"):
    return dict(
        corners=box_corners(np.array([x, 0, 0.5, 1, 1, 1])).tolist(), score=score, label=label
    )


def answer(text, objects, phrases=(), status="found", num_matches=1):
    spans = zip(find_phrases(text), phrases, strict=False)
    record = dict(text=text, status=status, objects=objects, matches=objects[:num_matches])
    record["phrases"] = [phrase | dict(span=span) for span, phrase in spans]
    return prediction_answer(record, np.array)


def colors(answer):
    return {text: mark.color for text, mark in answer.segments() if mark}


@pytest.mark.parametrize(
    "text",
    ["the chair by the door", "facing the door, pick the chair", "next to the door is the chair"],
)
def test_the_subject_has_the_answers_colour_when_its_own_box_disagrees(text):
    drawn = answer(text, [item(0, 0.9), item(9, 0.1)], [item(3, 0.8), item(6, 0.8)])
    assert colors(drawn)["the chair"] == TARGET != colors(drawn)["the door"]
    captions = [mark.caption() for mark in drawn.marks]
    assert captions == ["Answer: chair 0.90", "the door 0.80", "#2: chair 0.10"]


def test_a_phrase_that_scores_low_is_a_guess_even_on_the_answer():
    drawn = answer("the chair by the piano", [item(0, 0.9)], [item(0, 0.9), item(0, 0.001)])
    assert drawn.marks[1].caption() == "Guess: the piano 0.00" and drawn.marks[1].is_guess
    assert colors(drawn)["the piano"] != TARGET


@pytest.mark.parametrize(
    ("status", "count", "verdict", "expected"),
    [
        ("found", 2, "Found 2 objects", [TARGET, TARGET, MUTED]),
        ("ambiguous", 3, "Ambiguous: 3 objects", [TARGET] * 3),
        ("absent", 0, "Not here", [GUESS, MUTED, MUTED]),
    ],
)
def test_every_match_and_nothing_else_looks_like_a_find(status, count, verdict, expected):
    objects = [item(x, 0.3) for x in (0, 3, 6)]
    drawn = answer("the chairs", objects, objects[:1], status, count)
    assert drawn.verdict.startswith(verdict) and [mark.color for mark in drawn.marks] == expected
    assert drawn.marks[0].is_guess == (status == "absent")
    # So that a later answer may replace its .ply file.
    assert shows_an_answer(with_boxes(Backdrop.of(None, np.ones((1, 6)), 1), [drawn]))


def test_phrase_colours_do_not_repeat():
    assert len({TARGET, MUTED, GUESS, *islice(phrase_colors(), 100)}) == 103
