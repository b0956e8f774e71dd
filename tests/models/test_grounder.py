from dataclasses import replace

import numpy as np
import pytest
import torch

from tests.helpers import predict, room_sample, tiny_model
from visual_grounding.engine.configs import load_config
from visual_grounding.errors import InputError
from visual_grounding.registry import MODELS
from visual_grounding.structures import Description


def _with_open_gates(model):
    model.proposer.heads[-1].classify.bias.data[0] = 10
    return model


def test_the_papers_model_has_the_released_parameter_count():
    model = MODELS.build(load_config("ham/ham_8xb4-150e_scanrefer.py").model)
    assert sum(p.numel() for p in model.parameters() if p.requires_grad) == 38_399_830


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"neck": dict(_delete_=True, type="PLACM", num_heads=2, ffn_dims=16)},
        {"neck__fuse_with_key_points": True, "neck__fuse_with": ["sentence", "words", "words"]},
        {"text_encoder__bidirectional": True},
        {"sentence_head": None},
        {"backbone__samplers": ["F-FPS", "FS", "D-FPS"]},
        {"data_preprocessor__features": []},
    ],
    ids=str,
)
@pytest.mark.parametrize(("num_scenes", "num_sentences"), [(1, 1), (1, 2), (2, 1)])
def test_variants_train_at_the_smallest_batches(options, num_scenes, num_sentences):
    model = tiny_model(**options)
    samples = [room_sample(index, slice(num_sentences)) for index in range(num_scenes)]
    loss, _ = model.parse_losses(model(**model.data_preprocessor(samples, True), mode="loss"))
    loss.backward()
    assert all(p.grad is not None and p.grad.isfinite().all() for p in model.parameters())


def test_a_room_with_nothing_to_detect_trains():
    sample = room_sample()
    objects = replace(sample.scene.objects, classes=(None,) * len(sample.scene.objects))
    model, sample = tiny_model(), replace(sample, scene=replace(sample.scene, objects=objects))
    losses = model(**model.data_preprocessor([sample], True), mode="loss")
    assert losses["center_loss"] == 0
    assert all(loss.isfinite() for loss in losses.values())


@torch.no_grad()
def test_a_sentence_does_not_depend_on_its_neighbours():
    model = _with_open_gates(
        tiny_model(sentences_per_pass=7, neck__fuse_with_key_points=True)
    ).eval()
    (alone,) = predict(model, [room_sample(1, slice(3, 4))])
    other = room_sample(0)
    other = replace(other, descriptions=(*other.descriptions, Description("", "the bed " * 300)))
    _, crowded = predict(model, [other, room_sample(1)])
    assert alone.scores.std() > 1e-4
    torch.testing.assert_close(crowded.scores[3:4], alone.scores, atol=1e-6, rtol=1e-5)
    torch.testing.assert_close(crowded.boxes, alone.boxes)


def test_features_are_the_released_codes():
    preprocessor = tiny_model(data_preprocessor__num_points=1024).data_preprocessor
    sample = room_sample()
    points, scenes = sample.scene.points, preprocessor([sample], True)["scenes"]
    heights = points.xyz[:, 2] - np.percentile(points.xyz[:, 2], 0.99)
    expected = np.c_[
        points.xyz, (points.colors - [109.8, 97.2, 83.8]) / 256, points.normals, heights
    ]
    got = torch.cat([scenes.xyz, scenes.features], -1)[0].numpy()
    order, got_order = np.argsort(expected[:, 0]), np.argsort(got[:, 0])
    np.testing.assert_allclose(got[got_order], expected[order], atol=1e-6)
    assert scenes.point_objects[0, got_order].tolist() == points.object_ids[order].tolist()


def test_no_label_reaches_the_model_in_testing():
    inputs = tiny_model().data_preprocessor([room_sample()], training=False)
    assert not inputs["queries"].targets.any() and not inputs["scenes"].boxes.any()
    assert (inputs["scenes"].point_objects == -1).all()


def test_a_class_that_the_model_lacks_is_named():
    sample = room_sample()
    objects = replace(sample.scene.objects, classes=("piano",) * len(sample.scene.objects))
    with pytest.raises(InputError, match=r"room0.*piano"):
        tiny_model().data_preprocessor(
            [replace(sample, scene=replace(sample.scene, objects=objects))], True
        )
