"""PhraseRefer's parts, against stock modules and the paper's equations."""

from dataclasses import replace

import pytest
import torch
import torch.nn.functional as F
from mmdet3d.models.layers import PointSAModule
from torch import nn
from transformers import BertConfig
from transformers.models.bert.modeling_bert import BertLayer

from tests.models.stock import stock_on_cpu, unsettle  # noqa: F401
from visual_grounding.models import (
    AlignmentLayer,
    CrossModalTransformer,
    ObjectPointNet2,
    PhraseMask,
    POAHead,
    ViewEncoder,
)
from visual_grounding.models.necks.relations import pair_geometry
from visual_grounding.structures import (
    Candidates,
    Fused,
    Given,
    GivenObjects,
    Phrases,
    Queries,
    SceneBatch,
    Sentences,
)

WORDS = torch.tensor([[1, 1, 1, 1, 1], [1, 1, 1, 0, 0], [1, 1, 1, 1, 0]]).bool()
OBJECTS = torch.tensor([[1, 0, 1, 1], [0, 1, 1, 0]]).bool()
ROWS = torch.tensor([0, 1, 0])


def close(ours, theirs):
    torch.testing.assert_close(ours, theirs, atol=1e-4, rtol=1e-4)


def inputs(width=24, views=False):
    """Three sentences about two scenes. Token t covers the characters 2t and 2t + 1."""
    offsets = (2 * torch.arange(5)[:, None] + torch.tensor([0, 2])).expand(3, -1, -1)
    sentences = Sentences(torch.randn(3, 5, width), torch.randn(3, width), WORDS, offsets, ROWS)
    features, tokens = torch.randn(2, 2, 4, width)
    candidates = Candidates(
        torch.rand(2, 4, 6) * 3, features, None, OBJECTS, None, OBJECTS, given=Given(True)
    )
    return replace(candidates, views=tokens if views else None), sentences


def queries(spans, objects, targets=(0, 1, 2)):
    marks = torch.tensor([[[k in ids for k in range(4)] for ids in row] for row in objects])
    phrases = Phrases(torch.tensor(spans), marks)
    return Queries(
        [""] * 3, ROWS, F.one_hot(torch.tensor(targets), 4).bool(), phrases, by_scene=False
    )


def scenes(boxes):
    return SceneBatch(None, None, None, None, boxes, None)


@torch.no_grad()
def test_the_object_encoder_is_mmdetection3ds_pointnet():
    ours = unsettle(ObjectPointNet2(3, 768)).eval()
    stock = nn.Sequential(
        PointSAModule([3, 64, 64, 128], 32, 0.2, 32, normalize_xyz=False),
        PointSAModule([128, 128, 128, 256], 16, 0.4, 32, normalize_xyz=False),
        PointSAModule([256, 256, 512, 768]),
    ).eval()
    weights = [*ours.abstractions.state_dict().values(), *ours.pool.state_dict().values()]
    for theirs, own in zip(stock.state_dict().values(), weights, strict=True):
        theirs.copy_(own.view_as(theirs))

    points = torch.rand(5, 1024, 6) * torch.tensor([2, 1, 0.1, 1, 1, 1]) + 3
    center = points[..., :3].mean(1)
    radius = (points[..., :3] - center[:, None]).norm(dim=2).amax(1)
    xyz, features = (points[..., :3] - center[:, None]) / radius[:, None, None], points[..., 3:].mT
    for level in stock:
        xyz, features, _ = level(xyz, features)
    expected = ours.token.feature(ours.linear(features[..., 0]))
    expected += ours.token.geometry(torch.cat([center, radius[:, None]], 1))
    given = GivenObjects(
        torch.zeros(2, 4, 6), OBJECTS, OBJECTS.flatten().nonzero()[:, 0], True, points
    )
    close(ours(replace(scenes(None), given=given)).features[OBJECTS], expected)


def as_bert(layer):
    config = BertConfig(hidden_size=24, num_attention_heads=3, intermediate_size=40)
    config._attn_implementation = "eager"
    bert = BertLayer(config).eval()
    attention = bert.attention
    for index, linear in enumerate(
        [attention.self.query, attention.self.key, attention.self.value]
    ):
        linear.load_state_dict({k: v.chunk(3)[index] for k, v in layer.qkv.state_dict().items()})
    theirs = [attention.output.dense, attention.output.LayerNorm, bert.intermediate.dense]
    theirs += [bert.output.dense, bert.output.LayerNorm]
    ours = [layer.output, layer.norms[0], layer.ffn[0], layer.ffn[2], layer.norms[1]]
    for module, own in zip(theirs, ours, strict=True):
        module.load_state_dict(own.state_dict())
    return bert


