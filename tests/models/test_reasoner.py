from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tests import helpers
from tests.given import given_model
from tests.helpers import feed, room_sample
from visual_grounding import GroundingInferencer
from visual_grounding.datasets import HideTargetClass
from visual_grounding.engine.configs import load_config
from visual_grounding.evaluation import ScoreMetric
from visual_grounding.io.layouts import objects_to_records
from visual_grounding.models import BeliefMatchingHead
from visual_grounding.models.reasoner.geometry import NUM_PAIR, NUM_UNARY, describe_room
from visual_grounding.structures import Candidates, Description, InputsUsed, Prediction

PLUS = "layout/layout-plus_1xb6-4e_joint.py"


@pytest.fixture(scope="module")
def model(encoder):
    return given_model(PLUS, encoder).eval()


@torch.no_grad()
def predict(model, *samples):
    return helpers.predict(model, samples)


def with_objects(sample, objects):
    return replace(sample, scene=replace(sample.scene, objects=objects))


@given(st.integers(0, 2**32 - 1))
def test_order_origin_and_quarter_turns_change_no_score(model, seed):
    rng, sample = np.random.default_rng(seed), room_sample(seed % 5, slice(4))
    objects = sample.scene.objects
    order, move = rng.permutation(len(objects)), np.eye(4)
    move[:2, :2] = np.linalg.matrix_power([[0, -1], [1, 0]], seed % 4)
    move[:3, 3] = rng.uniform(-20, 20, 3)
    (before,) = predict(model, sample)
    (after,) = predict(model, with_objects(sample, objects.take(order).moved(move)))
    torch.testing.assert_close(after.scores, before.scores[:, order], atol=1e-3, rtol=0)
    torch.testing.assert_close(
        after.phrase_scores, before.phrase_scores[..., order], atol=1e-3, rtol=0
    )


def test_other_scenes_and_sentences_change_no_score(model):
    samples = [room_sample(0, slice(5)), room_sample(1, slice(2)), room_sample(2, slice(7))]
    assert len({len(sample.scene.objects) for sample in samples}) > 1
    for sample, together in zip(samples, predict(model, *samples), strict=True):
        for row, item in enumerate(sample.descriptions):
            (alone,) = predict(model, replace(sample, descriptions=(item,)))
            count = alone.scores.shape[1]
            torch.testing.assert_close(
                together.scores[row, :count], alone.scores[0], atol=1e-5, rtol=0
            )
            assert not together.scores[row, count:].any()


def test_annotated_phrases_do_not_reach_the_answer(model):
    sample = room_sample(0)
    bare = tuple(Description(item.scene_id, item.text) for item in sample.descriptions)
    assert predict(model, sample)[0].scores.equal(
        predict(model, replace(sample, descriptions=bare))[0].scores
    )


def test_the_form_for_gpus_gives_the_same_losses(model, monkeypatch):
    batch = model.data_preprocessor([room_sample(0, slice(3)), room_sample(1, slice(5))], True)
    packed = model(**batch, mode="loss")
    monkeypatch.setattr(
        "visual_grounding.models.layers.packing.can_branch_on_values", lambda _: False
    )
    torch.testing.assert_close(model(**batch, mode="loss"), packed, atol=1e-4, rtol=1e-4)


def test_it_learns_which_is_nearest_and_that_a_class_is_absent(encoder):
    model, sample = given_model(PLUS, encoder).train(), room_sample(0)
    objects = sample.scene.objects
    rest = tuple(objects.ids[np.array(objects.labels) != "door"].tolist())
    absent = (Description("room0", "the door", (objects.labels.index("door"),), context_ids=rest),)
    samples = [sample, replace(sample, descriptions=absent)]
    optimizer = torch.optim.Adam(model.parameters(), 5e-3)
    for _ in range(120):
        optimizer.zero_grad()
        sum(
            sum(model(**model.data_preprocessor([s], True), mode="loss").values()) for s in samples
        ).backward()
        optimizer.step()
    targets = torch.tensor([item.target_ids[0] for item in sample.descriptions])
    (found,), (missing,) = (predict(model.eval(), s) for s in samples)
    assert (found.scores.argmax(1) == targets).float().mean() > 0.9
    assert missing.scores.sum() < 0.2 < found.scores.sum(1).min()


