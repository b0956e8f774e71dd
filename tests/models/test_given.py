"""Whole models of given objects."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.given import FULL, LAYOUT, given_model, with_views, write_encoder
from tests.helpers import predict, room_sample
from visual_grounding.datasets import DrawContext
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.registry import MODELS
from visual_grounding.structures import Phrase

VIEWS = "phraserefer/phraserefer-2d_1xb4-100e_nr3d.py"
WEAK = "phraserefer/phraserefer-weak_1xb4-100e_sr3d.py"


def losses(model, samples):
    return model(**model.data_preprocessor(samples, True), mode="loss")


def with_objects(sample, **changes):
    objects = replace(sample.scene.objects, **changes)
    return replace(sample, scene=replace(sample.scene, objects=objects))


def with_descriptions(sample, **changes):
    return replace(sample, descriptions=tuple(replace(d, **changes) for d in sample.descriptions))


@pytest.fixture(scope="module")
def paper_model(tmp_path_factory):
    sizes = dict(hidden_size=768, num_attention_heads=12, intermediate_size=3072, vocab_size=30522)
    name = write_encoder(tmp_path_factory.mktemp("base"), num_hidden_layers=3, **sizes)
    return MODELS.build(load_config(VIEWS, {"model.text_encoder.name": name}).model).eval()


def test_sat_has_about_76_million_parameters_at_inference(paper_model):
    slots = ("backbone", "text_encoder", "neck")
    count = sum(p.numel() for slot in slots for p in getattr(paper_model, slot).parameters())
    assert count == pytest.approx(76e6, rel=0.01)


@torch.no_grad()
def test_removing_the_2d_tokens_changes_no_other_output_at_the_papers_size(paper_model):
    def samples():
        return [DrawContext(7)(with_views(room_sample(i, slice(2)))) for i in range(2)]

    outputs = []
    hook = paper_model.alignment.register_forward_hook(lambda *call: outputs.append(call[-1]))
    assisted = losses(paper_model, samples())
    predict(paper_model, samples())
    hook.remove()
    with_2d, without = outputs
    assert (len(with_2d.branches), len(without.branches)) == (2, 1) and assisted["pair_loss"] > 0
    for ours, theirs in zip(
        *((x.branches[0], x.words, x.log_map.exp()) for x in outputs), strict=True
    ):
        torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("name", [FULL, LAYOUT, VIEWS, WEAK])
@pytest.mark.parametrize(("num_scenes", "num_sentences"), [(1, 1), (2, 3)])
def test_every_parameter_trains_at_the_smallest_batches(name, encoder, num_scenes, num_sentences):
    model = given_model(name, encoder)
    samples = [with_views(room_sample(i, slice(num_sentences))) for i in range(num_scenes)]
    model.parse_losses(losses(model, samples))[0].backward()
    assert all(p.grad.isfinite().all() for p in model.parameters() if p.requires_grad)


@pytest.mark.parametrize("name", [FULL, LAYOUT, WEAK])
def test_a_batch_without_phrases_trains(name, encoder):
    result = losses(given_model(name, encoder), [with_descriptions(room_sample(), phrases=None)])
    assert result.get("poa_loss", 0) == result.get("mask_loss", 0) == 0 < result["matching_loss"]


def test_each_object_in_a_context_is_encoded_once(encoder):
    model, sizes = given_model(FULL, encoder), []
    model.backbone.linear.register_forward_hook(lambda _, args, out: sizes.append(len(out)))
    small = with_descriptions(room_sample(1, slice(1)), context_ids=(0, 3, 4))
    losses(model, [room_sample(0), small])
    assert sizes == [len(room_sample(0).scene.objects) + 3]


@torch.no_grad()
@pytest.mark.parametrize("name", [FULL, LAYOUT, WEAK])
def test_a_sentence_does_not_depend_on_its_neighbours(name, encoder):
    model = given_model(name, encoder, sentences_per_pass=7).eval()
    (alone,) = predict(model, [room_sample(1, slice(3, 4))])
    crowded = predict(model, [room_sample(0), room_sample(1), room_sample(2)])[1]
    phrases, objects = alone.phrase_scores.shape[1:]
    assert alone.scores.std() > 1e-4 and not crowded.scores[:, objects:].any()
    torch.testing.assert_close(crowded.scores[3:4, :objects], alone.scores)
    torch.testing.assert_close(crowded.phrase_scores[3:4, :phrases, :objects], alone.phrase_scores)


@torch.no_grad()
@pytest.mark.parametrize("name", [FULL, LAYOUT, WEAK])
def test_no_annotation_changes_the_target_that_is_predicted(name, encoder):
    model = given_model(name, encoder).eval()
    other = with_descriptions(room_sample(), target_ids=(0,), phrases=(Phrase((0, 2), (1,)),))
    if name != LAYOUT:
        other = with_objects(other, labels=("bed",) * len(other.scene.objects))
    assert torch.equal(predict(model, [room_sample()])[0].scores, predict(model, [other])[0].scores)


@torch.no_grad()
def test_objects_outside_the_context_are_neither_seen_nor_chosen(encoder):
    model = given_model(FULL, encoder).eval()
    sample = room_sample(0, slice(2))
    narrow = replace(sample.descriptions[0], context_ids=(1, 2, 5))
    (mixed,) = predict(model, [replace(sample, descriptions=(narrow, sample.descriptions[1]))])
    assert mixed.scores[0].nonzero()[:, 0].tolist() == [1, 2, 5] and mixed.scores[1].all()
    assert mixed.phrase_scores[0, 0].nonzero()[:, 0].tolist() == [1, 2, 5]


@torch.no_grad()
def test_a_layout_gives_the_same_answer_anywhere_and_in_any_order(encoder):
    model, sample = given_model(LAYOUT, encoder).eval(), room_sample()
    objects = sample.scene.objects
    order = np.random.default_rng(0).permutation(len(objects))
    moved = with_objects(
        sample,
        ids=objects.ids[order],
        labels=tuple(objects.labels[i].upper() for i in order),
        boxes=objects.boxes[order] + [5, -3, 1, 0, 0, 0],
        colors=None,
        scores=np.linspace(0, 1, len(objects)),
    )
    (first,), (second,) = predict(model, [sample]), predict(model, [moved])
    torch.testing.assert_close(second.scores, first.scores[:, order], atol=1e-5, rtol=1e-4)


def test_a_flat_or_repeated_true_box_is_still_its_own_label(encoder):
    model, sample = given_model(LAYOUT, encoder), room_sample()
    flat = with_objects(sample, boxes=sample.scene.objects.boxes * 0)
    scenes, queries = model.data_preprocessor([flat], True).values()
    labels = model.matching_head.labels(
        model.encode(scenes).candidates, queries.scenes, scenes, queries
    )
    assert torch.equal(labels, queries.targets.float())


def test_a_sentences_weight_scales_its_losses(encoder):
    model = given_model(VIEWS, encoder).eval()
    whole = losses(model, [with_views(room_sample())])
    light = losses(model, [with_views(with_descriptions(room_sample(), weight=0.4))])
    for name, loss in whole.items():
        torch.testing.assert_close(light[name], loss * (1 if name == "object_loss" else 0.4))


def test_points_come_by_id_or_else_by_box(encoder):
    preprocessor, sample = given_model(FULL, encoder).data_preprocessor, room_sample()
    points, objects = sample.scene.points, sample.scene.objects
    by_id = preprocessor([sample])["scenes"].given.points.numpy()
    for cloud, id_ in zip(by_id, objects.ids, strict=True):
        own = points.xyz[points.object_ids == id_].astype(np.float32)
        assert not len(own) or np.isin(cloud[:, 0], own[:, 0]).all()

    boxes = np.vstack([objects.boxes[:-1], [50, 0, 0, 1, 1, 1]])
    scene = replace(sample.scene, detections=replace(objects, boxes=boxes))
    by_box = preprocessor([replace(sample, scene=scene)])["scenes"].given.points.numpy()
    assert (abs(by_box[..., :3] - boxes[:, None, :3]) <= boxes[:, None, 3:] / 2 + 2e-3).all()


def test_labels_keep_their_places_through_a_checkpoint_and_new_data(encoder):
    first, second = (given_model(FULL, encoder, data_preprocessor__num_labels=20) for _ in range(2))
    first.data_preprocessor.prepare(["piano", "harp", "harp"])
    second.load_state_dict(first.state_dict())
    second.data_preprocessor.prepare(["drum", "piano"])
    assert first.classes[-2:] == ("harp", "piano")
    assert second.classes == (*first.classes, "drum")


def test_what_a_model_lacks_is_named(encoder):
    sample = room_sample()
    with pytest.raises(InputError, match="the dataset's views"):
        losses(given_model(VIEWS, encoder), [sample])
    with pytest.raises(InputError, match="room0 has no points"):
        losses(
            given_model(FULL, encoder), [replace(sample, scene=replace(sample.scene, points=None))]
        )
    with pytest.raises(InputError, match=r"poa_head needs model\.alignment"):
        given_model(FULL, encoder, alignment=None)