@torch.no_grad()
@pytest.mark.parametrize("views", [False, True])
def test_the_transformer_is_bert_on_one_sentence_at_a_time(views):
    neck = unsettle(CrossModalTransformer(24, 2, 3, 40)).eval()
    candidates, sentences = inputs(views=views)
    fused = neck(candidates, sentences)
    assert len(fused.branches) == 1 + views
    for index, row in enumerate(ROWS):
        streams = [candidates.features, candidates.views][: 1 + views]
        parts = [sentences.words[index, WORDS[index]], *(x[row, OBJECTS[row]] for x in streams)]
        tokens, first_view = torch.cat(parts)[None], len(parts[0]) + len(parts[1])
        hidden = torch.zeros(1, 1, tokens.shape[1], tokens.shape[1])
        hidden[..., :first_view, first_view:] = -10000
        for layer in neck.layers:
            tokens = as_bert(layer)(tokens, hidden)
        outputs = [branch[index, OBJECTS[row]] for branch in fused.branches]
        close(torch.cat([fused.words[index, WORDS[index]], *outputs]), tokens[0])


@torch.no_grad()
def test_relations_enter_the_logits_and_the_values_of_objects_alone():
    neck = unsettle(CrossModalTransformer(24, 1, 3, 40, relations=True)).eval()
    (layer,), (candidates, sentences) = neck.layers, inputs()
    tokens = torch.cat([sentences.words[1, :3], candidates.features[1, OBJECTS[1]]])
    pairs = pair_geometry(candidates.boxes[1:, OBJECTS[1]])[0]
    query, key, value = layer.qkv(tokens).view(5, 3, 3, 8).unbind(1)
    logits = torch.einsum("ihd,jhd->hij", query, key) / 8**0.5
    logits[:, 3:, 3:] += torch.einsum(
        "ihg,igj->hij", layer.relations.ask(tokens[3:]).view(2, 3, -1), pairs
    )
    weights = logits.softmax(-1)
    mixed = torch.einsum("hij,jhd->ihd", weights, value).flatten(1)
    mixed[3:] += layer.relations.read(
        torch.einsum("hij,igj->ihg", weights[:, 3:, 3:], pairs).flatten(1)
    )
    tokens = layer.norms[0](tokens + layer.output(mixed))
    expected = layer.norms[1](tokens + layer.ffn(tokens))[3:]
    close(neck(candidates, sentences).branches[0][1, OBJECTS[1]], expected)


@torch.no_grad()
def test_the_alignment_layer_is_torchs_attention_with_one_learned_key():
    ours = unsettle(AlignmentLayer(24, 3)).eval()
    stock = nn.MultiheadAttention(24, 3, add_bias_kv=True, batch_first=True).eval()
    stock.in_proj_weight.copy_(torch.cat([ours.query.weight, ours.key_value.weight]))
    stock.in_proj_bias.copy_(torch.cat([ours.query.bias, ours.key_value.bias]))
    stock.bias_k[0, 0], stock.bias_v[0, 0] = ours.no_object.chunk(2)
    stock.out_proj = ours.output
    candidates, sentences = inputs()
    objects, words, real = candidates.features[ROWS], sentences.words, OBJECTS[ROWS]
    update, poa_map = stock(objects, words, words, key_padding_mask=~WORDS)
    fused = ours(Fused((objects,), words), candidates, sentences)
    close(fused.log_map.exp()[real], poa_map[real])
    close(fused.branches[0][real], ours.norm(objects + update)[real])
    close(ours.train()(Fused((objects,), words), candidates, sentences).log_map, fused.log_map)


