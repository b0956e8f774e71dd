"""Turns a `Grounder`'s logits into predictions: scores, phrases and fits for each scene."""

from typing import Protocol

import torch
from torch import Tensor

from ..structures import (
    Candidates,
    EncodedScenes,
    Encoding,
    Fused,
    InputsUsed,
    Prediction,
    Queries,
    Sentences,
    UnfusedScenes,
    take_rows,
)
from ..structures.boxes import with_positive_sizes
from ..structures.features import IMPOSSIBLE_LOGIT
from .interfaces import BaseMatchingHead, BasePhraseHead, BasePreprocessor
from .slots import filled

# Limits on sentences x candidates^2 in one pass. A CPU is fastest while the attention fits its
# cache.
_CPU_PAIRS_PER_PASS, _GPU_PAIRS_PER_PASS = 4 * 512**2, 64 * 512**2


class Answerer(Protocol):
    """What prediction needs of a `Grounder`."""

    data_preprocessor: BasePreprocessor
    matching_head: BaseMatchingHead | None
    poa_head: BasePhraseHead | None
    sentences_per_pass: int

    @property
    def classes(self) -> tuple[str, ...]: ...

    @property
    def grounds_phrases(self) -> bool: ...

    def read(self, encoding: Encoding, queries: Queries) -> tuple[EncodedScenes, Sentences]: ...

    def answer(
        self, encoded: EncodedScenes, sentences: Sentences, mask: Tensor | None = None
    ) -> tuple[Tensor, Fused]: ...


def predict(model: Answerer, encoding: Encoding, queries: Queries) -> list[Prediction]:
    """Return a `Prediction` for each scene. Sentences run in chunks, to bound memory."""
    if isinstance(encoding, UnfusedScenes):
        return _predict_fused(model, encoding, queries)
    candidates = encoding.candidates
    parts = queries.split(_pass_size(model, candidates.boxes.shape[1]))
    scored = [_score(model, *model.read(encoding, part), part) for part in parts]
    scores, *fits = map(torch.cat, zip(*scored, strict=True))
    return [
        _prediction(
            model,
            candidates.boxes[row],
            None if candidates.class_logits is None else candidates.class_logits[row],
            candidates,
            *(values[queries.scenes == row] for values in (scores, *fits)),
        )
        for row in range(len(candidates.boxes))
    ]


def _predict_fused(model: Answerer, encoding: UnfusedScenes, queries: Queries) -> list[Prediction]:
    """Predict with early fusion, where each sentence has its own boxes and classes."""
    parts = []
    for part in queries.split(_pass_size(model, encoding.num_key_points)):
        encoded, sentences = model.read(encoding, part)
        candidates, scored = encoded.candidates, _score(model, encoded, sentences, part)
        parts.append((candidates.boxes, candidates.require_class_logits(), *scored))
    boxes, logits, *rest = map(torch.cat, zip(*parts, strict=True))
    masks = (queries.scenes == row for row in range(len(encoding.scenes.boxes)))
    return [
        _prediction(model, boxes[m], logits[m], candidates, *(x[m] for x in rest)) for m in masks
    ]


def _pass_size(model: Answerer, num_candidates: int) -> int:
    """Count the sentences to run at once. Memory grows with the square of the candidates."""
    on_cpu = model.data_preprocessor.device.type == "cpu"
    pairs = _CPU_PAIRS_PER_PASS if on_cpu else _GPU_PAIRS_PER_PASS
    return min(model.sentences_per_pass, max(1, pairs // num_candidates**2))


def _score(
    model: Answerer, encoded: EncodedScenes, sentences: Sentences, queries: Queries
) -> tuple[Tensor, ...]:
    """Return (S, 1 + R, M) probabilities, for the target and any phrases, and any `Fits`."""
    head = filled(model.matching_head, "matching_head")
    logits, fused = model.answer(encoded, sentences)
    scores = head.probabilities(logits, encoded.candidates, sentences.rows)[:, None]
    scores = _with_phrases(model, scores, fused, encoded, sentences, queries)
    return scores, *(head.fits(fused, logits) or ())


def _with_phrases(
    model: Answerer,
    scores: Tensor,
    fused: Fused,
    encoded: EncodedScenes,
    sentences: Sentences,
    queries: Queries,
) -> Tensor:
    head, candidates = filled(model.matching_head, "matching_head"), encoded.candidates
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
        logits, _ = model.answer(encoded, take_rows(sentences, rows), masks[rows, slot])
        phrases[rows, slot] = head.probabilities(logits, candidates, sentences.rows[rows])
    return torch.cat([scores, phrases], 1)


def _prediction(
    model: Answerer,
    boxes: Tensor,
    logits: Tensor | None,
    candidates: Candidates,
    scores: Tensor,
    fit_chances: Tensor | None = None,
    counts: Tensor | None = None,
) -> Prediction:
    """Pack one scene's boxes, class logits and (S, 1 + R, M) scores."""
    # The voxel model can read labels, but classifies the boxes that come without one.
    got_labels = candidates.class_features is None or (
        candidates.given is not None and candidates.given.labels is not None
    )
    return Prediction(
        boxes=with_positive_sizes(boxes),
        classes=None if logits is None else _class_indices(model, logits),
        scores=scores[:, 0],
        phrase_scores=scores[:, 1:] if scores.shape[1] > 1 else None,
        used=InputsUsed(
            candidates=candidates.given is not None,
            boxes="objects" in model.data_preprocessor.needs,
            labels=model.data_preprocessor.reads_labels and got_labels,
        ),
        fit_chances=fit_chances,
        counts=counts,
    )


def _class_indices(model: Answerer, logits: Tensor) -> Tensor:
    """Later columns are unused, or stand for given labels that are not among the classes."""
    best, indices = logits[..., : len(model.classes)].max(-1)
    return indices.where(best > IMPOSSIBLE_LOGIT, -1)
