"""Voting over draws of the points, and distinct answers."""

from itertools import islice

import numpy as np
import pytest
import torch

from tests.helpers import POOL, named_model, room_sample
from visual_grounding import GroundingInferencer
from visual_grounding.apis.answers import _elected, _ranked
from visual_grounding.apis.draws import Votes, default_draws
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.registry import MODELS
from visual_grounding.structures import box_iou

CHAIR, DESK = torch.tensor([0.0, 0, 0.5, 1, 1, 1]), torch.tensor([3.0, 0, 0.5, 2, 1, 1])


def test_votes_pool_an_objects_scores_and_average_out_its_noise():
    # Each of 40 draws sees the chair three times and the desk once. The desk has the best proposal.
    truth = torch.stack([CHAIR, CHAIR, CHAIR, DESK]).repeat(40, 1)
    boxes, classes = truth + 0.07 * torch.randn(160, 6), torch.eye(2)[[0, 0, 0, 1]].repeat(40, 1)
    scores = torch.tensor([0.2, 0.2, 0.2, 0.4]).expand(8, -1)
    chair, desk = _elected(Votes(boxes, torch.ones(160), classes), scores)
    assert (chair.label, desk.label, desk.row) == (0, 1, 3)
    assert [chair.score, desk.score] == pytest.approx([0.6, 0.4])
    assert box_iou(chair.box, CHAIR) > 0.93 > 0.8 > box_iou(boxes, truth).median()


def test_a_part_of_an_object_is_no_second_answer_but_what_stands_within_it_is():
    corner = torch.tensor([3.5, 0, 0.5, 0.3, 0.3, 0.3])
    boxes, classes = (
        torch.stack([DESK, DESK + 0.1, corner, corner, CHAIR]),
        torch.tensor([1, 0, 1, 2, 0]),
    )
    choices = _ranked(boxes, classes, torch.linspace(1, 0.1, 5), distinct=True)
    assert [choice.row for choice in islice(choices, 9)] == [0, 3, 4]


def test_votes_give_distinct_objects_best_first_whatever_else_is_asked(checkpoint):
    points, texts = room_sample().scene.points, [d.text for d in room_sample().descriptions[:4]]
    grounder, scan = GroundingInferencer(weights=checkpoint), np.c_[points.xyz, points.colors]
    result = grounder(dict(points=scan, text=texts), top_k=1000)["predictions"]
    assert grounder.draws == 48
    for objects in (prediction["objects"] for prediction in result):
        boxes, scores = (
            torch.tensor([o["center"] + o["size"] for o in objects]),
            [o["score"] for o in objects],
        )
        assert box_iou(boxes[:, None], boxes).triu(1).max() < 0.25
        assert scores == sorted(scores, reverse=True) and 0.5 < sum(scores) < 1.001
    (alone,) = grounder(dict(points=scan, text=texts[2]))["predictions"]
    assert alone["objects"][0]["center"] == pytest.approx(
        result[2]["objects"][0]["center"], abs=1e-3
    )


def test_the_papers_model_and_those_of_given_objects_draw_once():
    paper = MODELS.build(load_config("ham/ablation/lb-smgm-inter.py").model)
    assert default_draws(paper) == default_draws(named_model(POOL)) == 1
    with pytest.raises(InputError, match="draws must be"), pytest.warns(UserWarning):
        GroundingInferencer(POOL, draws=2)