def test_the_poa_target_and_loss_by_hand():
    candidates, sentences = inputs()
    # In the first sentence object 0 is named twice, and a plural names objects 2 and 3. The second
    # sentence's last phrase is cut off, and the third has no annotations.
    spans = [[[0, 3], [8, 10], [5, 6]], [[2, 4], [7, 9], [0, 0]], [[0, 0]] * 3]
    asked = queries(spans, [[[0], [0], [2, 3]], [[1], [2], []], [[], [], []]])
    labels = POAHead().labels(candidates, sentences, scenes(candidates.boxes), asked)
    assert (3 * labels[0, [0, 2, 3]]).tolist() == [[1, 1, 0, 0, 1, 0], *[[0, 0, 3, 0, 0, 0]] * 2]
    assert labels[1, [1, 2]].tolist() == [[0, 1, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1]]

    log = torch.randn(3, 4, 6).log_softmax(-1)
    first = -(log[0, 0, [0, 1, 4]].mean() + log[0, 2, 2] + log[0, 3, 2]) / 3
    second = -(log[1, 1, 1] + log[1, 2, 5]) / 2
    fused = Fused((), None, log)
    loss = POAHead().loss(fused, candidates, sentences, scenes(candidates.boxes), asked)
    close(loss["poa_loss"], (first + second) / 2)

    scores = POAHead()(fused, candidates, sentences, asked.phrases.spans)
    close(scores[0, 0], log[0, :, :2].exp().sum(1) * OBJECTS[0])
    assert not scores[1, 1].any()


def test_detected_boxes_stand_for_the_objects_that_they_overlap():
    _, sentences = inputs()
    # Shifted by 0.2, 0.5 and 0.7, the IoU is 0.67, 0.33 and 0.18.
    boxes = torch.tensor([[x, 0, 0, 1, 1, 1] for x in (0.2, 0.5, 0.7)]).expand(2, -1, -1)
    candidates = Candidates(boxes, None, None, torch.ones(2, 3).bool(), None)
    truth = torch.tensor([0.0, 0, 0, 1, 1, 1]).expand(2, 4, -1)
    labels = POAHead().labels(
        candidates, sentences, scenes(truth), queries([[[2, 4]]] * 3, [[[3]]] * 3)
    )
    assert labels[0].argmax(1).tolist() == [1, 1, 5]


def test_pre_training_asks_for_the_object_of_the_masked_phrase():
    module, (_, sentences) = PhraseMask(24, "phrase"), inputs()
    sentences.words.requires_grad_()
    spans = [[[0, 4], [8, 10]], [[2, 4], [7, 9]], [[0, 0]] * 2]
    asked, seen = queries(spans, [[[0], [3]], [[2], [1]], [[], []]]), set()
    for _ in range(20):
        masked, changed, losses = module.loss(sentences, asked)
        first, *others = changed.targets.int().argmax(1).tolist()
        assert others == [2, 2]
        masks = [[1, 1, 0, 0, 0] if first == 0 else [0, 0, 0, 0, 1], [0, 1, 0, 0, 0], [0] * 5]
        close(
            masked.words,
            module.merge(torch.cat([sentences.words, torch.tensor(masks)[..., None]], 2)),
        )
        seen.add(first)
    assert seen == {0, 3}
    losses["mask_loss"].backward()
    assert sentences.words.grad is None and module.predictor.weight.grad.any()


def test_fine_tuning_feeds_the_predicted_mask_and_supervises_it():
    module, (_, sentences) = PhraseMask(24, "target"), inputs()
    spans = [[[0, 4], [8, 10]], [[2, 4], [0, 0]], [[0, 0]] * 2]
    asked = queries(spans, [[[0], [3]], [[2], []], [[], []]])
    masked, unchanged, losses = module.loss(sentences, asked)
    predicted = module.predictor(sentences.words).sigmoid()
    assert unchanged is asked
    close(masked.words, module.merge(torch.cat([sentences.words, predicted], 2)))
    close(
        losses["mask_loss"],
        F.binary_cross_entropy(predicted[0, :, 0], torch.tensor([1.0, 1, 0, 0, 0])),
    )


def test_the_pair_loss_is_sats():
    real = torch.tensor([[1] * 6, [1, 0, 1, 0, 0, 0], [0, 0, 1, 0, 0, 0]]).bool()
    branches, total = torch.randn(2, 3, 6, 4), 0
    for objects, views, kept in zip(*F.normalize(branches, dim=-1), real, strict=True):
        objects, views = objects[kept], views[kept]
        for i in range(len(objects)):
            for anchors, others in ((objects, views), (views, objects)):
                gaps = [anchors[i] @ (others[j] - others[i]) for j in range(len(others)) if j != i]
                total += sum(sorted(max(0.1 + gap, 0) for gap in gaps)[-3:])
    asked = Queries([""] * 3, ROWS, None, by_scene=False)
    close(
        ViewEncoder(4, 2).loss(Fused(tuple(branches), None), real, asked)["pair_loss"],
        10 * total / 9,
    )
