"""Scores a scene's sentences in passes of bounded size, and gathers the answers."""

from typing import TYPE_CHECKING

import torch
from torch import Tensor

from ..structures import Candidates, Encoding, Prediction, Queries, Sentences, Unfused, take_rows

if TYPE_CHECKING:
    from .grounder import Grounder

# Of candidates. A CPU is quickest within its cache, and a GPU with much to do at once.
_CPU_PAIRS_PER_PASS, _GPU_PAIRS_PER_PASS = 4 * 512**2, 64 * 512**2


def predict(model: Grounder, encoding: Encoding, queries: Queries) -> list[Prediction]:
    if model.text_encoder is None:
        assert isinstance(encoding, Candidates)
        return encoding.detections()
    if isinstance(encoding, Unfused):
        return _predict_fused(model, encoding, queries)
    parts = queries.split(_pass_size(model, encoding.boxes.shape[1]))
    scores = torch.cat([_score(model, *model.read(encoding, part), part) for part in parts])
    boxes, logits = encoding.boxes, encoding.class_logits
    return [
        _prediction(
            model,
            boxes[row],
            None if logits is None else logits[row],
            scores[queries.scenes == row],
            encoding,
        )
        for row in range(len(boxes))
    ]


def _predict_fused(model: Grounder, encoding: Unfused, queries: Queries) -> list[Prediction]:
    """Each sentence has candidates of its own."""
    parts = []
    for part in queries.split(_pass_size(model, encoding.num_key_points)):
        own, sentences = model.read(encoding, part)
        parts.append((own.boxes, own.class_logits, _score(model, own, sentences, part)))
    boxes, logits, scores = map(torch.cat, zip(*parts, strict=True))
    masks = (queries.scenes == row for row in range(len(encoding.scenes.boxes)))
    return [_prediction(model, boxes[m], logits[m], scores[m], own) for m in masks]


def _pass_size(model: Grounder, num_queries: int) -> int:
    """Count the sentences to run at once. Memory grows with the square of `num_queries`."""
    on_cpu = model.data_preprocessor.device.type == "cpu"
    pairs = _CPU_PAIRS_PER_PASS if on_cpu else _GPU_PAIRS_PER_PASS
    return min(model.sentences_per_pass, max(1, pairs // num_queries**2))


def _prediction(
    model: Grounder, boxes: Tensor, logits: Tensor | None, scores: Tensor, candidates: Candidates
) -> Prediction:
    return Prediction(
        boxes=torch.cat([boxes[..., :3], boxes[..., 3:].abs()], -1),
        classes=None if logits is None else logits[..., : len(model.classes)].argmax(-1),
        scores=scores[:, 0],
        phrase_scores=scores[:, 1:] if scores.shape[1] > 1 else None,
        given=candidates.given,
        reads_labels=getattr(model.data_preprocessor, "reads_labels", False)
        and (candidates.class_features is None or candidates.labels is not None),
        reads_boxes="objects" in getattr(model.data_preprocessor, "needs", ()),
    )


def _score(
    model: Grounder, candidates: Candidates, sentences: Sentences, queries: Queries
) -> Tensor:
    """Return (S, 1 + R, M) probabilities: for the target, then for any phrases."""
    logits, fused = model.answer(candidates, sentences)
    scores = _probabilities(model, logits, candidates, sentences.rows)[:, None]
    if queries.phrases is None or not model.grounds_phrases:
        return scores
    if model.poa_head is not None:
        phrases = model.poa_head(fused, candidates, sentences, queries.phrases.spans)
        return torch.cat([scores, phrases.to(scores)], 1)
    # Without a POA map, each phrase takes a pass of its own.
    masks = sentences.tokens_in(queries.phrases.spans)
    phrases = scores.new_zeros(*masks.shape[:2], scores.shape[2])
    for slot in masks.any(2).any(0).nonzero()[:, 0]:
        rows = masks[:, slot].any(1).nonzero()[:, 0]
        logits, _ = model.answer(candidates, take_rows(sentences, rows), masks[rows, slot])
        phrases[rows, slot] = _probabilities(model, logits, candidates, sentences.rows[rows])
    return torch.cat([scores, phrases], 1)


def _probabilities(model: Grounder, logits: Tensor, candidates: Candidates, rows: Tensor) -> Tensor:
    own = getattr(model.matching_head, "probabilities", None)
    return logits.softmax(1) if own is None else own(logits, candidates, rows)
