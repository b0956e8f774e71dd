"""Proposal aggregation, PL-Concat and BUTD-DETR's encoder, against their definitions."""

import copy
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch import nn

from tests.helpers import BUTD, POOL, named_model, predict, room_sample
from tests.models.stock import unsettle
from visual_grounding.datasets import DrawContext
from visual_grounding.errors import InputError
from visual_grounding.models import PLConcat
from visual_grounding.models.layers import PointMLP
from visual_grounding.structures import Candidates, Sentences


def rooms():
    return [room_sample(0, slice(3)), room_sample(1, slice(2))]


@pytest.mark.parametrize("pooling", ["max", "mean"])
@torch.no_grad()
def test_each_object_pools_its_proposals_or_else_its_key_points_or_else_the_nearest(pooling):
    model = named_model(
        POOL,
        proposer__pooling=pooling,
        backbone__num_points=[64, 32, 8],
        proposer__num_proposals=12,
    )
    scenes = model.eval().data_preprocessor(rooms())["scenes"]
    detection = model.proposer.detect(model.backbone(scenes))
    proposals, pooled, cases = detection.candidates, model.encode(scenes).candidates, set()
    reduce = torch.amax if pooling == "max" else torch.mean
    for row, sample in enumerate(rooms()):
        # The preprocessor's own draw of the points.
        ids = sample.scene.points.object_ids[sample.rng.choice(1024, 2048)]
        ids, keys = ids[proposals.context.indices[row]], proposals.context.features[row]
        for slot, id_ in enumerate(sample.scene.objects.ids):
            box = torch.tensor(sample.scene.objects.boxes[slot]).float()
            nearest = (proposals.context.xyz[row] - box[:3]).norm(dim=1).argmin()
            choices = (
                proposals.features[row, ids[detection.picks[row]] == id_],
                keys[ids == id_],
                keys[None, nearest],
            )
            case = next(index for index, rows in enumerate(choices) if len(rows))
            cases.add(case)
            torch.testing.assert_close(pooled.features[row, slot], reduce(choices[case], 0))
            assert pooled.is_object[row, slot] and pooled.boxes[row, slot].equal(box)
    assert cases == {0, 1, 2}


@pytest.mark.parametrize("name", [POOL, BUTD])
@torch.no_grad()
def test_every_object_can_be_chosen_whatever_else_is_in_the_batch(name, encoder):
    model = unsettle(named_model(name, encoder, proposer__num_proposals=2)).eval()
    together = predict(model, rooms())
    for sample, prediction in zip(rooms(), together, strict=True):
        count = len(sample.scene.objects)
        assert (prediction.scores[:, :count] > 0).all() and not prediction.scores[:, count:].any()
        (alone,) = predict(model, [replace(sample, descriptions=sample.descriptions[1:2])])
        torch.testing.assert_close(alone.scores[0], prediction.scores[1, :count])


@pytest.mark.parametrize("name", [POOL, BUTD])
@torch.no_grad()
def test_a_sentence_chooses_within_its_context(name, encoder):
    sample = DrawContext(6)(room_sample(0, slice(4)))
    (prediction,) = predict(named_model(name, encoder).eval(), [sample])
    for item, scores in zip(sample.descriptions, prediction.scores, strict=True):
        assert set(sample.scene.objects.ids[scores.numpy() > 0]) == set(item.context_ids)


@torch.no_grad()
def test_no_true_label_reaches_a_model_that_is_to_predict_them(encoder):
    def scores(model, **changes):
        sample = room_sample(0, slice(2))
        scene = replace(sample.scene, objects=replace(sample.scene.objects, **changes))
        return predict(model.eval(), [replace(sample, scene=scene)])[0].scores

    count = len(room_sample(0).scene.objects)
    lamps, beds = dict(labels=("lamp",) * count, classes=("lamp",) * count), ("bed",) * count
    pool, butd = named_model(POOL), named_model(BUTD, encoder)
    assert scores(pool).equal(scores(pool, **lamps))
    assert scores(butd, predicted_labels=beds).equal(scores(butd, predicted_labels=beds, **lamps))
    assert not scores(butd).equal(scores(butd, **lamps))


