"""The one model. Methods differ in what fills its slots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import torch
from mmengine.model import BaseModel
from torch import Tensor

from ..errors import InputError
from ..ops import keep_freed_memory, may_inspect
from ..registry import MODELS
from ..structures import (
    Candidates,
    Fused,
    KeyPoints,
    Prediction,
    Queries,
    SceneBatch,
    Sentences,
    take_rows,
)
from .heads import MatchingHead
from .slots import Config, build_slot

# Of candidates. A CPU is quickest within its cache, and a GPU with much to do at once.
_CPU_PAIRS_PER_PASS, _GPU_PAIRS_PER_PASS = 4 * 512**2, 64 * 512**2


class Unfused(NamedTuple):
    """The encoding of scenes whose candidates wait for a sentence."""

    scenes: SceneBatch
    shared: Any  # what the early fusion's `share` made of them
    num_key_points: int


Encoding = Candidates | Unfused


@MODELS.register_module()
class Grounder(BaseModel):
    """Encodes each scene once into candidates, then scores them for each of its sentences.

    A slot's constructor is given those of `classes`, `num_classes`, `embed_dims`, `in_channels`
    (features per point), `num_branches` (of the neck) and `embed_labels` that it names and its
    config omits. `docs/architecture.md` lists the slots. With no text encoder, neck or matching
    head, it is the detector alone.

    Args:
        classes: The names of the classes to detect. None for a model of given objects.
        embed_dims: The width of the features that pass between slots.
        sentences_per_pass: Bounds memory when predicting. It does not change the result.
    """

    def __init__(
        self,
        classes: Sequence[str] | None,
        embed_dims: int,
        data_preprocessor: Config,
        backbone: Config,
        proposer: Config,
        text_encoder: Config | None,
        neck: Config | None,
        matching_head: Config | None,
        sentence_head: Config | None = None,
        sentences_per_pass: int = 16,
        init_cfg: Config | None = None,
        alignment: Config | None = None,
        poa_head: Config | None = None,
        phrase_mask: Config | None = None,
        view_encoder: Config | None = None,
        early_fusion: Config | None = None,
    ) -> None:
        if len({slot is None for slot in (text_encoder, neck, matching_head)}) > 1:
            raise InputError("set all of model.text_encoder, neck and matching_head, or none")
        if poa_head is not None and alignment is None:
            raise InputError("model.poa_head needs model.alignment, whose attention it reads")
        keep_freed_memory()
        shared: Config = dict(embed_dims=embed_dims, embed_labels=self.embed_labels)
        if classes is not None:
            shared |= dict(classes=classes, num_classes=len(classes))
        super().__init__(build_slot(data_preprocessor, shared), init_cfg)
        self._classes, self.sentences_per_pass = classes, sentences_per_pass
        shared["in_channels"] = self.data_preprocessor.num_features
        if classes is None:
            shared["num_classes"] = self.data_preprocessor.num_classes
        self.backbone = build_slot(backbone, shared)
        self.proposer = build_slot(proposer, shared)
        self.text_encoder = build_slot(text_encoder, shared)
        self.neck = build_slot(neck, shared)
        shared["num_branches"] = getattr(self.neck, "num_branches", 1) + (view_encoder is not None)
        self.matching_head = build_slot(matching_head, shared)
        self.sentence_head = build_slot(sentence_head, shared)
        self.alignment = build_slot(alignment, shared)
        self.poa_head = build_slot(poa_head, shared)
        self.phrase_mask = build_slot(phrase_mask, shared)
        self.view_encoder = build_slot(view_encoder, shared)
        self.early_fusion = build_slot(early_fusion, shared)

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(self._classes or self.data_preprocessor.classes)

    @property
    def grounds_phrases(self) -> bool:
        return self.poa_head is not None or self.phrase_mask is not None

    def forward(self, scenes: SceneBatch, queries: Queries, mode: str = "tensor") -> Any:
        if mode == "loss":
            return self.loss(scenes, queries)
        if mode == "predict":
            return self.predict(self.encode(scenes), queries)
        if mode == "tensor":
            return self.match(self.encode(scenes), queries)
        raise ValueError(f"mode must be 'loss', 'predict' or 'tensor', not {mode!r}")

    def encode(self, scenes: SceneBatch) -> Encoding:
        """Do what a scene's sentences share. Without early fusion, that finds the candidates."""
        points = self.backbone(scenes)
        if self.early_fusion is None:
            return self._share(self.proposer(points, scenes))
        return Unfused(scenes, self.early_fusion.share(points, scenes), points.xyz.shape[1])

    def embed_labels(self, labels: list[str]) -> Tensor:
        """Return (N, C) means of the labels' word features, encoding each distinct label once."""
        places = {label: place for place, label in enumerate(dict.fromkeys(labels))}
        rows = torch.tensor([places[label] for label in labels])
        rows = rows.to(self.data_preprocessor.device, non_blocking=True)
        texts, unused = [label.replace("_", " ").lower() for label in places], rows[: len(places)]
        encoded = self.text_encoder(Queries(texts, unused, unused))
        own = (encoded.offsets[..., 1] > encoded.offsets[..., 0])[..., None]
        return ((encoded.words * own).sum(1) / own.sum(1).clamp(min=1)).index_select(0, rows)

    def match(self, encoding: Encoding, queries: Queries) -> Tensor:
        """Return (S, M) logits."""
        return self._answer(*self._read(encoding, queries))[0]

    def trace(self, encoding: Encoding, queries: Queries) -> tuple[Candidates, Sentences, Fused]:
        """Return what goes into the neck and what comes out, for pictures."""
        candidates, sentences = self._read(encoding, queries)
        return candidates, sentences, self._answer(candidates, sentences)[1]

    def loss(self, scenes: SceneBatch, queries: Queries) -> dict[str, Tensor]:
        if self.text_encoder is None:
            return self.proposer.loss(self.backbone(scenes), scenes)[1]
        candidates, sentences, losses = self._read_in_training(scenes, queries)
        masked, asked = sentences, queries
        if self.phrase_mask is not None:
            masked, asked, mask_losses = self.phrase_mask.loss(sentences, queries)
            losses |= mask_losses
        fused = self.neck(candidates, masked)
        if self.view_encoder is not None:
            losses |= self.view_encoder.loss(fused, candidates.real(sentences.rows), queries)
        if self.alignment is not None:
            fused = self.alignment(fused, candidates, masked)
        losses |= self.matching_head.loss(fused, candidates, sentences.rows, scenes, asked)
        if self.sentence_head is not None:
            losses |= self.sentence_head.loss(sentences, scenes, queries)
        if self.poa_head is not None:
            losses |= self.poa_head.loss(fused, candidates, sentences, scenes, queries)
        return losses

    def predict(self, encoding: Encoding, queries: Queries) -> list[Prediction]:
        if self.text_encoder is None:
            assert isinstance(encoding, Candidates)
            return encoding.detections()
        if isinstance(encoding, Unfused):
            return self._predict_fused(encoding, queries)
        parts = queries.split(self._pass_size(encoding.boxes.shape[1]))
        scores = torch.cat([self._score(*self._read(encoding, part), part) for part in parts])
        boxes, logits = encoding.boxes, encoding.class_logits
        return [
            self._prediction(
                boxes[row],
                None if logits is None else logits[row],
                scores[queries.scenes == row],
                encoding.given,
            )
            for row in range(len(boxes))
        ]

    def _predict_fused(self, encoding: Unfused, queries: Queries) -> list[Prediction]:
        """Each sentence has candidates of its own."""
        parts = []
        for part in queries.split(self._pass_size(encoding.num_key_points)):
            own, sentences = self._read(encoding, part)
            parts.append((own.boxes, own.class_logits, self._score(own, sentences, part)))
        boxes, logits, scores = map(torch.cat, zip(*parts, strict=True))
        masks = (queries.scenes == row for row in range(len(encoding.scenes.boxes)))
        return [self._prediction(boxes[m], logits[m], scores[m], own.given) for m in masks]

    def _pass_size(self, num_queries: int) -> int:
        """Count the sentences to run at once. Memory grows with the square of `num_queries`."""
        on_cpu = self.data_preprocessor.device.type == "cpu"
        pairs = _CPU_PAIRS_PER_PASS if on_cpu else _GPU_PAIRS_PER_PASS
        return min(self.sentences_per_pass, max(1, pairs // num_queries**2))

    def _prediction(
        self, boxes: Tensor, logits: Tensor | None, scores: Tensor, given: bool
    ) -> Prediction:
        return Prediction(
            boxes=torch.cat([boxes[..., :3], boxes[..., 3:].abs()], -1),
            classes=None if logits is None else logits[..., : len(self.classes)].argmax(-1),
            scores=scores[:, 0],
            phrase_scores=scores[:, 1:] if scores.shape[1] > 1 else None,
            given=given,
            reads_labels=getattr(self.data_preprocessor, "reads_labels", False),
            reads_boxes="objects" in getattr(self.data_preprocessor, "needs", ()),
        )

    def _share(self, candidates: Candidates) -> Candidates:
        """Let the neck do once what no sentence changes."""
        if not hasattr(self.neck, "share"):
            return candidates
        # Our matching head reads only what passes the gate. Any other head may read all.
        gated = self.poa_head is None and type(self.matching_head) is MatchingHead
        wanted = candidates.is_object if gated and may_inspect(candidates.boxes) else None
        return candidates.sharing(self.neck.share(candidates, wanted))

    def _read(self, encoding: Encoding, queries: Queries) -> tuple[Candidates, Sentences]:
        """Encode the text. Early fusion, or a context, gives each sentence its own candidates."""
        if isinstance(encoding, Unfused):
            points, scenes, sentences = self._fuse(encoding, queries)
            return self._own(self.proposer(points, scenes), sentences, queries)
        sentences = self.text_encoder(queries)
        if queries.context is None:
            return encoding, sentences
        return self._own(take_rows(encoding, sentences.rows), sentences, queries)

    def _read_in_training(
        self, scenes: SceneBatch, queries: Queries
    ) -> tuple[Candidates, Sentences, dict[str, Tensor]]:
        """Do what `encode` and `_read` do, and add the proposer's losses."""
        if self.early_fusion is not None:
            points, repeated, sentences = self._fuse(self.encode(scenes), queries)
            candidates, losses = self.proposer.loss(points, repeated)
            return *self._own(candidates, sentences, queries), losses
        candidates, losses = self.proposer.loss(self.backbone(scenes), scenes)
        if self.view_encoder is not None:
            candidates = replace(candidates, views=self.view_encoder(scenes))
        if queries.context is None:
            candidates = self._share(candidates)
        return *self._read(candidates, queries), losses

    def _fuse(
        self, encoding: Encoding, queries: Queries
    ) -> tuple[KeyPoints, SceneBatch, Sentences]:
        assert isinstance(encoding, Unfused)
        sentences = self.text_encoder(queries)
        points, fused = self.early_fusion(encoding.shared, sentences, queries.context)
        return points, encoding.scenes.repeated(sentences.rows), fused

    def _own(
        self, candidates: Candidates, sentences: Sentences, queries: Queries
    ) -> tuple[Candidates, Sentences]:
        """Pair each sentence with its own row of the candidates."""
        if queries.context is not None and candidates.given:
            candidates = replace(candidates, mask=queries.context)
        rows = torch.arange(len(candidates.boxes), device=candidates.boxes.device)
        return self._share(candidates), replace(sentences, rows=rows)

    def _answer(
        self, candidates: Candidates, sentences: Sentences, mask: Tensor | None = None
    ) -> tuple[Tensor, Fused]:
        """Return (S, M) logits for the target, or for the phrase that an (S, T) mask marks."""
        if self.phrase_mask is not None:
            sentences = self.phrase_mask(sentences, mask)
        fused = self.neck(candidates, sentences)
        if self.alignment is not None:
            fused = self.alignment(fused, candidates, sentences)
        return self.matching_head(fused, candidates, sentences.rows), fused

    def _score(self, candidates: Candidates, sentences: Sentences, queries: Queries) -> Tensor:
        """Return (S, 1 + R, M) probabilities: for the target, then for any phrases."""
        logits, fused = self._answer(candidates, sentences)
        scores = logits.softmax(1)[:, None]
        if queries.phrases is None or not self.grounds_phrases:
            return scores
        if self.poa_head is not None:
            phrases = self.poa_head(fused, candidates, sentences, queries.phrases.spans)
            return torch.cat([scores, phrases.to(scores)], 1)
        # Without a POA map, each phrase takes a pass of its own.
        masks = sentences.tokens_in(queries.phrases.spans)
        phrases = scores.new_zeros(*masks.shape[:2], scores.shape[2])
        for slot in masks.any(2).any(0).nonzero()[:, 0]:
            rows = masks[:, slot].any(1).nonzero()[:, 0]
            logits, _ = self._answer(candidates, take_rows(sentences, rows), masks[rows, slot])
            phrases[rows, slot] = logits.softmax(1)
        return torch.cat([scores, phrases], 1)