@given(
    st.integers(1, 6), st.sampled_from([0.0, 1e-3, 1.0, 300.0]), st.sampled_from([0.0, 0.5, 80.0])
)
def test_geometry_is_finite_for_any_boxes(count, spread, size):
    boxes = torch.cat(
        [spread * torch.randn(1, count + 1, 3), size * torch.rand(1, count + 1, 3)], 2
    )
    confidence = torch.cat([torch.rand(1, count).clamp(min=1e-3), torch.zeros(1, 1)], 1)
    own, pairs = describe_room(boxes, confidence, torch.ones(1, count + 1, count + 1))
    assert own.shape[2] == NUM_UNARY and pairs.shape[3] == NUM_PAIR
    assert own.isfinite().all() and pairs.isfinite().all()


@pytest.mark.parametrize(("scores", "expected"), [(0.9, [0.6, 0, 0.35]), (1.0, [0.31, 0.29, 0.35])])
def test_a_detectors_copies_pool_their_probability(scores, expected):
    boxes = torch.tensor([[[0, 0, 0, 1, 1, 1], [0.05, 0, 0, 1, 1, 1], [3, 0, 0, 1, 1, 1]]])
    real = torch.ones(1, 3, dtype=torch.bool)
    candidates = Candidates(boxes, boxes, None, real, None, real, scores=torch.full((1, 3), scores))
    logits = (torch.tensor([[0.31, 0.29, 0.35]]) / 0.05).log()
    pooled = BeliefMatchingHead().probabilities(logits, candidates, torch.tensor([0]))
    assert pooled[0].tolist() == pytest.approx(expected)


def test_calibration_and_auroc_worked_by_hand():
    sample, metric = room_sample(0, slice(4)), ScoreMetric(num_bins=2)
    boxes = torch.tensor(sample.scene.objects.boxes)
    for repeat, tops in enumerate([[0.9, 0.7, 0.4, 0.2], [0.3, 0.1, 0.1, 0.7]]):
        scores = torch.zeros(4, len(boxes))
        for row, item in enumerate(sample.descriptions):
            scores[row, item.target_ids[0] if row % 2 == 0 else -1] = tops[row]
        feed(
            metric,
            [HideTargetClass()(replace(sample, repeat=repeat))],
            [Prediction(boxes, None, scores, used=InputsUsed(True))],
        )
    # Each bin has one right answer, and scores that sum to 1.6 and to 0.6.
    expected = {"calibration_error": (0.6 + 0.4) / 4, "absent_auroc": (4 + 3.5 + 3 + 2) / 16}
    expected |= {"called_absent_present": 2 / 4, "called_absent_hidden": 3 / 4}
    assert metric.compute_metrics(metric.results) == pytest.approx(expected)


def test_the_inferencer_gives_phrases_and_pictures(encoder, tmp_path):
    with pytest.warns(match="untrained"):
        grounder = GroundingInferencer(load_config(PLUS, {"model.text_encoder.name": encoder}))
    objects = objects_to_records(room_sample().scene.objects)
    inputs = dict(objects=objects, text=["the chair nearest the door", "over there"])
    first, second = grounder(inputs, top_k=3, out=tmp_path / "answer.html")["predictions"]
    assert [phrase["text"] for phrase in first["phrases"]] == ["the chair", "the door"]
    assert len({item["id"] for item in second["objects"]}) == 3 and not second["phrases"]
    assert "the door" in (tmp_path / "answer.html").read_text()


def test_pairs_in_tiles_give_the_same_scores(model, monkeypatch):
    (whole,) = predict(model, room_sample(0))
    monkeypatch.setattr("visual_grounding.models.reasoner.neck._TILE_PAIRS", 30)
    (tiled,) = predict(model, room_sample(0))
    torch.testing.assert_close(tiled.scores, whole.scores)