def test_padding_stays_out_of_batch_norm():
    ours = unsettle(PointMLP([5, 7, 6], 2).requires_grad_(False)).requires_grad_()
    theirs, rows, mask = copy.deepcopy(ours), torch.randn(3, 9, 5), torch.rand(3, 9) < 0.6
    outputs = ours(rows, mask)[mask], theirs(rows[mask])
    torch.testing.assert_close(*outputs)
    for output in outputs:
        output.square().sum().backward()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict())
    torch.testing.assert_close(ours[0].weight.grad, theirs[0].weight.grad, atol=1e-4, rtol=1e-4)


def test_pl_concat_is_a_layer_on_the_joined_features():
    neck, features, rows = PLConcat(8), torch.randn(2, 5, 8), torch.tensor([1, 1, 0])
    sentences = Sentences(None, torch.randn(3, 8), None, None, rows)
    joined = torch.cat([features[rows], sentences.summary[:, None].expand(-1, 5, -1)], 2)
    (fused,) = neck(Candidates(None, features, None, None, None), sentences).branches
    torch.testing.assert_close(fused, neck.linear(joined).relu())


def plain_butd(module, xyz, points, words, boxes, labels):
    """One sentence with no padding, through torch's own attention."""

    def attend(step, x, query, key, value):
        return step.add.norm(
            x + nn.MultiheadAttention.forward(step.attention, query, key, value)[0]
        )

    position = module.point_position(xyz)
    tokens = torch.cat([module.box_position(boxes), module.box_label(labels)], 1)
    for layer in module.layers:
        placed = points + position
        points = attend(layer.points_to_points, points, placed, placed, points)
        before = attend(layer.words_to_words, words, words, words, words)
        words = attend(layer.words_to_points, before, before, points, points)
        words = layer.add_word_ffn.norm(words + layer.word_ffn(words))
        points = attend(layer.points_to_words, points, points + position, before, before)
        points = attend(layer.points_to_boxes, points, points, tokens, tokens)
        points = layer.add_point_ffn.norm(points + layer.point_ffn(points))
    return points, words


@torch.no_grad()
def test_the_cross_encoder_follows_butd_detr(encoder):
    model = unsettle(named_model(BUTD, encoder, early_fusion__num_layers=3)).eval()
    scenes, queries = model.data_preprocessor(rooms()).values()
    points, sentences, module = (
        model.backbone(scenes),
        model.text_encoder(queries),
        model.early_fusion,
    )
    fused, text = module(module.share(points, scenes), sentences, None)
    for index, (row, mask) in enumerate(zip(queries.scenes, sentences.mask, strict=True)):
        objects = rooms()[row].scene.objects
        given = torch.tensor(objects.boxes).float(), model.embed_labels(list(objects.labels))
        expected = plain_butd(
            module, points.xyz[row], points.features[row], sentences.words[index, mask], *given
        )
        got = fused.features[index], text.words[index, mask]
        torch.testing.assert_close(got, expected, atol=1e-4, rtol=1e-4)
        assert text.summary[index].equal(text.words[index, 0])


def test_after_early_fusion_each_sentence_detects_its_own_boxes(encoder):
    model = named_model(BUTD, encoder, proposer__type="GroupFreeProposer")
    losses = model(**model.data_preprocessor(rooms(), True), mode="loss")
    assert sum(losses.values()).isfinite()
    with torch.no_grad():
        prediction = predict(model.eval(), rooms())[0]
    assert not prediction.used.candidates and not prediction.boxes[0].equal(prediction.boxes[1])
    for row, best in enumerate(prediction.scores.argmax(1)):
        assert prediction.best_boxes[row].equal(prediction.candidates(row)[0][best])


def test_without_point_labels_a_point_is_in_its_smallest_box():
    scene = room_sample(0).scene
    truth = scene.objects.rows(scene.points.object_ids)
    roomy = replace(scene.objects, boxes=scene.objects.boxes + np.repeat([0, 0.04], 3))
    assert (scene.points.owners(roomy.boxes) == truth)[truth >= 0].mean() > 0.85


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        (POOL, dict(proposer__pooling="sum"), "pooling must be"),
        (POOL, dict(data_preprocessor__type="GroundingPreprocessor"), "needs Identification"),
        (BUTD, dict(data_preprocessor__labels=False), "labels=True"),
        (POOL, dict(neck=None), "or none"),
    ],
)
def test_parts_that_do_not_fit_are_named(name, options, message, encoder):
    with pytest.raises(InputError, match=message):
        predict(named_model(name, encoder, **options), rooms())
