from dataclasses import replace

import torch

from visual_grounding.models import MatchingHead, SentenceClassifier
from visual_grounding.structures import Candidates, Fused, Queries, SceneBatch, Sentences


def _cubes(*xs):
    return torch.tensor([[[x, 0, 0, 1, 1, 1] for x in xs]]).float()


# The second candidate is the best for object 0, but is gated off. Nothing is near object 2.
CANDIDATES = Candidates(
    _cubes(0.2, 0, 0.5, 5, 10.7), None, None, torch.tensor([[1, 0, 1, 1, 1]]).bool(), None
)
SCENES = SceneBatch(None, None, None, None, _cubes(0, 5, 10), torch.tensor([[2, 0, -1]]))
TARGETS = torch.tensor([[1, 0, 0], [1, 1, 1], [0, 0, 1]]).bool()
QUERIES = Queries(["a", "b", "c"], torch.zeros(3).long(), TARGETS)
LABELS = [[1, 0, 0, 0, 0], [0.5, 0, 0, 0.5, 0], [0, 0, 0, 0, 0]]


def test_labels_mark_the_best_open_candidate_of_each_target():
    assert MatchingHead(4, 1).labels(CANDIDATES, QUERIES.scenes, SCENES, QUERIES).tolist() == LABELS


def test_without_the_gate_every_candidate_competes():
    head, fused = MatchingHead(4, 1, gate=False).eval(), Fused((torch.randn(3, 5, 4),), None)
    assert head.labels(CANDIDATES, QUERIES.scenes, SCENES, QUERIES)[0].tolist() == [0, 1, 0, 0, 0]
    assert head(fused, CANDIDATES, QUERIES.scenes).equal(head.scorers[0](fused.branches[0])[..., 0])


def test_soft_labels_follow_iou():
    labels = MatchingHead(4, 1, soft_labels=True).labels(
        CANDIDATES, QUERIES.scenes, SCENES, QUERIES
    )
    expected = [[2 / 3, 0, 1 / 3, 0, 0], [1 / 3, 0, 1 / 6, 1 / 2, 0], [0] * 5]
    torch.testing.assert_close(labels, torch.tensor(expected))


def test_loss_averages_the_heads_and_keeps_its_gradient_when_very_wrong():
    head, fused = MatchingHead(4, 3).eval(), Fused(tuple(torch.randn(3, 3, 5, 4)), None)
    for scorer in head.scorers:
        scorer[-1].weight.data *= 1e4
    logits = torch.stack([head(fused, CANDIDATES, QUERIES.scenes, branch) for branch in range(3)])
    expected = (torch.tensor(LABELS) * (logits.logsumexp(-1, True) - logits)).sum() / 9
    loss = head.loss(fused, CANDIDATES, QUERIES.scenes, SCENES, QUERIES)["matching_loss"]
    assert loss > 19  # beyond the reach of -log(p + 1e-8)
    torch.testing.assert_close(loss, expected)


def test_gated_candidates_share_a_logit_and_masked_ones_cannot_win():
    gate, mask = torch.tensor([[[1, 0, 0, 1, 1]], [[1, 1, 1, 1, 0]]]).bool()
    candidates, fused = (
        replace(CANDIDATES, is_object=gate, mask=mask),
        Fused((torch.randn(3, 5, 4),), None),
    )
    logits = MatchingHead(4, 1).eval()(fused, candidates, QUERIES.scenes)
    torch.testing.assert_close(logits[:, 1], logits[:, 2])
    assert not logits.softmax(1)[:, 4].any()


def test_a_fused_sentence_is_classed_by_all_its_targets():
    head, sentences = SentenceClassifier(4, 3), Sentences(None, torch.randn(3, 4), None, None, None)
    log_p = head(sentences).log_softmax(1)
    expected = -(log_p[0, 2] + (log_p[1, 2] + log_p[1, 0]) / 2) / 3
    torch.testing.assert_close(head.loss(sentences, SCENES, QUERIES)["sentence_loss"], expected)


def test_losses_are_averaged_per_scene_first():
    queries = replace(QUERIES, scenes=torch.tensor([0, 0, 1]))
    assert queries.mean(torch.tensor([1.0, 3.0, 10.0])) == 6
